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

// Open reads one of [Library.Names].
func (l Library) Open(name string) (*Pack, error) {
	files, err := lbreakout.ReadPack(l.Path(name))
	if err != nil {
		return nil, err
	}
	return l.Adopt(l.Path(name), PackOf(files)), nil
}

// Adopt names a pack after the folder or file that it was read from, in the library or not.
func (l Library) Adopt(path string, pack Pack) *Pack {
	if full, err := filepath.Abs(path); err == nil {
		path = full
	}
	name := filepath.Base(path)
	if pack.ID, pack.Name = idOf(path), levels.Printable(name); path == l.Path(name) {
		pack.ID = l.ID(name)
	}
	return &pack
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
