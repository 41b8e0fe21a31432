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

// ReadPack loads the level files in a folder or a zip, with its physics.toml and rules.toml.
// If every file's name has a number in it, they play in the order of
// their names; if not, in the order of their number fields. Gaps do not matter. The error names every bad file.
func ReadPack(dir string) (Pack, error) {
	folder, err := OpenFolder(dir)
	if err != nil {
		return nil, err
	}
	return folder.Pack()
}

// PlayByName reports whether a pack with these files plays in the order of their names.
func PlayByName(paths []string) bool {
	return !slices.ContainsFunc(paths, func(path string) bool { return !digits.MatchString(filepath.Base(path)) })
}

// Folder is the files of a pack, on disk or in a zip.
type Folder struct {
	// Paths are those of its level files, by name. In a zip they lead through it, as in pack.zip/level_001.ron.
	Paths []string
	// Ignored names the files beside a zip's levels that are neither levels nor config. It is nil for a folder on disk.
	Ignored []string

	path string
	// unpacked holds the files of a zip or a built-in pack by their paths, and is nil for a folder on disk.
	unpacked map[string][]byte
}

// IsFolder reports whether a path is one for [OpenFolder]: a folder, or a file whose name ends as a zip's does.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || IsZip(path, nil))
}

// OpenFolder lists a folder, or unpacks a zip in memory. Its error is always an [*Error].
func OpenFolder(path string) (*Folder, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && IsZip(path, nil) {
		data, err := ReadBytes(path, MaxZipSize)
		if err != nil {
			return nil, err
		}
		return ParseZip(path, data)
	}
	paths, err := List(path)
	if err != nil {
		return nil, err
	}
	return &Folder{Paths: paths, path: path}, nil
}

// Read loads one of the folder's Paths. Its error is always an [*Error].
func (f *Folder) Read(path string) (*File, error) {
	if f.unpacked == nil {
		return Read(path)
	}
	return Parse(path, f.unpacked[path])
}

// Config returns the keys that the folder's physics.toml and rules.toml set. Its error is their [configs.Faults].
func (f *Folder) Config() ([]configs.Override, error) {
	if f.unpacked == nil {
		return configs.ReadOverrides(f.path)
	}
	return f.unpackedConfig()
}

// Pack loads all of the folder, as [ReadPack] says.
func (f *Folder) Pack() (Pack, error) {
	pack, errs := make(Pack, len(f.Paths)), make([]error, len(f.Paths))
	for i, path := range f.Paths {
		pack[i], errs[i] = f.Read(path)
	}
	shared, faults := f.Config()
	if err := errors.Join(append(errs, faults)...); err != nil {
		return nil, err
	}
	for _, file := range pack {
		file.shared = shared
	}
	if !PlayByName(f.Paths) {
		slices.SortStableFunc(pack, func(a, b *File) int { return cmp.Compare(a.Level.Number, b.Level.Number) })
	}
	return pack, nil
}

// Levels returns the pack's levels as they play, each with the pack's config under its own.
func (p Pack) Levels() []Level {
	all := make([]Level, len(p))
	for i, file := range p {
		all[i] = file.Level.Over(file.shared)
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
	for _, entry := range entries {
		if !entry.IsDir() && isLevelName(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	if len(paths) == 0 {
		return nil, refuse(dir, ron.Position{}, "this folder has no level files, whose names end in "+Extension)
	}
	sortByName(paths)
	return paths, nil
}

func isLevelName(name string) bool {
	return !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), Extension)
}

func sortByName(paths []string) {
	keys := map[string]string{}
	for _, path := range paths {
		keys[path] = digits.ReplaceAllStringFunc(strings.ToLower(filepath.Base(path)), func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(strings.Compare(keys[a], keys[b]), strings.Compare(a, b)) })
}

var digits = regexp.MustCompile(`[0-9]+`)
