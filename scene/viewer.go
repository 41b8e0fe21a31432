//go:build cgo || js

package scene

import (
	"time"

	"carom/scene/internal/device/platform"
	"carom/scene/internal/render"
	"carom/scene/internal/transport"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/ui/orbit"
)

// Mark is a notable moment of a recording, shown on the viewer's bar.
type Mark = transport.Mark

// The kinds of [Mark].
const (
	NewLevelMark = transport.NewLevel
	LostLifeMark = transport.LostLife
	RetunedMark  = transport.Retuned
)

// Viewer is the controls for watching a recording. It says where to be, and is shown frames through [Window.Observe].
type Viewer struct {
	window *Window
	bar    *transport.Bar
	// table is the part of the window above the bar.
	table canvas.Rect
}

// OpenViewer gives the window over to a recording of that many moments. The note, if any, is a warning about it.
func (w *Window) OpenViewer(moments int, marks []Mark, note string) *Viewer {
	v := &Viewer{window: w, bar: transport.New(moments)}
	v.bar.Marks, v.bar.Note = marks, note
	w.SetRole(Watching)
	w.tool = v
	v.StopInspecting()
	return v
}

// Advance lets time pass. It returns the position in moments, and whether the player moved it there.
func (v *Viewer) Advance(elapsed time.Duration) (position float64, jumped bool) {
	const fastestHeard = 2
	position, jumped = v.bar.Advance(elapsed)
	if v.window.role = Watching; !v.bar.Playing() || v.bar.Speed() > fastestHeard {
		v.window.role = Backdrop
	}
	v.window.sound.SetPaused(v.window.role == Backdrop)
	return position, jumped
}

// Resting reports whether the picture stands still.
func (v *Viewer) Resting() bool { return v.bar.Resting() }

// Hold pauses at a moment.
func (v *Viewer) Hold(moment int) { v.bar.Hold(moment) }

// SetNote replaces the note.
func (v *Viewer) SetNote(note string) {
	v.window.stale = v.window.stale || note != v.bar.Note
	v.bar.Note = note
}

// Inspecting reports whether F3 or F4 is on. They show nothing until [Window.SetInspectable] names a game that has
// been played up to the moment shown.
func (v *Viewer) Inspecting() bool { return v.window.debug.overlay || v.window.debug.inspecting }

// StopInspecting turns both off.
func (v *Viewer) StopInspecting() { v.window.debug.overlay, v.window.debug.inspecting = false, false }

// TakenOver reports, once, that the player has asked to play on from the moment shown.
func (v *Viewer) TakenOver() bool { return v.bar.TakenOver() }

// Closed reports whether the player has asked to leave.
func (v *Viewer) Closed() bool { return v.bar.Closed() }

// handle gives the pointer to the camera over the table, and to the bar below it. A click on the table is the bar's too.
// It leaves every event to the shortcuts, as none of these keys is among theirs.
func (v *Viewer) handle(event platform.Event) bool {
	result, camera, d := orbit.Unused, v.window.orbit, &v.window.debug
	switch onPanel := d.showing() && d.panel.Contains(event.At); {
	case onPanel && event.Kind == platform.Scroll:
		d.inspector.Scroll(event.By.Y)
		return false
	case !onPanel && event.Kind == platform.Point && v.Resting() && v.table.Contains(event.At):
		d.picker.Point(v.window.renderer.ToField(event.At))
	}
	if pointed := event.Kind == platform.Scroll || event.Key == platform.MouseLeft; !pointed || camera.Dragging() || v.table.Contains(event.At) {
		result = camera.Handle(event)
	}
	if result == orbit.Clicked {
		event.Kind = platform.Press
	}
	if result != orbit.Used {
		v.bar.Handle(event)
	}
	return false
}

func (v *Viewer) draw(renderer *render.Renderer, c *canvas.Canvas, blend float64) {
	w := v.window
	v.table, _ = transport.Split(c)
	view := render.View{Area: v.table, Camera: w.orbit.Pose(), Still: v.Resting(), Prompts: hud.Prompts{Serve: "Waiting to serve"}}
	if w.debug.showing() {
		w.drawDebug(c, v.table, view, v.Resting())
		view.Area.W -= w.debug.panel.W
	} else {
		renderer.DrawGame(blend, view)
	}
	w.orbit.Draw(c, view.Area, w.menu.Device, false)
	v.bar.Draw(c)
}
