// Package packfiles is what the editor does to the files of a pack's folder: it names, reorders, copies, deletes and
// exports them.
package packfiles

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"carom/internal/atomicfile"
	"carom/levels"
)

// deletedFolder is where a pack keeps the levels that were deleted from it. Packs ignore it.
const deletedFolder = ".deleted"

// Entry is a level file of a pack.
type Entry struct {
	Path string
	// Level is nil if the file is not even a draft.
	Level *levels.Level
}

// Contents returns the level files in a folder, in the order of play.
func Contents(dir string) []Entry {
	paths, _ := levels.List(dir) // a folder that cannot be listed has none
	entries := make([]Entry, len(paths))
	for i, path := range paths {
		entries[i].Path = path
		if file, err := readDraft(path); err == nil {
			entries[i].Level = &file.Level
		}
	}
	if !levels.PlayByName(paths) {
		slices.SortStableFunc(entries, func(a, b Entry) int { return a.number() - b.number() })
	}
	return entries
}

func (e Entry) number() int {
	if e.Level == nil {
		return 0
	}
	return e.Level.Number
}

func readDraft(path string) (*levels.File, error) {
	source, err := levels.ReadBytes(path, levels.MaxFileSize)
	if err != nil {
		return nil, err
	}
	return levels.ParseDraft(path, source)
}

// renumbered returns a file's text with another number.
func renumbered(file *levels.File, number int) ([]byte, error) {
	level := file.Level
	level.Number = number
	return levels.Rewrite(file.Source, &level)
}

// Swap has two levels of a pack change places: their numbers, and their files' names if the pack plays by those.
// It returns where each one now lies.
func Swap(first, second string) (nowFirst, nowSecond string, err error) {
	paths := [2]string{first, second}
	var files [2]*levels.File
	for i, path := range paths {
		if files[i], err = readDraft(path); err != nil {
			return first, second, err
		}
	}
	for i, file := range files {
		text, err := renumbered(file, files[1-i].Level.Number)
		if err == nil {
			err = atomicfile.Write(file.Path, text)
		}
		if err != nil && i == 1 {
			err = errors.Join(err, atomicfile.Write(first, files[0].Source))
		}
		if err != nil {
			return first, second, err
		}
	}
	if all, _ := levels.List(filepath.Dir(first)); !levels.PlayByName(all) {
		return first, second, nil
	}
	aside := unusedPath(first) // still a level of the pack, should the program die here
	for _, step := range [...][2]string{{first, aside}, {second, first}, {aside, second}} {
		if err := move(step[0], step[1]); err != nil {
			return first, second, err
		}
	}
	return second, first, nil
}

// Duplicate copies a level file to the end of its pack, and returns the copy's path.
func Duplicate(path string) (string, error) {
	file, err := readDraft(path)
	if err != nil {
		return "", err
	}
	copied := NextNew(path)
	number := NumberOf(copied)
	for _, entry := range Contents(filepath.Dir(path)) {
		number = max(number, entry.number()+1)
	}
	file.Level.Name, file.Level.Chapter = file.Level.Title()+" copy", levels.Chapter{}
	text, err := renumbered(file, number)
	if err != nil {
		return "", err
	}
	return copied, atomicfile.Write(copied, text)
}

// Delete takes a level file out of its pack, and returns where it is kept.
func Delete(path string) (string, error) {
	dir := filepath.Join(filepath.Dir(path), deletedFolder)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	kept := unusedPath(filepath.Join(dir, filepath.Base(path)))
	return kept, move(path, kept)
}

// move renames a level file, and its recovery copies with it, or they would be offered for another level.
func move(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	targets := RecoveryPaths(to)
	for i, path := range RecoveryPaths(from) {
		if err := os.Rename(path, targets[i]); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
