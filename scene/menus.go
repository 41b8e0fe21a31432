//go:build cgo || js

package scene

import (
	"image"

	"carom/levels"
	"carom/scene/internal/canvas"
	"carom/scene/internal/menu"
	"carom/scene/internal/sound"
)

// OpenPage opens a page over any others.
func (w *Window) OpenPage(page Page) {
	w.menu.Push(page)
	w.settle()
}

// ClosePages closes every page.
func (w *Window) ClosePages() {
	w.menu.Clear()
	w.settle()
}

// Page returns the page that shows, or nil.
func (w *Window) Page() Page { return w.menu.Top() }

// settle carries through whatever a page or a shortcut has just changed.
func (w *Window) settle() {
	if w.settings != w.applied {
		w.apply()
	}
	if page := w.menu.Top(); page != w.page {
		w.page, w.stale = page, true
		w.hand.Drop()
		title := windowTitle
		if page != nil && page.Name() != "" {
			title += ": " + page.Name()
		}
		w.surface.SetTitle(title)
	}
	w.surface.Capture(w.role == Steering && w.page == nil)
}

type message struct {
	text    string
	problem bool
}

// Toast shows a short message for a few seconds. It may be called from any goroutine.
func (w *Window) Toast(text string) { w.post(message{text, false}) }

// Report is [Window.Toast] for something that went wrong.
func (w *Window) Report(err error) { w.post(message{err.Error(), true}) }

// Pin shows a problem above the toasts until it is replaced. Empty text takes it away.
func (w *Window) Pin(problem string) { w.toasts.Pin(problem) }

func (w *Window) post(m message) {
	select {
	case w.messages <- m:
	default: // more than anyone could read
	}
}

// menuHost lends the window to its menu.
type menuHost struct{ *Window }

func (h menuHost) Scratch() *canvas.Canvas { return h.renderer.Begin(h.surface.Size()) }

func (h menuHost) Picture(level *levels.Level, width, height int) image.Image {
	return h.renderer.LevelPicture(level, width, height)
}

var menuCues = [...]sound.Cue{menu.Moved: sound.MenuMove, menu.Chosen: sound.MenuChoose, menu.WentBack: sound.MenuBack, menu.Refused: sound.Beep}

func (h menuHost) Play(cue menu.Cue) { h.sound.Play(menuCues[cue]) }
