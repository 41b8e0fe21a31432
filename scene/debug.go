//go:build cgo || js

package scene

import (
	"time"

	"carom/ecs/frame"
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

// debugViews is the state of the collider overlay and the inspector.
type debugViews struct {
	game Inspectable // nil unless one is being played
	// overlay and inspecting are whether F3 and F4 are on. They show only while cheating.
	overlay, inspecting, cheating bool

	inspector debugview.Inspector
	panel     canvas.Rect // where the inspector was last drawn
	picker    debugview.Picker
	data      frame.Debug
}

// SetInspectable names the game that is being played, or nil for none.
func (w *Window) SetInspectable(game Inspectable) {
	w.debug.game = game
	w.debug.timeSystems()
}

func (d *debugViews) observe(now *frame.Frame) {
	if d.cheating = now.Cheat; d.cheating {
		d.picker.Observe(now)
	}
}

func (d *debugViews) showing() bool {
	return d.game != nil && d.cheating && (d.overlay || d.inspecting)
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
	if _, overGame := w.page.(*menu.Dialog); d.game == nil || w.page != nil && !overGame {
		return false
	}
	pressed := event.Kind == platform.Press || event.Kind == platform.Repeat
	if pressed && w.hand.Bindings[event.Key] == controls.NoAction && w.debugKey(event) {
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
	switch d, key := &w.debug, event.Key; {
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
	case !w.hand.Cheating:
		w.sound.Play(sound.Beep, 0)
	case key == platform.KeyF3:
		d.overlay = !d.overlay
	default:
		d.inspecting = !d.inspecting
		d.timeSystems()
	}
	return true
}

// drawDebug draws the game with the debug views over and beside it.
func (w *Window) drawDebug(c *canvas.Canvas, view render.View) {
	d, paused := &w.debug, w.hiddenPause() != nil
	if d.inspecting {
		view.Area, d.panel = debugview.Split(c)
	}
	if paused {
		view.Dim = 0
	}
	if d.overlay {
		view.Dim = max(view.Dim, debugview.OverlayDim)
	}
	w.renderer.DrawGame(1, view) // not blended, so that things stand where their colliders do
	d.game.Inspect(&d.data, d.picker.Near())
	if d.overlay {
		debugview.Overlay(c, w.renderer.ToPixels, &d.data)
	}
	if d.inspecting {
		d.inspector.Draw(c, w.renderer.ToPixels, &d.data, paused)
	}
	if paused {
		debugview.PauseNotice(c, w.renderer.ToPixels)
	}
}
