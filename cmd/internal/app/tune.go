//go:build cgo || js

package app

import (
	"errors"
	"path/filepath"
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

// watchLevels follows the files of the levels being played, or none for nil. A zip or an LBreakout2 set is not followed.
func (a *App) watchLevels(course *career.Course) {
	if a.tuner.levels != nil {
		a.tuner.levels.Close()
		a.tuner.levels = nil
	}
	if course != nil && len(course.Paths) > 0 && strings.EqualFold(filepath.Ext(course.Paths[0]), levels.Extension) && !levels.IsZip(filepath.Dir(course.Paths[0]), nil) {
		var err error
		a.tuner.levels, err = tuning.WatchLevels(course.Levels, course.Paths, a.options.Life)
		a.Report(err)
	}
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
	a.settings.saved, now.Settings = a.settings.takeIn(was.Settings, edit)
	a.options.Config = now
	a.window.SetSettings(now.Settings)

	if changes := configs.Differences(was, now); len(changes) > 0 {
		a.window.Toast(tuning.Describe(changes))
	}
	if i := slices.IndexFunc(edit.Overruled, func(key configs.Key) bool { return key.File != configs.SettingsFile }); i >= 0 {
		a.window.Toast(edit.Overruled[i].Name + " stays as --preset or --set has it")
	}
	wasPinned := a.pinned
	if a.tuner.config.Fault == nil {
		a.pinned = a.options.Sources.Pinned()
	}
	if p, playing := a.screen.(*play); playing {
		tuned := now.Physics != was.Physics || now.Rules != was.Rules
		if tuned || a.pinned != wasPinned {
			bent := career.AtDifficulty(now, p.run.Difficulty)
			p.apply(frame.Change{Physics: &bent.Physics, Rules: &bent.Rules, Pinned: &a.pinned}, tuned || career.Tuned(now, a.pinned, p.run.Pack))
		}
	}
}

func (p *play) reload(level *levels.Level) {
	pack, index := p.run.Pack, p.run.Course.InPack[p.frame.Level.Index]
	if p.apply(frame.Change{Level: new(career.LevelAtDifficulty(*level, p.run.Difficulty))}, true) {
		pack.Levels[index] = *level // for the next game
		p.app.window.Toast("Reloaded " + levels.Printable(filepath.Base(pack.Paths[index])))
	}
}

// apply changes the running game. With tuned, that keeps it out of the high scores.
func (p *play) apply(change frame.Change, tuned bool) bool {
	err := p.game.Apply(change)
	if p.app.Report(err); err == nil {
		p.run.Tuned = p.run.Tuned || tuned
		p.observe()
	}
	return err == nil
}
