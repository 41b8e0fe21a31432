package career

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"carom/cmd/internal/store"
	"carom/levels"
	"carom/levels/lbreakout"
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

// IndexOf finds a built-in pack's level by its number, as typed.
func (p *Pack) IndexOf(number string) (int, error) {
	wanted, err := strconv.Atoi(number)
	if i := slices.IndexFunc(p.Levels, func(level levels.Level) bool { return level.Number == wanted }); err == nil && i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%s has no level %.20q: they run from %d to %d", p.Name, number, p.Levels[0].Number, p.Levels[len(p.Levels)-1].Number)
}

// Library is the player's packs folder.
type Library string

// Names lists the packs in the folder, without reading them. Each is a folder or zip of levels, one level or an LBreakout2 set.
func (l Library) Names() (names []string) {
	entries, _ := os.ReadDir(string(l)) // no folder, no packs
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Path returns where the pack of that name lies.
func (l Library) Path(name string) string { return filepath.Join(string(l), name) }

// ID returns the ID of the pack of that name.
func (Library) ID(name string) store.PackID { return idOf(installedPrefix + name) }

// idOf quotes a path that is not UTF-8, which JSON could not hold. No other ID starts with a quote.
func idOf(path string) store.PackID {
	if !utf8.ValidString(path) {
		path = strconv.Quote(path)
	}
	return store.PackID(path)
}

// Count returns how many levels one of [Library.Names] holds, or 0 if it is no pack. A folder's files are not read.
func (l Library) Count(name string) int {
	if folder, err := levels.OpenFolder(l.Path(name)); err == nil {
		return len(folder.Paths)
	}
	files, _ := lbreakout.ReadPack(l.Path(name)) // opening it says what is wrong
	return len(files)
}

// CountLevels returns "1 level" or "2 levels".
func CountLevels(n int) string {
	if n == 1 {
		return "1 level"
	}
	return strconv.Itoa(n) + " levels"
}

// Open reads one of [Library.Names].
func (l Library) Open(name string) (*Pack, error) {
	files, err := lbreakout.ReadPack(l.Path(name))
	if err != nil {
		return nil, err
	}
	paths := make([]string, len(files))
	for i, file := range files {
		paths[i] = file.Path
	}
	return l.Adopt(l.Path(name), files.Levels(), paths), nil
}

// Adopt makes a pack of levels that were read from a folder or file, in the library or not.
func (l Library) Adopt(path string, all []levels.Level, paths []string) *Pack {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	name := filepath.Base(path)
	pack := &Pack{ID: idOf(path), Name: levels.Printable(name), Levels: all, Paths: paths}
	if path == l.Path(name) {
		pack.ID = l.ID(name)
	}
	return pack
}

// Reopen returns the pack with an ID if it is built in, or still in the library and sound, or else nil.
func (l Library) Reopen(id store.PackID) *Pack {
	if pack := BuiltInNamed(string(id)); pack != nil {
		return pack
	}
	for _, name := range l.Names() {
		if l.ID(name) == id {
			if pack, err := l.Open(name); err == nil {
				return pack
			}
		}
	}
	return nil
}

// LastPack returns the pack that was played last. If that is gone it returns a built-in one: one with a saved game, or else the Tour.
func (c *Career) LastPack(library Library) *Pack {
	progress := &c.Progress.Value
	if pack := library.Reopen(progress.LastPack); pack != nil {
		return pack
	}
	if progress.Packs[TourID].Saved == nil && progress.Packs[ClassicID].Saved != nil {
		return Classic()
	}
	return Tour()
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

// indexOf undoes [Pack.Key]. If that level has since been removed, it gives the nearest before it.
func (p *Pack) indexOf(key int) (index int) {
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
