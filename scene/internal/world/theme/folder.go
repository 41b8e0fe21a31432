package theme

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"carom/configs"
)

// manifests are where a theme's folder may have its manifest: as in brkrs's assets folder, or as in its textures folder.
var manifests = []string{"textures/manifest.ron", "manifest.ron"}

// Folder is a theme on disk. It is read again whenever its manifest or one of its pictures is saved.
type Folder struct {
	dir     string
	root    *os.Root // which also refuses links that lead out
	warn    func(error)
	watcher *configs.Watcher
	pack    *Pack
}

// Open reads the theme in a folder. Faults in its files go to warn, and leave the built-in look in their place.
func Open(dir string, warn func(error)) (*Folder, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("the theme's folder cannot be opened: %w", err)
	}
	f := &Folder{dir: dir, root: root, warn: warn}
	if _, err := root.Stat("audio"); !f.reload() && err != nil { // a theme of sounds alone needs no pictures
		warn(fmt.Errorf("the theme %s has neither %s nor %s, so the built-in look is used", dir, manifests[0], manifests[1]))
	}
	return f, nil
}

// Pack returns the theme as it was last saved whole, which is a new Pack after each change. It is cheap to call.
// A nil Folder has a nil Pack.
func (f *Folder) Pack() *Pack {
	if f == nil {
		return nil
	}
	if f.watcher != nil {
		select {
		case <-f.watcher.Changed:
			f.reload()
		default:
		}
	}
	return f.pack
}

// Close stops watching. A nil Folder is left alone.
func (f *Folder) Close() {
	if f != nil {
		f.stopWatching()
		_ = f.root.Close() // it was only read
	}
}

// reload reports whether there is a manifest. If that is gone or broken, the last good one stays in force.
func (f *Folder) reload() bool {
	found := slices.IndexFunc(manifests, func(name string) bool {
		_, err := f.root.Lstat(name)
		return !errors.Is(err, fs.ErrNotExist)
	})
	if found >= 0 {
		if pack, err := Load(f.root.FS(), manifests[found], f.warn); err != nil {
			f.warn(err)
		} else {
			f.pack = pack
		}
	}
	var paths []string
	for _, name := range append(f.pack.paths(), manifests...) {
		paths = append(paths, filepath.Join(f.dir, filepath.FromSlash(name)))
	}
	watcher, err := configs.Watch(paths...)
	if err != nil {
		f.warn(fmt.Errorf("the theme will not be read again when it is saved: %w", err))
	}
	f.stopWatching()
	f.watcher = watcher
	return found >= 0
}

func (f *Folder) stopWatching() {
	if f.watcher != nil {
		f.watcher.Close()
	}
}

// ReadFile returns an ordinary file of a theme's folder, of at most limit bytes. Its errors leave the file's name out.
func ReadFile(files fs.FS, name string, limit int64) ([]byte, error) {
	file, err := openFile(files, name, limit)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

// openFile looks before it opens, since opening a pipe or a device could wait for ever.
func openFile(files fs.FS, name string, limit int64) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, errors.New("its path leads out of the theme's folder")
	}
	info, err := fs.Stat(files, name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Size() > limit:
		return nil, fmt.Errorf("it is larger than %d MiB", limit>>20)
	}
	return files.Open(name)
}
