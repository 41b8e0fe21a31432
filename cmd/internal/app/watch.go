//go:build cgo || js

package app

import (
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"carom/cmd/internal/career"
	"carom/cmd/internal/tuning"
	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
)

// tuner follows the files that can change a running game. Either part is nil where there is nothing to follow.
type tuner struct {
	config *tuning.Config
	levels *tuning.Levels
	// shown is the fault in the level file that is on the screen.
	shown error
	// fromPanel is what the tuning panel has set, which wins over the files. Unsaved are the keys that it has yet to write.
	fromPanel []configs.Override
	unsaved   []string
}

// forget drops what the panel has set for a key, and reports whether there was anything.
func (t *tuner) forget(key string) bool {
	had := len(t.fromPanel)
	t.fromPanel = slices.DeleteFunc(t.fromPanel, func(set configs.Override) bool { return set.Key == key })
	t.unsaved = slices.DeleteFunc(t.unsaved, func(name string) bool { return name == key })
	return len(t.fromPanel) < had
}

func (a *App) watchConfig() {
	if a.options.Sources.Dir == "" {
		return
	}
	for _, stray := range tuning.Strays(a.options.Sources.Dir) {
		a.window.Report(stray) // the command has told the terminal
	}
	var err error
	a.tuner.config, err = tuning.WatchConfig(a.options.Sources)
	a.Report(err)
}

func (t *tuner) close() {
	if t.config != nil {
		t.config.Close()
	}
}

// watchLevels follows the files of the levels being played, or none for nil.
func (a *App) watchLevels(course *career.Course) {
	if a.tuner.levels != nil {
		a.tuner.levels.Close()
		a.tuner.levels = nil
	}
	if course != nil && len(course.Paths) > 0 && watchable(course.Paths[0]) {
		var err error
		a.tuner.levels, err = tuning.WatchLevels(course.Levels, course.Paths, a.options.Life)
		a.Report(err)
	}
}

// watchable reports whether a level has a file of its own: not one in a zip, an LBreakout2 set or a browser.
func watchable(path string) bool {
	return runtime.GOOS != "js" && strings.EqualFold(filepath.Ext(path), levels.Extension) && !levels.IsZip(filepath.Dir(path), nil)
}

// tune carries whatever has been saved since the last frame into the game.
func (a *App) tune() {
	t, saved := &a.tuner, false
	p, playing := a.screen.(*play)
	if t.config != nil {
		var edit tuning.Edit
		if edit, saved = t.config.Poll(); saved {
			a.reconfigure(edit)
			a.warn(t.config.Fault)
		}
	}
	var levelFault error
	if t.levels != nil && playing {
		if level := t.levels.Poll(p.frame.Level.Index); level != nil {
			p.reload(level)
		}
		levelFault = t.levels.Fault
	}
	if !errors.Is(levelFault, t.shown) {
		t.shown, saved = levelFault, true
		a.warn(levelFault)
	}
	if saved {
		a.window.Pin(t.faults())
	}
}

func (a *App) warn(err error) {
	if err != nil {
		a.options.Warn(err)
	}
}

func (t *tuner) faults() string {
	if t.config == nil {
		return tuning.Explain(nil, t.shown)
	}
	return tuning.Explain(t.config.Fault, t.shown)
}

func (a *App) reconfigure(edit tuning.Edit) {
	// Only what the save changed is carried over, so that a setting which the menu has yet to write is not undone.
	was := configs.Config{Physics: a.options.Config.Physics, Rules: a.options.Config.Rules, Settings: a.window.Settings()}
	now := edit.After
	a.settings.saved, now.Settings = a.settings.merge(was.Settings, edit)
	a.options.Config = now
	a.window.SetSettings(now.Settings)

	changes := configs.Differences(was, now)
	var keys []string
	var saved []configs.Override
	for _, change := range changes {
		if name := change.Key.Name; change.Key.File != configs.SettingsFile {
			a.tuner.forget(name) // a save overrides the panel
			keys, saved = append(keys, name), append(saved, configs.Override{Key: name, Value: change.To})
		}
	}
	if len(changes) > 0 {
		a.window.Toast(tuning.Describe(changes))
	}
	if i := slices.IndexFunc(edit.Overruled, func(key configs.Key) bool { return key.File != configs.SettingsFile }); i >= 0 {
		a.window.Toast(edit.Overruled[i].Name + " stays as --preset or --set has it")
	}
	wasPinned := a.pinned
	if a.tuner.config.Fault == nil {
		a.pinned = a.options.Sources.Pinned()
	}
	if len(keys) == 0 && a.pinned == wasPinned {
		return
	}
	if editor, editing := a.screen.(interface{ followConfig(frame.Change) }); editing {
		editor.followConfig(frame.Change{Physics: &now.Physics, Rules: &now.Rules, Pinned: &a.pinned})
	}
	p, playing := a.screen.(*play)
	if !playing {
		return
	}
	if from := p.takenUp; from != nil {
		from.config, from.pinned = from.config.Overridden(saved, ""), from.pinned.With(saved)
	}
	p.retune(len(keys) > 0)
	if i := slices.IndexFunc(keys, func(key string) bool { return tuning.Delay(key) != "" }); i >= 0 {
		a.window.Toast(tuning.Delay(keys[i]))
	}
	p.warnOfMasks(keys)
}
