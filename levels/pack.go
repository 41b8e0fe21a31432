package levels

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"carom/configs"
	"carom/levels/ron"
)

// Extension ends the name of a level file.
const Extension = ".ron"

// FileName returns the usual name for a level's file, which is also where brkrs looks for it.
func FileName(number int) string { return fmt.Sprintf("level_%03d%s", number, Extension) }

// Pack is the levels of one folder, in the order of play.
type Pack []*File

// ReadPack loads the level files in a folder, with its physics.toml and rules.toml.
// If every file's name has a number in it, they play in the order of
// their names; if not, in the order of their number fields. Gaps do not matter. The error names every bad file.
func ReadPack(dir string) (Pack, error) {
	paths, err := List(dir)
	if err != nil {
		return nil, err
	}
	pack, errs := make(Pack, len(paths)), make([]error, len(paths))
	for i, path := range paths {
		pack[i], errs[i] = Read(path)
	}
	shared, faults := configs.ReadOverrides(dir)
	if err := errors.Join(append(errs, faults)...); err != nil {
		return nil, err
	}
	for _, file := range pack {
		file.shared = shared
	}
	if slices.ContainsFunc(paths, func(path string) bool { return !digits.MatchString(filepath.Base(path)) }) {
		slices.SortStableFunc(pack, func(a, b *File) int { return cmp.Compare(a.Level.Number, b.Level.Number) })
	}
	return pack, nil
}

// Levels returns the pack's levels as they play, each with the pack's config under its own.
func (p Pack) Levels() []Level {
	all := make([]Level, len(p))
	for i, file := range p {
		all[i] = file.Level.over(file.shared)
	}
	return all
}

// List returns the paths of a folder's level files by name, level_2 before level_10. It leaves out hidden files and
// subfolders. A folder without levels is an error. Its error is always an [*Error].
func List(dir string) ([]string, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, refuse(dir, ron.Position{}, "this is not a folder of level files")
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, unreadable(dir, err)
	}
	var paths []string
	keys := map[string]string{}
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if !entry.IsDir() && name[0] != '.' && filepath.Ext(name) == Extension {
			path := filepath.Join(dir, entry.Name())
			paths = append(paths, path)
			keys[path] = digits.ReplaceAllStringFunc(name, func(number string) string { return fmt.Sprintf("%020s", number) })
		}
	}
	if len(paths) == 0 {
		return nil, refuse(dir, ron.Position{}, "this folder has no level files, whose names end in "+Extension)
	}
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(keys[a], keys[b]) })
	return paths, nil
}

var digits = regexp.MustCompile(`[0-9]+`)

// AssumeLife makes the level a Life level if it has neither marker, which is how brkrs's files say so.
func (l *Level) AssumeLife() {
	_, ball := l.Grid.Find(BallMarker)
	_, paddle := l.Grid.Find(PaddleMarker)
	l.Life = l.Life || !ball && !paddle
}
