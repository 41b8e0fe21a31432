//go:build cgo || js

package scene

import (
	"time"

	"carom/scene/internal/device/platform"
	"carom/scene/internal/render"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/replaybar"
)

// Mark is a notable moment of a recording, shown on the viewer's bar.
type Mark = replaybar.Mark

// The kinds of [Mark].
const (
	NewLevelMark = replaybar.NewLevel
	LostLifeMark = replaybar.LostLife
	RetunedMark  = replaybar.Retuned
)

// Viewer is the controls for watching a recording. It says where to be, and is shown frames through [Window.Observe].
type Viewer struct {
	window *Window
	bar    *replaybar.Bar
}

// OpenViewer gives the window over to a recording of that many moments. The note, if any, is a warning about it.
func (w *Window) OpenViewer(moments int, marks []Mark, note string) *Viewer {
	v := &Viewer{window: w, bar: replaybar.New(moments)}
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

// handle leaves every event to the shortcuts too, as the bar's keys are not among theirs.
func (v *Viewer) handle(event platform.Event) bool {
	v.bar.Handle(event)
	return false
}

func (v *Viewer) draw(renderer *render.Renderer, c *canvas.Canvas, blend float64) {
	area, _ := replaybar.Split(c)
	renderer.DrawGame(blend, render.View{Area: area, Photo: v.Resting(), ServePrompt: "Waiting to serve"})
	v.bar.Draw(c)
}
