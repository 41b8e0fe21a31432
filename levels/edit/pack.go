package edit

import (
	"os"
	"path/filepath"
	"slices"

	"carom/levels"
)

// OpenPack opens the first level file in a folder, or a new one if the folder has none or does not exist yet.
func OpenPack(dir string) (*Document, error) {
	if paths, err := levels.List(dir); err == nil {
		return Open(paths[0])
	}
	return Open(filepath.Join(dir, levels.FileName(1)))
}

// siblings returns the level files in the folder of one.
func siblings(path string) []string {
	paths, _ := levels.List(filepath.Dir(path)) // a folder that cannot be listed has none to turn to
	return paths
}

// Neighbour returns the level file that comes step places after this one in its folder. A level that has not been
// saved yet counts as the last.
func (d *Document) Neighbour(step int) (string, bool) {
	paths := siblings(d.path)
	at := slices.Index(paths, filepath.Clean(d.path))
	if at < 0 {
		at = len(paths)
	}
	if at += step; at < 0 || at >= len(paths) {
		return "", false
	}
	return paths[at], true
}

// NextNew returns a path for a new level after all that are in the document's folder.
func (d *Document) NextNew() string { return nextNew(d.path) }

func nextNew(beside string) string {
	highest := numberOf(beside)
	for _, path := range siblings(beside) {
		highest = max(highest, numberOf(path))
	}
	for {
		highest++
		path := filepath.Join(filepath.Dir(beside), levels.FileName(highest))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}
