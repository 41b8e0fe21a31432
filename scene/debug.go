//go:build cgo || js

package scene

import (
	"time"

	"carom/ecs/frame"
	"carom/internal/workshop"
	"carom/physics/geom"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/menu"
	"carom/scene/internal/render"
	"carom/scene/internal/sound"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/debugview"
)

// Inspectable is a game that F3 and F4 can look into.
type Inspectable interface {
	Inspect(into *frame.Debug, near geom.Vec)
	TimeSystems(clock func() time.Duration)
}

// tuningPanel is what F2 shows, which a browser's build leaves out.
type tuningPanel interface {
	Observe(*frame.Frame)
	Handle(event platform.Event, paused bool) bool
	Draw(c *canvas.Canvas, area canvas.Rect, project func(geom.Vec) canvas.Point, paused bool)
}

// debugViews is the state of the tuning panel, the collider overlay and the inspector.
type debugViews struct {
	game Inspectable // nil unless one is being played
	// overlay and inspecting are whether F3 and F4 are on. They show only while cheating, or in a replay.
	overlay, inspecting, cheating bool
	// tuning is whether F2 is on, which needs sliders. It and the inspector have the same place, and take turns.
	tuning  bool
	sliders tuningPanel
	// aside has the pause overlay stand aside for the bare table, until the pause ends.
	aside bool

	inspector debugview.Inspector
	panel     canvas.Rect // where the inspector or the sliders were last drawn
	picker    debugview.Picker
	data      frame.Debug
}

// SetInspectable names the game that is being played, or nil for none.
func (w *Window) SetInspectable(game Inspectable) {
	d := &w.debug
	d.game, d.sliders, d.tuning, d.aside, w.stale = game, newTuningPanel(game), false, false, true
	d.timeSystems()
}

func (d *debugViews) observe(now *frame.Frame, replaying bool) {
	if d.cheating = now.Cheat || replaying; d.cheating {
		d.picker.Observe(now)
	}
	if d.aside = d.aside && now.Phase == frame.Paused; d.sliders != nil {
		d.sliders.Observe(now)
	}
}

// ShowPausedTable has the pause overlay stand aside until the pause ends, so that the player can see how things stand.
func (w *Window) ShowPausedTable() { w.debug.aside, w.stale = w.pause() != nil, true }

func (w *Window) replaying() bool {
	_, replaying := w.tool.(*Viewer)
	return replaying
}

func (d *debugViews) showing() bool {
	return d.game != nil && (d.tuning || d.aside || d.cheating && (d.overlay || d.inspecting))
}

// timeSystems reads the clock round each system only while someone is looking.
func (d *debugViews) timeSystems() {
	switch start := time.Now(); {
	case d.game == nil:
	case d.inspecting:
		d.game.TimeSystems(func() time.Duration { return time.Since(start) })
	default:
		d.game.TimeSystems(nil)
	}
}

// hiddenPause returns the pause overlay while it stands aside for what it would cover: the debug views, or a look around.
func (w *Window) hiddenPause() *menu.Dialog {
	if w.looking || w.debug.showing() {
		return w.pause()
	}
	return nil
}

// routeToDebug reports whether the debug views took the event.
func (w *Window) routeToDebug(event platform.Event) bool {
	d := &w.debug
	if _, overGame := w.page.(*menu.Dialog); d.game == nil && !w.replaying() || w.page != nil && !overGame {
		return false
	}
	if paused := w.hiddenPause() != nil; d.tuning && (paused || w.page == nil && w.role != Steering) && d.sliders.Handle(event, paused) {
		w.stale = true
		return true
	}
	if event.Pressed() && w.hand.Bindings[event.Key] == controls.NoAction && w.debugKey(event) {
		w.stale = true
		return true
	}
	pause := w.hiddenPause()
	if pause == nil {
		return false
	}
	switch w.stale = true; {
	case event.Kind == platform.Point:
		if !d.panel.Contains(event.At) {
			d.picker.Point(w.renderer.ToField(event.At))
		}
	case event.Kind == platform.Scroll:
		d.inspector.Scroll(event.By.Y)
	case event.Kind != platform.Press:
	case event.Key == platform.MouseLeft || event.Key == platform.KeyEscape || w.hand.Bindings[event.Key] == controls.Pause:
		pause.Dismiss()
	case event.Key == platform.KeyQ && pause.Quit != nil:
		pause.Quit()
	case !w.shortcut(event):
		w.hand.Handle(event)
	}
	return true
}

func (w *Window) debugKey(event platform.Event) bool {
	const pageNotches = 4
	game, pausable := w.debug.game.(workshop.Pausable)
	switch d, key := &w.debug, event.Key; {
	case key == platform.KeyF2 && d.sliders != nil:
		if event.Kind == platform.Press {
			if d.tuning, d.inspecting = !d.tuning, false; d.tuning && pausable {
				game.Pause()
			}
			d.timeSystems()
		}
	case key == platform.KeyPeriod && d.cheating && w.pause() != nil && pausable:
		d.aside = true
		game.StepOnce()
	case key != platform.KeyF3 && key != platform.KeyF4:
		if !d.showing() || !d.inspecting {
			return false
		}
		switch key {
		case platform.KeyTab:
			d.picker.Next()
		case platform.KeyPageUp:
			d.inspector.Scroll(pageNotches)
		case platform.KeyPageDown:
			d.inspector.Scroll(-pageNotches)
		default:
			return false
		}
	case event.Kind == platform.Repeat:
	case !w.hand.Cheating && !w.replaying():
		w.sound.Play(sound.Beep, 0)
	case key == platform.KeyF3:
		d.overlay = !d.overlay
	default:
		d.inspecting, d.tuning = !d.inspecting, false
		d.timeSystems()
	}
	return true
}

// drawDebug draws the game in an area, with the debug views over and beside it.
func (w *Window) drawDebug(c *canvas.Canvas, area canvas.Rect, view render.View, paused bool) {
	d := &w.debug
	overlay, inspecting := d.cheating && d.overlay, d.cheating && d.inspecting
	if view.Area, d.panel = area, (canvas.Rect{}); inspecting || d.tuning {
		view.Area, d.panel = debugview.Split(c, area)
	}
	if paused {
		view.Dim = 0
	}
	if overlay {
		view.Dim = max(view.Dim, debugview.OverlayDim)
	}
	w.renderer.DrawGame(1, view) // not blended, so that things stand where their colliders do
	if overlay || inspecting {
		d.game.Inspect(&d.data, d.picker.Near())
	}
	if overlay {
		debugview.Overlay(c, area, w.renderer.ToPixels, &d.data)
	}
	if inspecting {
		d.inspector.Draw(c, d.panel, w.renderer.ToPixels, &d.data, paused)
	}
	if d.tuning {
		d.sliders.Draw(c, d.panel, w.renderer.ToPixels, paused)
	}
	if w.hiddenPause() != nil {
		debugview.PauseNotice(c, w.renderer.ToPixels, d.cheating)
	}
}
