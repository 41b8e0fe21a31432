//go:build cgo && !js

package scene

import (
	"time"

	"carom/ecs/frame"
	"carom/levels/edit"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/editor"
	"carom/scene/internal/render"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/theme"
)

// EditorHost runs an [Editor]'s test games, and decides what follows it.
type EditorHost = editor.Host

// Editor is the level editor. It shows either its document or a test game of it.
type Editor struct {
	window *Window
	screen *editor.Editor
	title  string
	// testing is whether a test game shows. stopped and hurried are what the designer has asked of it.
	testing, stopped, hurried bool
}

// NewEditor returns an editor for a document. It shows once [Editor.Show] is called.
func (w *Window) NewEditor(doc *edit.Document, host EditorHost) *Editor {
	return &Editor{window: w, screen: editor.New(doc, host, w.renderer, theme.Names())}
}

// Show gives the window to the document.
func (e *Editor) Show() { e.take(Backdrop) }

// ShowTest gives the window to a test game, in the role of [Steering] or [Watching].
func (e *Editor) ShowTest(role Role) { e.take(role) }

func (e *Editor) take(role Role) {
	e.testing, e.stopped, e.hurried = role != Backdrop, false, false
	e.window.SetRole(role)
	e.window.tool, e.window.stale = e, true
	e.window.hand.Drop()
}

// Observe is [Window.Observe] for a test game, or for the physics running in place.
func (e *Editor) Observe(now *frame.Frame) {
	if e.window.Observe(now); e.testing {
		e.screen.Observe(now)
	} else {
		e.screen.ObserveBench(now)
	}
}

// Stopped reports whether the designer has asked to go back from the test game.
func (e *Editor) Stopped() bool { return e.stopped }

// Hurried reports whether the designer is holding the key that speeds the autopilot up.
func (e *Editor) Hurried() bool { return e.hurried }

// Advance lets time pass over the document.
func (e *Editor) Advance(elapsed time.Duration) {
	e.screen.Advance(elapsed)
	e.window.stale = e.window.stale || e.screen.Stale()
}

// AskToQuit answers the window's close button. The host hears of it once unsaved work has been dealt with.
func (e *Editor) AskToQuit() { e.screen.Close(true) }

// Release brings the recovery copy up to date and gives the window its title back.
func (e *Editor) Release() {
	e.screen.KeepRecovery()
	e.screen.StopSurvey()
	e.window.surface.SetTitle(windowTitle)
}

func (*Editor) neverCompact() {}

func (e *Editor) handle(event platform.Event) bool {
	switch key := event.Key; {
	case !e.testing:
		return e.screen.Handle(event)
	case key == platform.KeyEscape, key == editor.PlayKey, key == editor.WatchKey:
		e.stopped = e.stopped || event.Kind == platform.Press
	case key == platform.KeySpace && e.window.role == Watching:
		e.hurried = event.Kind != platform.Release
	case !e.window.shortcut(event):
		e.window.steer(event)
	}
	return true
}

func (e *Editor) draw(renderer *render.Renderer, c *canvas.Canvas, blend float64) {
	title := e.screen.Title()
	switch {
	case e.testing:
		title = "testing " + title
		view := e.window.view(c)
		if view.Area = e.screen.TrialArea(c); e.window.debug.showing() {
			e.window.drawDebug(c, view.Area, view, false)
		} else {
			renderer.DrawGame(blend, view)
		}
		e.screen.DrawTrial(c)
	case e.screen.Running():
		title = "running " + title
		renderer.DrawInPlan(blend, render.View{Area: e.screen.Area(c)})
		e.screen.Draw(c)
	default:
		renderer.DrawLevel(e.screen.Level(), render.View{Area: e.screen.Area(c)})
		e.screen.Draw(c)
	}
	if title != e.title {
		e.title = title
		e.window.surface.SetTitle(windowTitle + ": " + title)
	}
}
