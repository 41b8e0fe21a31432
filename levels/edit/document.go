package edit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"carom/internal/atomicfile"
	"carom/internal/packfiles"
	"carom/levels"
)

// ErrChangedOnDisk is why Save refuses a file that something else has written since it was opened or saved.
var ErrChangedOnDisk = errors.New("the file has changed on disk")

// Document is a level file being edited.
type Document struct {
	*History
	path string
	// source is the text that the file had when last read or written, empty for a new file. saved is its level.
	source []byte
	saved  levels.Level
	// basis is the text that the unsaved changes were made to: source, unless they were recovered.
	basis    digest
	recovery recovery
}

// Open starts to edit a level file. If there is none, or it is empty, the level is new, and nothing is written until
// it is saved. A file that is not even a draft (see [levels.ParseDraft]) is an error, so it cannot be overwritten.
func Open(path string) (*Document, error) {
	d := &Document{path: path}
	var err error
	if d.source, d.saved, err = d.load(); err != nil {
		return nil, err
	}
	d.History, d.basis = newHistory(d.saved), digestOf(d.source)
	d.findRecovery()
	return d, nil
}

func (d *Document) load() ([]byte, levels.Level, error) {
	source, err := d.onDisk()
	if err != nil || len(source) == 0 {
		return nil, blank(d.path), err
	}
	file, err := levels.ParseDraft(d.path, source)
	if err != nil {
		return nil, levels.Level{}, err
	}
	return source, file.Level.Clone(), nil
}

func (d *Document) onDisk() ([]byte, error) {
	if _, err := os.Stat(d.path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return levels.ReadBytes(d.path, levels.MaxFileSize)
}

// blank returns a level with only its markers, numbered after its file.
func blank(path string) levels.Level {
	level := levels.Level{Number: packfiles.NumberOf(path)}
	level.Grid.Set(levels.Cell{Row: levels.Rows - 5, Column: levels.Columns / 2}, levels.BallMarker)
	level.Grid.Set(levels.Cell{Row: levels.Rows - 2, Column: levels.Columns / 2}, levels.PaddleMarker)
	return level
}

// Path returns the file's path.
func (d *Document) Path() string { return d.path }

// Unsaved reports whether the level differs from the one last read or saved.
func (d *Document) Unsaved() bool { return !same(d.Level(), &d.saved) }

// ChangedOnDisk reports whether the file now holds other text than was last read or saved. A deleted file does not.
func (d *Document) ChangedOnDisk() bool {
	now, err := d.onDisk()
	return err != nil || len(now) > 0 && digestOf(now) != d.basis
}

// Reload reads the file again, as a step that can be undone.
func (d *Document) Reload() error {
	source, level, err := d.load()
	if err != nil {
		return err
	}
	d.source, d.basis, d.saved = source, digestOf(source), level
	d.Do(func(l *levels.Level) { *l = level.Clone() })
	return nil
}

// Save writes the level, leaving alone all of its file that has not changed. It returns [ErrChangedOnDisk] rather
// than lose someone else's change.
func (d *Document) Save() error {
	if d.ChangedOnDisk() {
		return ErrChangedOnDisk
	}
	return d.Overwrite()
}

// Overwrite saves whatever has happened to the file. If it still loads, its newest comments are the ones kept.
func (d *Document) Overwrite() error {
	d.Commit()
	text, held := d.source, d.saved
	if source, level, err := d.load(); err == nil && len(source) > 0 {
		text, held = source, level
	}
	var err error
	if len(text) == 0 || !same(&held, d.Level()) {
		text, err = d.text(d.path, text)
	}
	if err == nil {
		err = write(d.path, text)
	}
	if err != nil {
		return err
	}
	d.source, d.basis, d.saved = text, digestOf(text), d.Level().Clone()
	return d.DropRecovery()
}

// text returns the level as a file that opens again, with the comments of base.
func (d *Document) text(path string, base []byte) (text []byte, err error) {
	if len(base) == 0 {
		text = levels.Marshal(d.Level())
	} else if text, err = levels.Rewrite(base, d.Level()); err != nil {
		return nil, err
	}
	if _, err := levels.ParseDraft(path, text); err != nil {
		return nil, err
	}
	return text, nil
}

// write makes the folder too, since a new level's may not exist yet.
func write(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, text)
}
