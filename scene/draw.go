//go:build cgo || js

package scene

import (
	"carom/scene/internal/canvas"
	"carom/scene/internal/menu"
	"carom/scene/internal/render"
)

// How far the game is darkened behind an overlay, and behind the larger pages.
const overlayDim, sheetDim = 0.5, 0.55

// Draw shows the game a fraction blend of the way from the last Frame but one to the last, and any page over it.
// Unless the game is moving it draws only if something has changed, and it reports whether it drew.
func (w *Window) Draw(blend float64, moving bool) bool {
	w.stale = w.renderer.SetTheme(w.theme.Pack()) || w.stale
	for len(w.messages) > 0 {
		m := <-w.messages
		w.toasts.Add(m.text, m.problem)
	}
	if w.surface.Minimised() || !(moving || w.stale || w.shooting || w.menu.Stale() && w.hiddenPause() == nil || w.toasts.Stale()) {
		return false
	}
	w.stale = false

	c := w.renderer.Begin(w.surface.Size())
	if w.tool != nil {
		w.tool.draw(w.renderer, c, blend)
	} else {
		view := w.view(c)
		view.Photo = !moving || w.shooting // no later frame will finish this one
		if w.debug.showing() {
			w.drawDebug(c, view)
		} else {
			w.renderer.DrawGame(blend, view)
		}
	}
	if w.hiddenPause() == nil {
		w.menu.Draw(c)
	}
	if number, typing := w.hand.Typed(); typing {
		menu.DrawJump(c, number)
	}
	w.toasts.Draw(c)
	w.renderer.End()

	if w.shooting {
		w.shooting = false
		w.options.Screenshot(w.renderer.Pixels())
	}
	w.surface.Swap()
	return true
}

func (w *Window) view(c *canvas.Canvas) render.View {
	switch w.page.(type) {
	case nil:
		if w.role == Steering {
			return render.View{ServePrompt: w.prompts[w.menu.Device]}
		}
		return render.View{}
	case *menu.Title:
		return render.View{HideHUD: true, Area: menu.TitleTable(c)}
	case *menu.Dialog:
		return render.View{Dim: overlayDim}
	}
	// The larger pages lie on the cloth, seen from so near that no rail peeps out from behind them.
	window := c.Bounds()
	width := 1.25 * max(window.W, window.H*4/3)
	return render.View{HideHUD: true, Dim: sheetDim, Area: canvas.Around(window.Centre(), width, width)}
}
