//go:build cgo || js

package scene

import (
	"image"

	"carom/levels"
	"carom/scene/internal/menu"
	"carom/scene/internal/sound"
	"carom/scene/internal/ui/canvas"
)

// OpenPage opens a page over any others.
func (w *Window) OpenPage(page Page) {
	w.menu.Push(page)
	w.applyChanges()
}

// ClosePage closes the page that shows.
func (w *Window) ClosePage() {
	w.menu.Pop()
	w.applyChanges()
}

// ClosePages closes every page.
func (w *Window) ClosePages() {
	w.menu.Clear()
	w.applyChanges()
}

// Page returns the page that shows, or nil.
func (w *Window) Page() Page { return w.menu.Top() }

// IgnoreServes keeps a run of presses of the serve button, until it has a gap, from working a page that opens unasked.
func (w *Window) IgnoreServes() { w.serveGuard.Raise() }

// applyChanges puts into effect the settings and the page that have just been chosen.
func (w *Window) applyChanges() {
	if w.settings != w.applied {
		w.apply()
	}
	if page := w.menu.Top(); page != w.page {
		w.page = page
		if _, interlude := page.(*menu.Interlude); interlude {
			w.circledSeconds = 0
		}
		w.toasts.DropRead()
		w.stopLooking()
		w.hand.Drop()
		title := windowTitle
		if page != nil && page.Name() != "" {
			title += ": " + page.Name()
		}
		w.surface.SetTitle(title)
	}
	w.surface.SetPointer(w.pointerMode())
}

// menuHost is the window as a [menu.Host].
type menuHost struct{ *Window }

func (h menuHost) Scratch() *canvas.Canvas { return h.begin() }

func (h menuHost) Picture(level *levels.Level, width, height int) image.Image {
	return h.renderer.LevelPicture(level, width, height)
}

// menuSounds has each medal ring a step above the last.
var menuSounds = [...]struct {
	cue  sound.Cue
	step int
}{
	menu.Moved: {cue: sound.MenuMove}, menu.Chosen: {cue: sound.MenuChoose}, menu.WentBack: {cue: sound.MenuBack}, menu.Refused: {cue: sound.Beep},
	menu.BronzeWon: {sound.Medal, 0}, menu.SilverWon: {sound.Medal, 1}, menu.GoldWon: {sound.Medal, 3},
	menu.ChapterOpened: {cue: sound.ChapterOpen}, menu.ChapterClosed: {cue: sound.ChapterClose},
}

func (h menuHost) Play(cue menu.Cue) { h.sound.Play(menuSounds[cue].cue, menuSounds[cue].step) }
