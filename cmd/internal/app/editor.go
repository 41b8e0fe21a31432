//go:build cgo && !js

package app

import (
	"path/filepath"
	"time"

	"carom/cmd/internal/recordings"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/levels/edit"
	"carom/scene"
)

// editing is the editor's screen. Its test games touch neither progress nor high scores.
type editing struct {
	app  *App
	view *scene.Editor
	// dir is the folder of the pack, whose config a test game plays with.
	dir string
	// after is what follows when the editor closes.
	after func()

	// game is nil unless a test is running, and pilot unless the autopilot plays it.
	game      playedGame
	recording *recording
	pilot     pilot.Pilot
	// bench is nil unless the physics runs in place.
	bench *game.Bench
	frame frame.Frame
	clock clock
}

const (
	// ownPack is where the title menu's editor keeps its levels, in the packs folder.
	ownPack = "My levels"
	// hurriedSpeed is how many times as fast the autopilot plays while it is hurried.
	hurriedSpeed = 8
)

// Edit opens the editor on a document. The program ends with it.
func (a *App) Edit(doc *edit.Document) { a.edit(doc, a.quit) }

// editOwnPack opens the editor from the title menu.
func (a *App) editOwnPack() {
	library := a.Library()
	doc, err := edit.OpenPack(library.Path(ownPack))
	if a.Report(err); err != nil {
		return
	}
	a.edit(doc, func() {
		if a.pack.ID == library.ID(ownPack) {
			a.pack = library.Reopen(a.pack.ID)
		}
		a.ShowTitle()
	})
}

func (a *App) edit(doc *edit.Document, after func()) {
	e := &editing{app: a, dir: filepath.Dir(doc.Path()), after: after}
	e.view = a.window.NewEditor(doc, e)
	a.show(e)
	e.view.Show()
}

// options are those of any game of a level, which plays with its pack's config and the player's.
func (e *editing) options(level levels.Level) (game.Options, error) {
	config := e.app.options.Config
	level, err := level.InPack(e.dir)
	return game.Options{
		Levels: []levels.Level{level}, Solo: true, Seed: e.app.seed(),
		Physics: config.Physics, Rules: config.Rules, Pinned: e.app.pinned, Plugins: e.app.options.Plugins,
	}, err
}

// Try implements [scene.EditorHost].
func (e *editing) Try(level levels.Level, autopilot bool) {
	options, err := e.options(level)
	role := scene.Steering
	if e.pilot = nil; autopilot && err == nil {
		e.pilot, err = pilot.New(pilot.Auto, options.Seed, options.Physics)
		role = scene.Watching
	}
	var g playedGame
	if err == nil {
		g, e.recording, err = e.app.newGame(options, recordings.Test)
	}
	if e.app.Report(err); err == nil {
		e.game = g
		e.view.ShowTest(role)
		e.app.window.SetInspectable(g)
		e.observe()
	}
}

// followConfig carries a change of the player's config into a test game.
func (e *editing) followConfig(change frame.Change) {
	if e.game != nil {
		e.app.Report(e.game.Apply(change))
		e.observe()
	}
}

// Leave implements [scene.EditorHost].
func (e *editing) Leave(quit bool) {
	if quit {
		e.app.quit()
	} else {
		e.after()
	}
}

func (e *editing) observe() {
	e.game.Frame(&e.frame)
	e.view.Observe(&e.frame)
	e.app.Report(e.recording.newFault())
}

func (e *editing) update(elapsed time.Duration) (blend float64, moving bool) {
	if e.game == nil {
		e.view.Advance(elapsed)
		return e.runBench(elapsed)
	}
	speed := e.app.window.Settings().Accessibility.GameSpeed
	if e.view.Hurried() {
		speed = hurriedSpeed
	}
	for due := e.clock.advance(elapsed, speed); due > 0 && e.game != nil; due-- {
		in := e.app.window.Input(due)
		if in.Actions&frame.Pause != 0 || e.view.Stopped() || e.frame.Outcome != frame.Undecided {
			e.endTest()
			break
		}
		e.game.Step(withPilot(in, e.pilot, &e.frame))
		e.observe()
	}
	return e.clock.blend(), true
}

func (e *editing) endTest() {
	if e.game != nil {
		e.game = nil
		e.app.Report(e.recording.close())
		e.app.window.SetInspectable(nil)
		e.view.Show()
	}
}

// interrupt ends a test that the designer is no longer there to play.
func (e *editing) interrupt() {
	if e.pilot == nil {
		e.endTest()
	}
}

func (e *editing) askToQuit() {
	e.endTest()
	e.view.AskToQuit()
}

func (e *editing) leave() {
	e.endTest()
	e.view.Release()
}
