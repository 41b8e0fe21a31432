package edit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"carom/levels"
)

// RecoveryPath returns where unsaved work is kept: a hidden level file beside the real one, which packs ignore.
func (d *Document) RecoveryPath() string {
	return filepath.Join(filepath.Dir(d.path), "."+filepath.Base(d.path)+".recovery")
}

// KeepRecovery brings the recovery copy up to date, or removes it if nothing is unsaved.
func (d *Document) KeepRecovery() error {
	if !d.Unsaved() {
		return d.DropRecovery()
	}
	_, err := d.write(d.RecoveryPath(), d.source)
	return err
}

// DropRecovery removes the recovery copy, if there is one.
func (d *Document) DropRecovery() error {
	if err := os.Remove(d.RecoveryPath()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Recovered returns the work that an editor left unsaved when it died, if there is any that the file lacks.
func (d *Document) Recovered() (levels.Level, bool) {
	file, err := levels.Read(d.RecoveryPath())
	if err != nil || same(&file.Level, &d.saved) {
		return levels.Level{}, false
	}
	return file.Level, true
}
