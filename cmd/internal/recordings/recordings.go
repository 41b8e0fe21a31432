// Package recordings is the folder in which the latest games are kept.
package recordings

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"carom/ecs/replay"
)

// Kept is the number of games of each [Kind] that the folder keeps. There are several, so that starting again after a
// crash does not lose the game that crashed.
const Kept = 10

// Kind is what a game was played for, as the suffix of its file's name.
type Kind string

const (
	// Game is one that was started from the menus or the command line.
	Game Kind = ""
	// Test is a test game of the editor, or a game taken over from a recording. These come in quick runs, and so are
	// counted apart.
	Test Kind = "_test"
)

// nameLayout names a recording by its start. Files with other names are the player's, and are never removed.
const nameLayout = "2006-01-02_15-04-05.000"

// Entry is a file in the folder.
type Entry struct {
	Path string
	// Saved is when it was last written to.
	Saved time.Time
}

// Title returns when the game began, or the name that the player gave the file.
func (e Entry) Title() string {
	const layout = "2 January 2006, 15:04"
	if start, ours := e.start(Game); ours {
		return start.Format(layout)
	}
	if start, ours := e.start(Test); ours {
		return start.Format(layout) + ", a test"
	}
	return e.name()
}

func (e Entry) name() string { return strings.TrimSuffix(filepath.Base(e.Path), replay.Extension) }

// start reads the name that [Create] gives to a game of a kind.
func (e Entry) start(kind Kind) (start time.Time, ours bool) {
	start, err := time.Parse(nameLayout+string(kind), e.name())
	return start, err == nil
}

// List returns the recordings in a folder, newest first. An empty file is none, and a missing folder has none.
func List(dir string) ([]Entry, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	for _, file := range slices.Backward(files) {
		if info, err := file.Info(); err == nil && !file.IsDir() && info.Size() > 0 && filepath.Ext(file.Name()) == replay.Extension {
			entries = append(entries, Entry{filepath.Join(dir, file.Name()), info.ModTime()})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Saved.Compare(a.Saved) })
	return entries, nil
}

// File is the recording of a game that is being played.
type File struct {
	*os.File
	dir  string
	kind Kind
}

// Create makes the file for a game that starts now.
func Create(dir string, kind Kind, now time.Time) (*File, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	for ; ; now = now.Add(time.Millisecond) { // another copy of the game may have taken the name
		file, err := os.OpenFile(filepath.Join(dir, now.Format(nameLayout)+string(kind)+replay.Extension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			return &File{file, dir, kind}, nil
		} else if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
	}
}

// Finish closes the file. Only a whole recording takes the place of the oldest of its kind. One that was cut short, as
// by a full disk, stays beside them if any of it plays.
func (f *File) Finish(whole bool) error {
	err := f.Close()
	if whole && err == nil {
		prune(f.dir, f.kind)
	} else if _, unplayable := replay.Read(f.Name()); unplayable != nil {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return err
}

func prune(dir string, kind Kind) {
	entries, _ := List(dir) // what stays, the next game tries again
	keep := Kept
	for _, entry := range entries {
		if _, ours := entry.start(kind); !ours {
			continue
		}
		if keep--; keep < 0 {
			_ = os.Remove(entry.Path)
		}
	}
}
