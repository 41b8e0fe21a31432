//go:build cgo || js

package scene

import (
	"carom/levels"
	"carom/scene/internal/menu"
	"carom/scene/internal/render"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
)

// How far the game is darkened behind an overlay, behind the larger pages, and behind a chapter's cards.
const overlayDim, sheetDim, recapDim = 0.5, 0.55, 0.68

// Draw shows the game a fraction blend of the way from the last Frame but one to the last, and any page over it.
// Unless the game is moving it draws only if something has changed, and it reports whether it drew.
func (w *Window) Draw(blend float64, moving bool) bool {
	w.stale = w.renderer.SetTheme(w.theme.Pack()) || w.stale
	w.takeMessages()
	wanted := moving || w.stale || w.shooting || w.menu.Stale() && w.hiddenPause() == nil || w.toasts.Stale()
	if !wanted || w.surface.Minimised() {
		return false
	}
	w.stale = false

	w.menu.LayOut()
	c := w.begin()
	view := w.view(c)
	view.Still = !moving
	switch {
	case w.tool != nil:
		w.tool.draw(w.renderer, c, blend)
	case w.underSheet():
		w.drawCloth(c)
	case w.debug.showing():
		w.drawDebug(c, c.Bounds(), view, w.hiddenPause() != nil)
	default:
		w.renderer.DrawGame(blend, view)
	}
	if w.looking {
		w.orbit.Draw(c, c.Bounds(), w.menu.Device, true)
	} else if w.hiddenPause() == nil {
		w.menu.Draw(c)
	}
	if number, typing := w.hand.Typed(); typing {
		menu.DrawJump(c, number)
	}
	w.drawToasts(c)
	w.renderer.End()

	if w.shooting {
		w.shooting = false
		w.options.Screenshot(w.renderer.Pixels())
	}
	w.surface.Swap()
	return true
}

func (w *Window) view(c *canvas.Canvas) render.View {
	view := render.View{Camera: w.orbit.Pose()}
	switch page := w.page.(type) {
	case nil:
		if w.role == Steering {
			view.ServePrompt, view.AdriftPrompt = w.prompts[w.menu.Device], w.adriftPrompts[w.menu.Device]
		}
	case *menu.Title:
		view.HideHUD, view.Area, view.Camera = true, menu.TitleTable(c), w.circling()
	case *menu.Interlude:
		if view.HideHUD, view.Area, view.Camera = true, page.Table(c), w.circling(); len(page.Cards) > 0 {
			view.Dim = recapDim
		}
	default:
		if view.HideHUD = w.looking; !w.looking {
			view.Dim = overlayDim
		}
	}
	return view
}

// circling returns the pose behind the title and an interlude.
func (w *Window) circling() camera.Pose {
	if w.settings.Accessibility.ReducedMotion {
		return camera.Pose{}
	}
	return camera.Circling(w.circled)
}

// underSheet reports whether one of the larger pages is open, which hide the game.
func (w *Window) underSheet() bool {
	switch w.page.(type) {
	case nil, *menu.Title, *menu.Dialog, *menu.Result, *menu.Interlude:
		return false
	}
	return true
}

// drawCloth fills the window with the table's bare cloth, seen from so near that the rails are out of sight.
func (w *Window) drawCloth(c *canvas.Canvas) {
	w.cloth.Grid[levels.Rows-1][0], w.cloth.Grid[0][0] = levels.PaddleMarker, levels.BallMarker // out of sight too
	window := c.Bounds()
	width := 1.4 * max(window.W, window.H*4/3)
	w.renderer.DrawLevel(&w.cloth, render.View{Dim: sheetDim, Area: canvas.Around(window.Centre(), width, width), Still: true})
}
