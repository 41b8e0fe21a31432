//go:build cgo || js

package render

import (
	"image"

	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
)

// warmUp draws a tiny picture with all that play and the menus use. Drivers finish compiling a shader only when it first
// draws, and for each way that its textures are read, which in software would stall a frame for a tenth of a second.
func (r *Renderer) warmUp() {
	const side = 16
	r.Photograph(side, side, func(c *canvas.Canvas) {
		r.offscreen.camera.FitTable(r.window.Size, c.Bounds(), r.Home())
		look := r.pack.Look(0, levels.Presentation{}, r.options.Accessibility)
		for _, detail := range [...]model.Detail{model.Far, model.Near} {
			shot, t := r.offscreen.begin(&look, 0, detail == model.Near), &r.offscreen.table
			t.Detail = detail
			t.Bricks = append(t.Bricks, pieces.Brick{Brick: frame.Brick{Kind: levels.Plain}, Shape: model.Cell})
			t.DrawBricks()
			t.Ball(&frame.Ball{Radius: frame.BallRadius}, model.Unturned, 1)
			r.graph.Draw(&r.window, &shot)
		}
		c.Brick(c.Bounds(), levels.Plain, 1)
		c.Brick(c.Bounds(), levels.BallMarker, 1)
		c.Image(c.Bounds(), image.NewRGBA(image.Rect(0, 0, side, side)))
	})
}
