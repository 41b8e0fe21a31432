//go:build cgo || js

package scene

import (
	"carom/levels"
	"carom/scene/internal/menu"
	"carom/scene/internal/render"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/world/camera"
)

// Draw shows the game a fraction blend of the way from the last Frame but one to the last, and any page over it.
// Unless the game is moving it draws only if something has changed, and it reports whether it drew.
func (w *Window) Draw(blend float64, moving bool) bool {
	w.stale = w.renderer.SetTheme(w.theme.Pack()) || w.stale
	w.takeMessages()
	wanted := moving || w.stale || w.screenshotDue || w.menu.Stale() && w.hiddenPause() == nil || w.toasts.Stale()
	if !wanted || w.surface.Minimised() {
		return false
	}
	w.stale = false

	w.menu.LayOut()
	c := w.begin()
	view := w.view(c)
	view.Still = !moving
	switch backdrop, _ := menu.BackdropOf(w.page); {
	case w.tool != nil:
		w.tool.draw(w.renderer, c, blend)
	case backdrop == menu.BareCloth:
		w.drawCloth(c, view.Dim)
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
		hud.LevelJump(c, number)
	}
	w.drawToasts(c)
	w.renderer.End()

	if w.screenshotDue {
		w.screenshotDue = false
		w.options.Screenshot(w.renderer.Pixels())
	}
	w.surface.Swap()
	return true
}

// view says how the game is shown behind the page that is open, if any.
func (w *Window) view(c *canvas.Canvas) render.View {
	backdrop, dim := menu.BackdropOf(w.page)
	view := render.View{Camera: w.orbit.Pose(), Dim: dim}
	switch {
	case backdrop == menu.CirclingTable:
		view.HideHUD, view.Area, view.Camera = true, menu.TableArea(w.page, c), camera.Pose{}
		if !w.settings.Accessibility.ReducedMotion {
			view.Camera = camera.Circling(w.circledSeconds)
		}
	case w.looking:
		view.HideHUD, view.Dim = true, 0
	case w.page == nil && w.role == Steering:
		view.Prompts = w.prompts[w.menu.Device]
	}
	return view
}

// drawCloth fills the window with the table's bare cloth, seen from so near that the rails are out of sight.
func (w *Window) drawCloth(c *canvas.Canvas, dim float64) {
	w.cloth.Grid[levels.Rows-1][0], w.cloth.Grid[0][0] = levels.PaddleMarker, levels.BallMarker // out of sight too
	window := c.Bounds()
	width := 1.4 * max(window.W, window.H*4/3)
	w.renderer.DrawLevel(&w.cloth, render.View{Dim: dim, Area: canvas.Around(window.Centre(), width, width), Still: true})
}
