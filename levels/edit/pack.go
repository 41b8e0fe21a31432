package edit

import (
	"path/filepath"
	"slices"

	"carom/internal/packfiles"
	"carom/levels"
)

// OpenPack opens the first level file in a folder, or a new one if the folder has none or does not exist yet.
func OpenPack(dir string) (*Document, error) {
	if paths, err := levels.List(dir); err == nil {
		return Open(paths[0])
	}
	return Open(filepath.Join(dir, levels.FileName(1)))
}

// Neighbour returns the level file that comes step places after this one in its folder. A level that has not been
// saved yet counts as the last.
func (d *Document) Neighbour(step int) (string, bool) {
	paths, _ := levels.List(filepath.Dir(d.path)) // a folder that cannot be listed has none to turn to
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
func (d *Document) NextNew() string { return packfiles.NextNew(d.path) }
