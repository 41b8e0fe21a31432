package career

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"carom/levels"
)

// Course is the levels that one game plays through.
type Course struct {
	Levels []levels.Level
	// Paths has the file of each level, if they have files.
	Paths []string
	// InPack has each level's index in the pack, and Start is the level on which the game begins.
	InPack []int
	Start  int
	// Extra is set for one of [Pack.Extras], which is played alone.
	Extra bool
}

// brkrs keeps its demonstrations under these numbers, which its game never reaches.
const firstDemo, lastDemo = 997, 999

// Extras says of each level whether a game passes it over: a file named test_*, or level 997 to 999 of a pack that has
// no level 996. In a pack of nothing else, none is.
func (p *Pack) Extras() []bool {
	unreached := !slices.ContainsFunc(p.Levels, func(level levels.Level) bool { return level.Number == firstDemo-1 })
	extras := make([]bool, len(p.Levels))
	for i := range extras {
		number := p.Levels[i].Number
		extras[i] = p.isTest(i) || unreached && number >= firstDemo && number <= lastDemo
	}
	if !slices.Contains(extras, false) {
		clear(extras)
	}
	return extras
}

func (p *Pack) isTest(index int) bool {
	return p.Paths != nil && strings.HasPrefix(strings.ToLower(filepath.Base(p.Paths[index])), "test_")
}

// First returns the level on which a new game begins.
func (p *Pack) First() int { return slices.Index(p.Extras(), false) }

// Course returns that of a game which begins on a level.
func (p *Pack) Course(start int) Course { return p.course(start, p.Extras()) }

func (p *Pack) course(start int, extras []bool) Course {
	c := Course{Extra: extras[start]}
	for i, extra := range extras {
		if i == start {
			c.Start = len(c.Levels)
		} else if extra || c.Extra {
			continue
		}
		c.Levels, c.InPack = append(c.Levels, p.Levels[i]), append(c.InPack, i)
		if p.Paths != nil {
			c.Paths = append(c.Paths, p.Paths[i])
		}
	}
	return c
}

// Repeat is a level whose number an earlier level of its pack has too.
type Repeat struct {
	Path    string
	Finding levels.Finding
}

// Repeats finds them among levels that have files. It leaves out files named test_*, which borrow their numbers.
func (p *Pack) Repeats() (found []Repeat) {
	holders := map[int]string{}
	for i, path := range p.Paths {
		if p.isTest(i) {
			continue
		}
		number := p.Levels[i].Number
		if holder, taken := holders[number]; taken {
			message := fmt.Sprintf("%s is level %d too, so that number never leads here: give each level its own", holder, number)
			found = append(found, Repeat{path, levels.Finding{Message: message}})
		} else {
			holders[number] = levels.Printable(filepath.Base(path))
		}
	}
	return found
}

// RepeatWarning returns the first of [Pack.Repeats] and how many more there are, or nil.
func (p *Pack) RepeatWarning() error {
	repeats := p.Repeats()
	if len(repeats) == 0 {
		return nil
	}
	more := ""
	if len(repeats) > 1 {
		more = fmt.Sprintf(` ("carom check" lists %d more)`, len(repeats)-1)
	}
	return fmt.Errorf("%s%s", repeats[0].Finding.In(repeats[0].Path), more)
}
