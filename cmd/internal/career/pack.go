package career

import (
	"os"
	"path/filepath"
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

// CampaignID and TourID name the built-in packs. A pack in the player's packs folder is known by its name there,
// so that the folder can move, and any other by its full path.
const (
	CampaignID      store.PackID = "campaign"
	TourID          store.PackID = "tour"
	installedPrefix              = store.PacksFolder + "/"
)

// Campaign returns the built-in levels of a new player's game.
func Campaign() *Pack { return &Pack{ID: CampaignID, Name: "Campaign", Levels: levels.Campaign()} }

// Tour returns the built-in tables whose bricks move.
func Tour() *Pack { return &Pack{ID: TourID, Name: "Tour", Levels: levels.Tour()} }

// BuiltIn returns the packs that come with the game, the campaign first.
func BuiltIn() []*Pack { return []*Pack{Campaign(), Tour()} }

// BuiltInNamed returns the built-in pack with an ID, in any letter case, or nil.
func BuiltInNamed(name string) *Pack {
	for _, pack := range BuiltIn() {
		if strings.EqualFold(string(pack.ID), name) {
			return pack
		}
	}
	return nil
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

// Reopen returns the pack with an ID if it is built in, or still in the library and sound, or else the campaign.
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
	return Campaign()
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
