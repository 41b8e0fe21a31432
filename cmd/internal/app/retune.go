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

// config returns the player's or the recording's config, overridden by the tuning panel and then by more.
// The difficulty and the level's own keys are not yet applied.
func (p *play) config(more ...configs.Override) (configs.Config, configs.Pinned) {
	config, pinned := p.app.options.Config, p.app.pinned
	if p.takenUp != nil {
		config, pinned = p.takenUp.config, p.takenUp.pinned
	}
	more = slices.Concat(p.app.tuner.fromPanel, more)
	return config.Overridden(more, ""), pinned.With(more)
}

// change returns the change that puts [play.config] in force.
func (p *play) change(more ...configs.Override) frame.Change {
	config, pinned := p.config(more...)
	config = career.AtDifficulty(config, p.run.Difficulty)
	return frame.Change{Physics: &config.Physics, Rules: &config.Rules, Pinned: &pinned}
}

// retune puts the config in force. With tuned, that keeps the game out of the high scores whatever the values.
func (p *play) retune(tuned bool) {
	config, pinned := p.config()
	p.apply(p.change(), tuned || career.Tuned(config, pinned, p.run.Pack))
}

func (p *play) level() levels.Level {
	return p.run.Pack.Levels[p.run.Course.InPack[p.frame.Level.Index]]
}

// warnOfMasks tells which of some keys will not do as their values say, on the level being played.
func (p *play) warnOfMasks(keys []string) {
	config, pinned := p.config()
	if sentences := tuning.Masked(config, pinned, keys, p.level()); len(sentences) > 0 {
		p.app.window.Report(errors.New(strings.Join(tuning.FirstFew(sentences, 2), "\n")))
	}
}

// reload puts a level whose file was saved in place of the one being played.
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
