package tuning

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"

	"carom/configs"
	"carom/levels"
)

// Levels follows the files of a game's levels, and the config of their pack.
type Levels struct {
	// Fault is what is wrong with the file of the level being played, or nil.
	Fault error

	watcher *configs.Watcher
	paths   []string
	life    bool
	// held are the levels as the game has them, and index is the one last asked about.
	held  []levels.Level
	index int
}

// WatchLevels starts to follow the files that a game's levels came from. With life, a Life level needs no
// "life" field to stay one: see [levels.Level.AssumeLife]. The caller must close it.
func WatchLevels(held []levels.Level, paths []string, life bool) (*Levels, error) {
	dir := filepath.Dir(paths[0])
	watcher, err := configs.Watch(append([]string{configs.PhysicsFile.Path(dir), configs.RulesFile.Path(dir)}, paths...)...)
	if err != nil {
		return nil, fmt.Errorf("cannot watch the level files: %w", err)
	}
	return &Levels{watcher: watcher, paths: paths, life: life, held: slices.Clone(held), index: -1}, nil
}

// Close stops following the files.
func (l *Levels) Close() { l.watcher.Close() }

// Poll takes the index of the level being played, and returns the level to put in its place, if any.
// A file that was saved while another level was played is picked up when its own is reached.
func (l *Levels) Poll(index int) *levels.Level {
	if !changed(l.watcher) && index == l.index {
		return nil
	}
	l.index = index
	file, err := levels.Read(l.paths[index])
	if l.Fault = err; err != nil {
		return nil
	}
	if file.Level, err = file.Level.InPack(filepath.Dir(file.Path)); err != nil {
		l.Fault = fmt.Errorf("%w", err) // wrapped, since a list of faults cannot be compared
		return nil
	}
	if l.life && l.held[index].Life {
		file.Level.AssumeLife()
	}
	if reflect.DeepEqual(file.Level, l.held[index]) {
		return nil
	}
	l.held[index] = file.Level
	return &file.Level
}
