// Package atomicfile writes a file all at once or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

var errReadOnly = errors.New("the file is read-only")

// Write is [os.WriteFile], except that no reader, crash or full disk sees or leaves half a file. A file that exists keeps
// its permissions, and a link to it stays a link. The folder must exist.
func Write(path string, content []byte) error {
	err := write(path, content)
	if err == nil {
		return nil
	}
	if cause := errors.Unwrap(err); cause != nil {
		err = cause // the draft's name would mean nothing to the reader
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

func write(path string, content []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, missing := os.Stat(path)
	if missing == nil && old.Mode().Perm()&0o200 == 0 {
		return errReadOnly // which a rename would not notice
	}
	// Unlike os.CreateTemp, this gives a new file the usual permissions.
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), "."+rand.Text()+".new"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if missing == nil {
		_ = draft.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	if _, err := draft.Write(content); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	if err := draft.Close(); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
