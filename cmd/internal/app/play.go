//go:build cgo || js

package app

import (
	"time"

	"carom/cmd/internal/career"
	"carom/cmd/internal/recordings"
	"carom/cmd/internal/store"
	"carom/cmd/internal/tuning"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/scene"
)

// play is the screen of a game in progress, with the pages that its [flow] opens.
type play struct {
	app   *App
	run   *career.Run
	game  playedGame
	pilot pilot.Pilot // nil when the player steers
	frame frame.Frame
	clock clock

	recording *recording
	takenUp   *takenUp // nil unless the game began as a recording

	flow
	// running is whether the last frame moved the game on.
	running bool
	// served is whether a ball has been served.
	served bool
	// unranked and obstacle are the last reasons given for staying out of the high scores, and for not being saved.
	unranked string
	obstacle career.Obstacle
	// choice is the last question of which game to save.
	choice scene.Page
}

// Play starts a game at once, at normal difficulty, from a level of a pack.
func (a *App) Play(pack *career.Pack, index int) error {
	a.career.Refresh()
	return a.start(career.Start{Pack: pack, Index: index, Difficulty: store.Normal}, false)
}

// startFromMenu is [App.start] with the opening of the chapter, if the game begins where one does.
func (a *App) startFromMenu(start career.Start) { a.Report(a.start(start, true)) }

// start is the one place where a played game is made.
func (a *App) start(start career.Start, withOpening bool) (err error) {
	p := &play{app: a, flow: flow{arriving: nowhere}}
	config, pinned := p.config()
	start.Tuned = start.Tuned || len(a.options.Plugins) > 0 || career.Tuned(config, pinned, start.Pack)
	start.Piloted = a.options.Pilot != ""
	if p.run = a.career.Begin(start, time.Now); withOpening {
		p.arriving = p.run.Course.Start
	}

	config, role := career.AtDifficulty(config, start.Difficulty), scene.Steering
	options := game.Options{
		Start: p.run.Course.Start, Seed: a.seed(), Physics: config.Physics, Rules: config.Rules, Pinned: pinned,
		Cheat: a.options.Cheat, Score: start.Score, Lives: start.Lives, Plugins: a.options.Plugins,
	}
	for _, level := range p.run.Course.Levels {
		options.Levels = append(options.Levels, career.LevelAtDifficulty(level, start.Difficulty))
	}
	if start.Piloted {
		if p.pilot, err = pilot.New(a.options.Pilot, options.Seed, config.Physics); err != nil {
			return err
		}
		role = scene.Watching
	}
	if p.game, p.recording, err = a.newGame(options, recordings.Game); err != nil {
		return err
	}
	a.choosePack(start.Pack)
	p.enter(role)
	p.warnOfMasks(tuning.Chosen(a.options.Sources))
	return nil
}

// enter makes the game the screen.
func (p *play) enter(role scene.Role) {
	a := p.app
	a.show(p)
	a.window.SetRole(role)
	a.window.SetInspectable(debugged{p, p.game})
	a.watchLevels(&p.run.Course)
	p.observe()
}

func (p *play) update(elapsed time.Duration) (blend float64, moving bool) {
	window := p.app.window
	if p.stage == betweenLevels {
		moving, p.running = p.updateBetween(elapsed), false
		return p.clock.blend(), moving
	}
	if p.overlaid() {
		if in := window.Input(1); in.Actions&^frame.Pause != 0 { // cheat keys
			p.handleInput(in)
		}
		p.running = false
		return p.clock.blend(), false
	}
	if !p.running { // the game does not catch up on time spent in a menu
		p.running, elapsed = true, frame.TickDuration
	}
	for due := p.clock.advance(elapsed, window.Settings().Accessibility.GameSpeed); due > 0 && !p.overlaid(); due-- {
		p.handleInput(withPilot(window.Input(due), p.pilot, &p.frame))
	}
	return p.clock.blend(), true
}

// withPilot lets a pilot, if there is one, move the paddle. The player's actions still count.
func withPilot(in frame.Input, driver pilot.Pilot, now *frame.Frame) frame.Input {
	if driver != nil {
		steered := driver.Steer(now)
		in.Move, in.Tilt, in.Actions = steered.Move, steered.Tilt, in.Actions|steered.Actions
	}
	return in
}

// handleInput steps the game with what the player does, and asks or explains where a cheat key needs it.
func (p *play) handleInput(in frame.Input) {
	if in.Actions.Has(frame.ToggleCheat) && !p.frame.Cheated && p.underWay() {
		p.askToCheat(p.sender(frame.ToggleCheat | frame.Resume))
		return
	}
	if p.step(in); in.Actions.Has(frame.JumpToLevel) && p.frame.Cheat && p.frame.Level.Number != in.Level {
		p.app.window.Toast(missingLevel(p.run.Pack, in.Level))
	}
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
	p.app.Report(p.recording.newFault())
	p.app.reportSave(p.run.Observe(&p.frame))
	if reason := p.run.Unranked(&p.frame); reason != p.unranked {
		if p.unranked = reason; reason != "" {
			p.app.window.Toast(reason)
		}
	}
	if obstacle := p.run.Obstacle(); obstacle != p.obstacle {
		if p.obstacle = obstacle; obstacle != "" {
			p.app.window.Toast(string(obstacle))
		}
	}
	p.served = p.served || p.frame.Phase == frame.Playing
	p.app.setMusic(musicFor(p.run.Course.Levels, &p.frame))
	p.follow()
}

// interrupt pauses, unless the autopilot is playing, which people watch from their config editor.
func (p *play) interrupt() {
	if !p.overlaid() && p.pilot == nil {
		p.pause()
	}
}

func (p *play) pause() { p.step(frame.Input{Actions: frame.Pause}) }

func (p *play) leave() {
	p.app.Report(p.recording.close())
	p.app.window.SetInspectable(nil)
	p.app.watchLevels(nil)
	p.app.setMusic(music{})
}
