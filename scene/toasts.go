//go:build cgo || js

package scene

import (
	"carom/scene/internal/ui/canvas"
)

type message struct {
	text    string
	problem bool
}

// Toast shows a short message for a few seconds. It may be called from any goroutine.
func (w *Window) Toast(text string) { w.post(message{text, false}) }

// Report is [Window.Toast] for something that went wrong.
func (w *Window) Report(err error) { w.post(message{err.Error(), true}) }

// warn is [Window.Report] for a fault that belongs in the program's log too.
func (w *Window) warn(err error) {
	w.options.Warn(err)
	w.Report(err)
}

// Pin shows a problem above the toasts until it is replaced. Empty text takes it away.
func (w *Window) Pin(problem string) { w.toasts.Pin(problem) }

func (w *Window) post(m message) {
	select {
	case w.messages <- m:
	default: // more than anyone could read
	}
}

// takeMessages turns what has been posted into toasts.
func (w *Window) takeMessages() {
	for len(w.messages) > 0 {
		m := <-w.messages
		w.toasts.Add(m.text, m.problem)
	}
}

// drawToasts keeps them high, away from the paddle. In a game they start over the table's far rail, clear of the
// scoreboard and, if it can be, of the bricks.
func (w *Window) drawToasts(c *canvas.Canvas) {
	area := c.Bounds().Inset(12 * c.Unit())
	if w.page == nil && w.tool == nil || w.debug.showing() && w.hiddenPause() != nil {
		area = w.renderer.FreeTable()
	}
	w.toasts.Draw(c, area)
}
