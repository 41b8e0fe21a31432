//go:build !js

package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"

	"carom/internal/atomicfile"
)

// lockTimeout is how long to wait for another copy of the game, which holds the lock only while it writes.
const lockTimeout = 3 * time.Second

// Folder is a [Storage] on disk. It is made when first written to.
type Folder string

// Home returns the platform's usual folder for a player's data.
func Home() (Folder, error) {
	base, err := os.UserConfigDir() // Windows and macOS keep data there too
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if base, err = os.Getenv("XDG_DATA_HOME"), nil; !filepath.IsAbs(base) {
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return "", fmt.Errorf("there is no folder for your progress: %w", err)
	}
	return Folder(filepath.Join(base, "carom")), nil
}

// Path implements [Storage].
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// Read implements [Storage].
func (f Folder) Read(name string) ([]byte, error) {
	// Windows cannot replace a file that is being read. Where no lock can be had, as on a read-only disk, reading is still safe.
	if lock, err := f.lock(); err == nil {
		defer lock.Close()
	}
	return read(f.Path(name))
}

// Update implements [Storage].
func (f Folder) Update(name string, edit func(old []byte) ([]byte, error)) error {
	path := f.Path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	lock, err := f.lock()
	if err != nil {
		return err
	}
	defer lock.Close()

	old, err := read(path)
	if err != nil {
		return err
	}
	content, err := edit(old)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, content)
}

// SetAside implements [Storage].
func (f Folder) SetAside(name string, agree func([]byte, error) error) (string, error) {
	lock, err := f.lock()
	if err != nil {
		return "", err
	}
	defer lock.Close()
	if err := agree(read(f.Path(name))); err != nil {
		return "", err
	}
	aside := asideName(name, func(name string) bool { _, err := os.Lstat(f.Path(name)); return err == nil })
	return aside, os.Rename(f.Path(name), f.Path(aside))
}

func (f Folder) lock() (*flock.Flock, error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(f.Path(".lock"))
	_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("another copy of Carom is holding %s", lock.Path())
	}
	return lock, err
}

func read(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &KeptError{path, errors.New("it is not an ordinary file")}
	case info.Size() > MaxFileSize:
		return nil, &KeptError{path, fmt.Errorf("it is larger than %d MiB", MaxFileSize>>20)}
	}
	return os.ReadFile(path)
}
