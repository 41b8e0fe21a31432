//go:build cgo && !js

package app

import (
	"path/filepath"
	"time"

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
	game  *game.Game
	pilot pilot.Pilot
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

// Try implements [scene.EditorHost].
func (e *editing) Try(level levels.Level, autopilot bool) {
	config, seed, role := e.app.options.Config, e.app.seed(), scene.Steering
	level, err := level.InPack(e.dir)
	if e.pilot = nil; autopilot && err == nil {
		e.pilot, err = pilot.New(pilot.Auto, seed, config.Physics)
		role = scene.Watching
	}
	if err == nil {
		e.game, err = game.New(game.Options{Levels: []levels.Level{level}, Solo: true, Seed: seed, Physics: config.Physics, Rules: config.Rules, Pinned: e.app.pinned, Plugins: e.app.options.Plugins})
	}
	if e.app.Report(err); err == nil {
		e.view.ShowTest(role)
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
}

func (e *editing) update(elapsed time.Duration) (blend float64, moving bool) {
	if e.game == nil {
		e.view.Advance(elapsed)
		return 0, false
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
		if in.Actions &= frame.Serve | frame.LevelPaddle; e.pilot != nil {
			in = e.pilot.Steer(&e.frame)
		}
		e.game.Step(in)
		e.observe()
	}
	return e.clock.blend(), true
}

func (e *editing) endTest() {
	if e.game != nil {
		e.game = nil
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

func (e *editing) leave() { e.view.Release() }
