//go:build cgo || js

package app

import (
	"errors"
	"slices"
	"strings"

	"carom/cmd/internal/career"
	"carom/cmd/internal/tuning"
	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/scene"
)

// config returns the game's own, before its difficulty and its level's keys: the player's or the recording's, under
// what the tuning panel has set, and under some more keys.
func (p *play) config(more ...configs.Override) (configs.Config, configs.Pinned) {
	config, pinned := p.app.options.Config, p.app.pinned
	if p.takenUp != nil {
		config, pinned = p.takenUp.config, p.takenUp.pinned
	}
	more = slices.Concat(p.app.tuner.byHand, more)
	return config.Overridden(more, ""), pinned.With(more)
}

// change returns the one that puts that config in force.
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

// stepOnce plays one tick of a paused game, which stays paused.
func (p *play) stepOnce() {
	if p.frame.Phase == frame.Paused {
		p.game.Step(frame.Input{Actions: frame.Resume})
		p.pause()
	}
}

func (a *App) obeyDebugKeys(signals scene.Signals) {
	p, playing := a.screen.(*play)
	if !playing {
		return
	}
	if signals.Pause && !p.overlaid() {
		p.pause()
	}
	for range signals.Steps {
		p.stepOnce()
	}
}
