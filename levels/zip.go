package levels

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"carom/configs"
	"carom/levels/ron"
)

// ZipExtension ends the name of a pack in one file.
const ZipExtension = ".zip"

// The limits of a zip. MaxZipSize holds for the file, and again for its levels and config unpacked.
const (
	MaxZipSize   = 16 << 20
	maxZipLevels = 1000
)

// packFiles are the config files that a pack may have.
var packFiles = []configs.File{configs.PhysicsFile, configs.RulesFile}

// IsZip reports whether a file is meant as a zip, by its name or by the start of its content.
func IsZip(name string, data []byte) bool {
	return strings.EqualFold(filepath.Ext(name), ZipExtension) || bytes.HasPrefix(data, []byte("PK\x03\x04"))
}

// ParseZip unpacks a pack in memory. Its levels lie at the top, or in one folder, whose subfolders are ignored. The
// name stands for the folder in paths and messages. Its error is always an [*Error].
func ParseZip(name string, data []byte) (*Folder, error) {
	folder := &Folder{path: name, unpacked: map[string][]byte{}}
	if err := folder.unpack(data); err != nil {
		return nil, refuse(name, ron.Position{}, Printable(err.Error()))
	}
	return folder, nil
}

func (f *Folder) unpack(data []byte) error {
	if len(data) > MaxZipSize {
		return fmt.Errorf("a zip may have at most %d MiB", MaxZipSize>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errors.New("this is not a zip file, or it has been cut short")
	}
	dir, err := folderOfLevels(archive.File)
	if err != nil {
		return err
	}
	room := uint64(MaxZipSize)
	for _, entry := range archive.File {
		in, name := splitEntry(entry)
		config := slices.ContainsFunc(packFiles, func(file configs.File) bool { return strings.EqualFold(file.Name(), name) })
		if config {
			name = strings.ToLower(name)
		}
		full := filepath.Join(f.path, name)
		switch _, twice := f.unpacked[full]; {
		case in != dir || name == "":
			continue
		case !config && !isLevelName(name):
			f.Ignored = append(f.Ignored, name)
			continue
		case twice:
			return fmt.Errorf("it has %.60q twice", name)
		case !config && len(f.Paths) == maxZipLevels:
			return fmt.Errorf("a zip may have at most %d levels", maxZipLevels)
		case entry.UncompressedSize64 > room:
			return fmt.Errorf("a zip may unpack to at most %d MiB", MaxZipSize>>20)
		case !config:
			f.Paths = append(f.Paths, full)
		}
		room -= entry.UncompressedSize64 // package zip reads no more than an entry declares
		if f.unpacked[full], err = readEntry(entry); err != nil {
			return fmt.Errorf("%.60q cannot be unpacked: %w", name, err)
		}
	}
	sortByName(f.Paths)
	return nil
}

// splitEntry takes the backslashes of some Windows programs for slashes. A folder has no name.
func splitEntry(entry *zip.File) (dir, name string) {
	dir, name = path.Split(strings.ReplaceAll(entry.Name, `\`, "/"))
	return path.Clean("/" + dir), name
}

// folderOfLevels returns the one that holds level files, and has all others that do below it.
func folderOfLevels(entries []*zip.File) (string, error) {
	found := map[string]bool{}
	for _, entry := range entries {
		if dir, name := splitEntry(entry); isLevelName(name) && !strings.Contains(dir, "/.") {
			found[strings.TrimSuffix(dir, "/")+"/"] = true
		}
	}
	dirs := slices.Sorted(maps.Keys(found))
	if len(dirs) == 0 {
		return "", errors.New("this zip has no level files, whose names end in " + Extension)
	}
	for _, dir := range dirs {
		if !strings.HasPrefix(dir, dirs[0]) {
			return "", fmt.Errorf("it has levels in both %.40q and %.40q, and a pack is one folder", dirs[0][1:], dir[1:])
		}
	}
	return path.Clean(dirs[0]), nil
}

func readEntry(entry *zip.File) ([]byte, error) {
	const encrypted = 1 // a bit of the flags
	if entry.Flags&encrypted != 0 {
		return nil, errors.New("it needs a password")
	}
	content, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}

func (f *Folder) unpackedConfig() ([]configs.Override, error) {
	texts := map[configs.File][]byte{}
	for _, file := range packFiles {
		texts[file] = f.unpacked[file.Path(f.path)]
	}
	shared, err := configs.Sources{Texts: texts}.Overrides()
	faults, _ := errors.AsType[configs.Faults](err)
	for i := range faults {
		faults[i].Source = filepath.Join(f.path, faults[i].Source)
	}
	return shared, err
}
