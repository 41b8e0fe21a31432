//go:build cgo || js

package app

import (
	"time"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/scene"
)

// play is the screen of a game in progress, with its pause, game-over and victory overlays.
type play struct {
	app   *App
	run   *career.Run
	game  playedGame
	pilot pilot.Pilot // nil when the player steers
	frame frame.Frame
	clock clock

	recording recording

	// overlaid is whether an overlay holds the game still, and ending counts the ticks since it was lost or won.
	overlaid bool
	ending   int
	// running is whether the last frame moved the game on.
	running bool
	// told is the last reason given for staying out of the high scores.
	told string
}

// endingTicks lets the last sparks fall, and the last frantic clicks pass, before the buttons appear.
const endingTicks = frame.TicksPerSecond

// Play starts a game at once, at normal difficulty, from a level of a pack.
func (a *App) Play(pack *career.Pack, index int) error {
	return a.start(career.Start{Pack: pack, Index: index, Difficulty: store.Normal})
}

// start is the one place where a played game is made.
func (a *App) start(start career.Start) (err error) {
	start.Tuned = start.Tuned || career.Tuned(a.options.Config)
	start.Piloted = a.options.Pilot != ""
	p := &play{app: a, run: a.career.Begin(start, time.Now)}

	config, role := career.AtDifficulty(a.options.Config, start.Difficulty), scene.Steering
	options := game.Options{
		Levels: start.Pack.Levels, Start: start.Index, Seed: a.seed(), Physics: config.Physics, Rules: config.Rules,
		Cheat: a.options.Cheat, Score: start.Score, Lives: start.Lives,
	}
	if start.Piloted {
		if p.pilot, err = pilot.New(a.options.Pilot, options.Seed, config.Physics); err != nil {
			return err
		}
		role = scene.Watching
	}
	if p.game, p.recording, err = a.newGame(options); err != nil {
		return err
	}
	a.pack = start.Pack
	a.show(p)
	a.window.SetRole(role)
	a.window.SetInspectable(p.game)
	a.watchLevels(start.Pack)
	p.observe()
	return nil
}

func (p *play) update(elapsed time.Duration) (blend float64, moving bool) {
	window := p.app.window
	if p.overlaid {
		if in := window.Input(1); in.Actions&^frame.Pause != 0 { // cheat keys
			p.step(in)
		}
		p.running = false
		return p.clock.blend(), false
	}
	if !p.running { // the time spent in a menu is not owed to the game
		p.running, elapsed = true, frame.TickDuration
	}
	for due := p.clock.advance(elapsed, window.Settings().Accessibility.GameSpeed); due > 0 && !p.overlaid; due-- {
		in := window.Input(due)
		if p.pilot != nil {
			steered := p.pilot.Steer(&p.frame)
			in.Move, in.Tilt, in.Actions = steered.Move, steered.Tilt, in.Actions|steered.Actions
		}
		p.step(in)
	}
	return p.clock.blend(), true
}

// step is the one place through which every tick of a played game passes.
func (p *play) step(in frame.Input) {
	p.game.Step(in)
	p.observe()
}

// observe hands the game's new Frame to all who need it.
func (p *play) observe() {
	p.game.Frame(&p.frame)
	p.app.window.Observe(&p.frame)
	p.app.trace(&p.frame)
	p.app.Report(p.recording.news())
	p.app.reportSave(p.run.Observe(&p.frame))
	if reason := p.run.Unranked(&p.frame); reason != p.told {
		if p.told = reason; reason != "" {
			p.app.window.Toast(reason)
		}
	}

	if p.ending++; !p.frame.Phase.Finished() {
		p.ending = 0
	}
	if wanted := p.frame.Phase == frame.Paused || p.ending > endingTicks; wanted != p.overlaid {
		p.overlaid = wanted
		p.showOverlay()
	}
}

// interrupt pauses, unless the autopilot is playing, which people watch from their config editor.
func (p *play) interrupt() {
	if !p.overlaid && p.pilot == nil {
		p.step(frame.Input{Actions: frame.Pause})
	}
}

func (p *play) leave() {
	p.app.Report(p.recording.close())
	p.app.window.SetInspectable(nil)
	p.app.watchLevels(nil)
}
