//go:build cgo || js

package scene

import (
	"time"

	"carom/physics/geom"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/menu"
	"carom/scene/internal/ui/orbit"
)

// LookAround has the pause overlay stand aside, while the player orbits and zooms the camera.
// It does nothing unless the page that shows is a [DialogPage] that can be dismissed.
func (w *Window) LookAround() { w.looking, w.stale = w.pause() != nil, true }

// pause returns the pause overlay, if that is the page that shows.
func (w *Window) pause() *menu.Dialog {
	if dialog, ok := w.page.(*menu.Dialog); ok && dialog.Dismiss != nil {
		return dialog
	}
	return nil
}

// routeToOrbit reports whether the player is looking around, and so the event is dealt with. The wheel starts that too.
func (w *Window) routeToOrbit(event platform.Event) bool {
	if event.Kind == platform.Scroll && !event.Touch && w.hiddenPause() == nil {
		w.LookAround()
	}
	if !w.looking {
		return false
	}
	result, pressed := w.orbit.Handle(event), event.Kind == platform.Press
	step, arrow := event.Key.Arrow()
	switch {
	case result == orbit.Done:
		w.stopLooking()
	case result != orbit.Unused:
	case arrow && event.Pressed():
		w.orbit.Step(geom.V(step.X, -step.Y))
	case pressed && !w.shortcut(event) && (leavesLooking[event.Key] || w.hand.Bindings.ActionOf(event) == controls.Pause):
		w.stopLooking()
	}
	return true
}

var leavesLooking = map[platform.Key]bool{
	platform.KeyEscape: true, platform.KeyEnter: true, platform.MouseRight: true, platform.PadA: true, platform.PadB: true,
}

func (w *Window) stopLooking() {
	w.looking, w.stale = false, true
	w.orbit.Return()
}

// moveCamera lets time pass for the camera's circling and the player's orbit. It returns the sticks, unless the orbit took them.
func (w *Window) moveCamera(elapsed time.Duration, sticks platform.Sticks) (unused platform.Sticks) {
	if backdrop, _ := menu.BackdropOf(w.page); backdrop == menu.CirclingTable {
		w.circledSeconds += min(elapsed.Seconds(), 0.1)
	}
	if !w.looking && (!w.replaying() || w.page != nil) {
		unused, sticks = sticks, platform.Sticks{}
	}
	w.stale = w.orbit.Advance(elapsed, sticks, !w.settings.Accessibility.ReducedMotion) || w.stale
	return unused
}
