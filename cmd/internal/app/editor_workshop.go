//go:build cgo && !js

package app

import (
	"context"
	"sync/atomic"
	"time"

	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/internal/workshop"
	"carom/levels"
	"carom/physics/geom"
)

var _ workshop.EditorHost = (*editing)(nil)

// Run implements [workshop.EditorHost].
func (e *editing) Run(level levels.Level) error {
	options, err := e.options(level)
	if err != nil {
		return err
	}
	if e.bench, err = game.NewBench(options); err == nil {
		e.observeBench()
	}
	return err
}

func (e *editing) observeBench() {
	e.bench.Frame(&e.frame)
	e.view.Observe(&e.frame)
}

func (e *editing) runBench(elapsed time.Duration) (blend float64, moving bool) {
	if e.bench == nil {
		return 0, false
	}
	for range e.clock.advance(elapsed, 1) {
		e.bench.Step()
		e.observeBench()
	}
	return e.clock.blend(), true
}

// Stop implements [workshop.EditorHost].
func (e *editing) Stop() { e.bench = nil }

// Flick implements [workshop.EditorHost].
func (e *editing) Flick(body frame.ID, at, velocity geom.Vec) { e.bench.Flick(body, at, velocity) }

// Strike implements [workshop.EditorHost].
func (e *editing) Strike(brick frame.ID, at geom.Vec) { e.bench.Strike(brick, at) }

// Config implements [workshop.EditorHost].
func (e *editing) Config() (configs.Config, configs.Pinned) {
	return e.app.options.Config, e.app.pinned
}

// Survey implements [workshop.EditorHost]. Goals are for every player, so it leaves out this one's config.
func (e *editing) Survey(level levels.Level) (workshop.Survey, error) {
	const seeds, seconds = 10, 600
	level, err := level.InPack(e.dir)
	plugins := e.app.options.Plugins
	return func(ctx context.Context, progress func(float64)) (workshop.Proposal, error) {
		var played atomic.Int32
		config := configs.Default()
		p, err := headless.Propose(ctx, headless.Survey{
			Options: game.Options{Seed: 1, Physics: config.Physics, Rules: config.Rules, Plugins: plugins}, Seeds: seeds, Seconds: seconds,
			Played: func() { progress(float64(played.Add(1)) / (seeds * headless.ProposalRounds)) },
		}, level)
		return workshop.Proposal{
			Novice: figuresOf(p.Novice), Skilled: figuresOf(p.Skilled),
			Par: p.Par, Medals: levels.Medals{Bronze: p.Medals[0], Silver: p.Medals[1], Gold: p.Medals[2]},
		}, err
	}, err
}

func figuresOf(f headless.Figures) workshop.Figures {
	return workshop.Figures{Games: f.Games, Cleared: f.Cleared, Seconds: f.Seconds, LivesLost: f.LivesLost, Score: f.Score}
}
