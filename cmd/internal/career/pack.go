package career

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"carom/cmd/internal/store"
	"carom/levels"
)

// Pack is a run of levels, with progress and high scores of its own.
type Pack struct {
	ID     store.PackID
	Name   string
	Levels []levels.Level
	// Paths has the file of each level, if they have files.
	Paths []string
}

// ClassicID and TourID name the built-in packs. A pack in the player's packs folder is known by its name there,
// so that the folder can move, and any other by its full path.
const (
	ClassicID       store.PackID = "campaign"
	TourID          store.PackID = "tour"
	installedPrefix              = store.PacksFolder + "/"
)

// PackOf returns the pack that some files hold. It has no name until a [Library] adopts it.
func PackOf(files levels.Pack) Pack {
	pack := Pack{Levels: files.Levels()}
	for _, file := range files {
		pack.Paths = append(pack.Paths, file.Path)
	}
	return pack
}

// Classic returns the forty built-in levels whose bricks stand still. A bare level number means one of them.
func Classic() *Pack { return &Pack{ID: ClassicID, Name: "Classic", Levels: levels.Campaign()} }

// Tour returns the built-in tables whose bricks move, which a new player's game is played on.
func Tour() *Pack { return &Pack{ID: TourID, Name: "The Tour", Levels: levels.Tour()} }

// BuiltIn returns the packs that come with the game, the Tour first.
func BuiltIn() []*Pack { return []*Pack{Tour(), Classic()} }

// BuiltInNamed returns the built-in pack that a word names, in any letter case, or nil.
func BuiltInNamed(name string) *Pack {
	switch store.PackID(strings.ToLower(name)) {
	case TourID:
		return Tour()
	case ClassicID, "classic":
		return Classic()
	}
	return nil
}

// CutBuiltIn splits a level such as "tour:7" into its pack and its number. The pack is nil if it names no built-in one.
func CutBuiltIn(level string) (pack *Pack, number string) {
	if name, number, found := strings.Cut(level, ":"); found {
		return BuiltInNamed(name), strings.TrimSpace(number)
	}
	return nil, ""
}

// IndexOf finds a level by its number, as typed. Its error says which numbers there are.
func (p *Pack) IndexOf(number string) (int, error) {
	numbers := make([]int, len(p.Levels))
	for i := range p.Levels {
		numbers[i] = p.Levels[i].Number
	}
	wanted, err := strconv.Atoi(number)
	if i := slices.Index(numbers, wanted); err == nil && i >= 0 {
		return i, nil
	}
	lowest, highest, gaps := slices.Min(numbers), slices.Max(numbers), ""
	if wanted > lowest && wanted < highest {
		gaps = ", with gaps"
	}
	return 0, fmt.Errorf("%s has no level %.20q: they run from %d to %d%s", cmp.Or(p.Name, "the pack"), number, lowest, highest, gaps)
}

// Keys returns the number by which the player's files know each level: its own, unless an earlier level has that too.
func (p *Pack) Keys() []int {
	keys, taken := make([]int, len(p.Levels)), map[int]bool{}
	for i := range keys {
		if keys[i] = p.Levels[i].Number; taken[keys[i]] {
			keys[i] = -i
		}
		taken[p.Levels[i].Number] = true
	}
	return keys
}

// Key returns one of [Pack.Keys].
func (p *Pack) Key(index int) int { return p.Keys()[index] }

// indexOfKey undoes [Pack.Key]. If that level has since been removed, it gives the nearest before it.
func (p *Pack) indexOfKey(key int) (index int) {
	for i := range p.Levels {
		number := p.Levels[i].Number
		switch {
		case number == key || key < 0 && i == -key:
			return i
		case number < key:
			index = i
		}
	}
	return index
}
