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
	size, offscreen := image.Pt(max(width, 1), max(height, 1)), &r.offscreen
	offscreen.camera.FitTable(size, canvas.Rect{W: float64(size.X), H: float64(size.Y)}, camera.Plan)
	look := r.pack.Look(level.Number, level.Presentation, r.options.Accessibility)
	shot := offscreen.begin(&look, 0, true)
	layOut(level, &offscreen.table)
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
	t.Paddle(f, 0)
	t.Ball(&frame.Ball{Position: level.BallStart(), Radius: frame.BallRadius}, model.Unturned, 1)
}

// startOf returns a level as its file gives it, as a frame with no ball.
func startOf(level *levels.Level) *frame.Frame {
	layout := level.Layout()
	f := &frame.Frame{Paddle: frame.Paddle{Position: level.PaddleStart(), Length: frame.PaddleLength, Scale: 1}}
	for cell := range levels.Cells() {
		f.Bricks[cell.Row][cell.Column].Kind = layout.Grid.At(cell).Kind().Brick
	}
	for _, reward := range level.Rewards {
		if reward.Cell.Inside() {
			f.Bricks[reward.Cell.Row][reward.Cell.Column].Reward = reward.Pickup
		}
	}
	for _, cell := range level.Burns {
		if cell.Inside() {
			f.Bricks[cell.Row][cell.Column].Burnable = true
		}
	}

	id := func(body int) frame.ID { return frame.ID(body - levels.Table) }
	for i, body := range layout.Bodies {
		f.Bodies = append(f.Bodies, frame.Body{ID: id(i), Motion: body.Motion, Position: body.Position, Angle: body.Angle})
		for _, brick := range body.Bricks {
			f.BodyBricks = append(f.BodyBricks, frame.BodyBrick{
				ID: frame.ID(len(f.BodyBricks) + 1), Body: id(i), Brick: frame.Brick{Kind: brick.Kind, Reward: brick.Reward, Burnable: brick.Burns},
				Shape: brick.Shape, Offset: brick.Offset, Angle: brick.Angle, Colour: brick.Colour, Row: body.Row(&brick),
				Core: frame.Core{Hits: brick.Hits, Full: brick.Hits, Weakness: brick.Weakness, Proof: brick.Proof},
			})
		}
		for stop := 1; stop < len(body.Route); stop++ {
			f.Rails = append(f.Rails, frame.Rail{From: body.Route[stop-1], To: body.Route[stop]})
		}
	}
	for _, j := range layout.Joints {
		f.Joints = append(f.Joints, frame.Joint{Kind: j.Kind, A: id(j.A), B: id(j.B), OnA: j.OnA, OnB: j.OnB, Length: j.Length, From: j.From, To: j.To})
	}
	for _, pocket := range level.Pockets {
		f.Pockets = append(f.Pockets, frame.Pocket{Position: pocket.At, Radius: pocket.Radius})
	}
	return f
}
