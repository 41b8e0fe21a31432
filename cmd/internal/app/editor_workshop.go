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
	"carom/levels"
	"carom/physics/geom"
	"carom/scene"
)

var _ scene.EditorWorkshop = (*editing)(nil)

// Run implements [scene.EditorWorkshop].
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
	e.view.ObserveBench(&e.frame)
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

// Stop implements [scene.EditorWorkshop].
func (e *editing) Stop() { e.bench = nil }

// Flick implements [scene.EditorWorkshop].
func (e *editing) Flick(body frame.ID, at, velocity geom.Vec) { e.bench.Flick(body, at, velocity) }

// Strike implements [scene.EditorWorkshop].
func (e *editing) Strike(brick frame.ID, at geom.Vec) { e.bench.Strike(brick, at) }

// Config implements [scene.EditorWorkshop].
func (e *editing) Config() (configs.Config, configs.Pinned) {
	return e.app.options.Config, e.app.pinned
}

// Survey implements [scene.EditorWorkshop]. Goals are for every player, so it leaves out this one's config.
func (e *editing) Survey(level levels.Level) (scene.EditorSurvey, error) {
	const seeds, seconds = 10, 600
	level, err := level.InPack(e.dir)
	plugins := e.app.options.Plugins
	return func(ctx context.Context, progress func(float64)) (scene.EditorProposal, error) {
		var played atomic.Int32
		config := configs.Default()
		p, err := headless.Propose(ctx, headless.Survey{
			Options: game.Options{Seed: 1, Physics: config.Physics, Rules: config.Rules, Plugins: plugins}, Seeds: seeds, Seconds: seconds,
			Played: func() { progress(float64(played.Add(1)) / (seeds * headless.ProposalRounds)) },
		}, level)
		return scene.EditorProposal{
			Novice: figuresOf(p.Novice), Skilled: figuresOf(p.Skilled),
			Par: p.Par, Medals: levels.Medals{Bronze: p.Medals[0], Silver: p.Medals[1], Gold: p.Medals[2]},
		}, err
	}, err
}

func figuresOf(f headless.Figures) scene.EditorFigures {
	return scene.EditorFigures{Games: f.Games, Cleared: f.Cleared, Seconds: f.Seconds, LivesLost: f.LivesLost, Score: f.Score}
}
