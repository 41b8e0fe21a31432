package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"carom/cmd/internal/career"
	"carom/cmd/internal/tuning"
	"carom/levels"
	"carom/levels/lbreakout"
)

// levelFlags are embedded by every command that takes a LEVEL.
type levelFlags struct {
	LevelsDir string `name:"levels" placeholder:"DIR" help:"Take the levels in DIR, in a zip, in an LBreakout2 set, or in the built-in tour, not the campaign."`
	lifeFlag
}

type lifeFlag struct {
	Life bool `help:"Treat levels with neither marker as Life levels."`
}

// tourName is what --levels calls the built-in Tour, unless there is a file or folder of that name.
const tourName = string(career.TourID)

func (f *levelFlags) tour() bool {
	_, err := os.Stat(f.LevelsDir)
	return f.LevelsDir == tourName && err != nil
}

// pack returns the files that --levels names, or nil for built-in levels.
func (f *levelFlags) pack() (levels.Pack, error) {
	if f.LevelsDir == "" || f.tour() {
		return nil, nil
	}
	return lbreakout.ReadPack(f.LevelsDir)
}

// choice is a level, among those that are played with it.
type choice struct {
	Levels []levels.Level
	// Paths has the file of each level, and is nil for built-in ones: those of the Tour, or else the campaign.
	Paths []string
	Tour  bool
	Index int
}

// pack returns the levels as a pack with no name.
func (c choice) pack() *career.Pack { return &career.Pack{Levels: c.Levels, Paths: c.Paths} }

func (c choice) level() levels.Level { return c.Levels[c.Index] }

// find looks up a LEVEL: the path of a level file, or a number in the campaign or in --levels. Empty means the first.
func (f *levelFlags) find(con *console, level string) (choice, error) {
	number, err := strconv.Atoi(level)
	isPath := level != "" && err != nil

	var found choice
	pack, err := f.pack()
	if err != nil {
		return choice{}, err
	}
	if isPath {
		found.Index = slices.IndexFunc(pack, func(file *levels.File) bool { return sameFile(file.Path, level) })
		if found.Index < 0 {
			file, err := readLevel(level)
			if err != nil {
				return choice{}, err
			}
			own := len(file.Level.Config)
			if file.Level, err = file.Level.InPack(filepath.Dir(level)); err != nil {
				return choice{}, err
			} else if len(file.Level.Config) > own {
				con.notef("carom: %s plays with the physics.toml or rules.toml beside it, as its pack's", level)
			}
			pack, found.Index = levels.Pack{file}, 0
		}
	}
	f.fill(&found, pack)
	if level == "" {
		found.Index = found.pack().First()
	} else if !isPath {
		if found.Index, err = indexOfNumber(found.Levels, number); err != nil {
			return choice{}, err
		}
	}
	if pack != nil {
		for _, stray := range tuning.PackStrays(filepath.Dir(found.Paths[found.Index])) {
			con.warnf("%s", stray)
		}
		for _, warning := range pack[found.Index].Warnings() {
			con.warnf("%s", warning.In(found.Paths[found.Index]))
		}
	}
	return found, nil
}

// readLevel is [levels.Read], but says so if the file is a whole set of levels.
func readLevel(path string) (*levels.File, error) {
	file, err := levels.Read(path)
	if err == nil {
		return file, nil
	}
	message := `this is an LBreakout2 set, not a level: give it to --levels or to "carom import"`
	if levels.IsZip(path, nil) && levels.IsFolder(path) {
		message = "this is a pack, not a level: give it to --levels"
	} else if _, notASet := lbreakout.Read(path); notASet != nil {
		return nil, err
	}
	return nil, &levels.Error{Path: path, Findings: []levels.Finding{{Fatal: true, Message: message}}}
}

// fill gives a choice the levels of a pack, or built-in ones if the pack is nil.
func (f *levelFlags) fill(c *choice, pack levels.Pack) {
	for _, file := range pack {
		if f.Life {
			file.Level.AssumeLife()
		}
		c.Paths = append(c.Paths, file.Path)
	}
	switch {
	case pack != nil:
		c.Levels = pack.Levels()
	case f.tour():
		c.Levels, c.Tour = levels.Tour(), true
	default:
		c.Levels = levels.Campaign()
	}
}

func indexOfNumber(among []levels.Level, number int) (int, error) {
	numbers := make([]int, len(among))
	for i, level := range among {
		numbers[i] = level.Number
	}
	if i := slices.Index(numbers, number); i >= 0 {
		return i, nil
	}
	lowest, highest, gaps := slices.Min(numbers), slices.Max(numbers), ""
	if number > lowest && number < highest {
		gaps = `, with gaps that "carom levels" shows`
	}
	return 0, fmt.Errorf("there is no level %d; give the path of a level file, or a number from %d to %d%s", number, lowest, highest, gaps)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
