//go:build cgo || js

package scene

import (
	"time"

	"carom/scene/internal/device/platform"
	"carom/scene/internal/render"
	"carom/scene/internal/transport"
	"carom/scene/internal/ui/canvas"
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

// Closed reports whether the player has asked to leave.
func (v *Viewer) Closed() bool { return v.bar.Closed() }

// handle gives the pointer to the camera over the table, and to the bar below it. A click on the table is the bar's too.
// It leaves every event to the shortcuts, as none of these keys is among theirs.
func (v *Viewer) handle(event platform.Event) bool {
	result, camera := orbit.Unused, v.window.orbit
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
	renderer.DrawGame(blend, render.View{Area: v.table, Camera: w.orbit.Pose(), Still: v.Resting(), ServePrompt: "Waiting to serve"})
	w.orbit.Draw(c, v.table, w.menu.Device, false)
	v.bar.Draw(c)
}
