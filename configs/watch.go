package configs

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settleTime is how long a file is left alone before it counts as saved. Editors save in several steps.
const settleTime = 80 * time.Millisecond

// Watcher tells when files are saved, replaced or removed. Neither they nor their folders need exist yet.
type Watcher struct {
	// Changed receives once the files have settled. Changes made before it is read count as one.
	Changed <-chan struct{}

	events *fsnotify.Watcher
	paths  []string
	// targets are the paths, and the files that those which are links lead to.
	targets []string
}

// Watch starts to watch files. The caller must close the watcher.
func Watch(paths ...string) (*Watcher, error) {
	w := &Watcher{}
	for _, path := range paths {
		full, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		w.paths = append(w.paths, full)
	}
	var err error
	if w.events, err = fsnotify.NewWatcher(); err != nil {
		return nil, err
	}
	if err := w.aim(); err != nil {
		return nil, errors.Join(err, w.events.Close())
	}
	changed := make(chan struct{}, 1)
	w.Changed = changed
	go w.run(changed)
	return w, nil
}

// Close stops the watcher.
func (w *Watcher) Close() {
	_ = w.events.Close() // nothing is lost if this fails
}

// aim watches the nearest folder that exists above each file. A watch on the file would not outlast a save by rename.
func (w *Watcher) aim() error {
	w.targets = w.targets[:0]
	for _, path := range w.paths {
		w.targets = append(w.targets, path)
		if linked, err := filepath.EvalSymlinks(path); err == nil {
			w.targets = append(w.targets, linked)
		}
	}
	for _, target := range w.targets {
		dir := filepath.Dir(target)
		for !isDir(dir) && dir != filepath.Dir(dir) {
			dir = filepath.Dir(dir)
		}
		if err := w.events.Add(dir); err != nil {
			return err
		}
	}
	return nil
}

func (w *Watcher) run(changed chan<- struct{}) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if w.concerns(event.Name) {
				settled = time.After(settleTime)
			}
		case err := <-w.events.Errors:
			if err != nil { // events were lost, and any of them may have mattered
				settled = time.After(settleTime)
			}
		case <-settled:
			// Folders may have come or gone. Aiming first means that what is saved later raises an event of its own.
			if w.aim() != nil {
				settled = time.After(time.Second)
			}
			select {
			case changed <- struct{}{}:
			default:
			}
		}
	}
}

// concerns reports whether path is a watched file, or a folder on the way to one.
func (w *Watcher) concerns(path string) bool {
	path = filepath.Clean(path)
	for _, target := range w.targets {
		if target == path || strings.HasPrefix(target, path+string(filepath.Separator)) {
			return true
		}
	}
	return false
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
