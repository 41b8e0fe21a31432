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

// Kept is the number of games that the folder keeps. There are several, so that starting again after a crash does
// not lose the game that crashed.
const Kept = 10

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
	if start, ours := e.start(); ours {
		return start.Format("2 January 2006, 15:04")
	}
	return e.name()
}

func (e Entry) name() string { return strings.TrimSuffix(filepath.Base(e.Path), replay.Extension) }

func (e Entry) start() (start time.Time, ours bool) {
	start, err := time.Parse(nameLayout, e.name())
	return start, err == nil
}

// List returns the recordings in a folder, newest first. A folder that does not exist has none.
func List(dir string) ([]Entry, error) {
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var entries []Entry
	for _, file := range slices.Backward(files) {
		if info, err := file.Info(); err == nil && !file.IsDir() && filepath.Ext(file.Name()) == replay.Extension {
			entries = append(entries, Entry{filepath.Join(dir, file.Name()), info.ModTime()})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Saved.Compare(a.Saved) })
	return entries, nil
}

// Create makes the file for a game that starts now, and removes the oldest of those that it made before.
func Create(dir string, now time.Time) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	entries, err := List(dir)
	if err != nil {
		return nil, err
	}
	for ; ; now = now.Add(time.Millisecond) { // another copy of the game may have taken the name
		file, err := os.OpenFile(filepath.Join(dir, now.Format(nameLayout)+replay.Extension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			prune(entries, Kept-1)
		}
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}

func prune(entries []Entry, keep int) {
	for _, entry := range entries {
		if _, ours := entry.start(); !ours {
			continue
		}
		if keep--; keep < 0 {
			_ = os.Remove(entry.Path) // if it stays, the next game tries again
		}
	}
}
