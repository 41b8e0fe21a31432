//go:build cgo || js

package render

import (
	"image"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/effects"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
	"carom/scene/internal/world/theme"
)

// DrawLevel draws a level as its file gives it, with no game and no HUD: the bricks, the rewards and burnable bricks
// that it places, and the ball and paddle where they start. The level may change between frames.
func (r *Renderer) DrawLevel(level *levels.Level, view View) {
	r.beginPlan(r.lookOf(level.Number, level.Presentation), 0, view)
	layOut(level, &r.table)
}

// DrawInPlan is [Renderer.DrawGame] as [Renderer.DrawLevel] sees the table: with the same camera, and no HUD.
func (r *Renderer) DrawInPlan(blend float64, view View) {
	f := &r.blended
	pieces.Blend(f, &r.previous, &r.latest, blend)
	r.beginPlan(r.lookOf(f.Level.Number, f.Level.Presentation), r.clock.at(blend), view)
	r.fillTable(f, effects.DropInSeconds)
}

func (r *Renderer) beginPlan(look *theme.Look, now float64, view View) {
	pose := camera.Plan
	if r.options.Tilted {
		pose = camera.Tilted
	}
	r.camera.FitTable(r.window.Size, r.area(view).Inset(4*r.canvas.Unit()), pose)
	r.shot = r.begin(look, now, r.features().smooth)
	r.shot.Brightness = 1 - geom.Clamp(view.Dim, 0, 1)
}

// LevelPicture returns a picture of a level's table from above, which fills it best at a shape of 5 to 4.
// It may be called at any time, and costs about as much as a frame of twice its size: keep the result.
func (r *Renderer) LevelPicture(level *levels.Level, width, height int) *image.RGBA {
	size, aside := image.Pt(max(width, 1), max(height, 1)), &r.aside
	aside.camera.FitTable(size, canvas.Rect{W: float64(size.X), H: float64(size.Y)}, camera.Plan)
	look := r.pack.Look(level.Number, level.Presentation, r.options.Accessibility)
	shot := aside.begin(&look, 0, true)
	layOut(level, &aside.table)
	r.miniature = r.device.Resized(r.miniature, size)
	r.graph.Draw(r.miniature, &shot)
	return r.miniature.Pixels()
}

// layOut fills a table with a level as it starts.
func layOut(level *levels.Level, t *pieces.Table) {
	f := startOf(level)
	t.ListBricks(f)
	t.DrawBricks()
	t.Machinery(f)
	t.Cue(f, 0)
	t.Ball(&frame.Ball{Position: level.BallStart(), Radius: frame.BallRadius}, model.Unturned, 1)
}
