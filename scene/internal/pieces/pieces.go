// Package pieces draws all that moves over the table: balls, the paddle, hazards, pickups, shots and the shield.
//
// Each is projected here and drawn on the canvas, whose shaders light spheres and capsules and give them smooth edges
// at the cost of only the few pixels that they cover.
package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// Table is a canvas seen as the table, at one moment.
type Table struct {
	*canvas.Canvas
	Camera camera.Camera
	Look   *theme.Look
	// Now is the time in seconds on a clock that stops during a pause.
	Now float64
	// Lavish adds the wide glows, which cost many pixels.
	Lavish bool
}

// Place returns the pixel of a point at the height of play, and the pixels that a unit spans there.
func (t *Table) Place(at geom.Vec) (pixel canvas.Point, unit float64) {
	return t.Camera.Project(at, camera.PlayHeight), t.Camera.Scale(at, camera.PlayHeight)
}

// TopOf returns the top face of the brick that has its centre at a point.
func (t *Table) TopOf(centre geom.Vec) canvas.Rect {
	project := func(x, y float64) canvas.Point { return t.Camera.Project(centre.Add(geom.V(x, y)), camera.BrickHeight) }
	half := model.BrickHalf
	return canvas.Around(project(0, 0), 2*(project(half.X, 0).X-project(0, 0).X), project(0, -half.Y).Y-project(0, half.Y).Y)
}

// Pulse swings between 0 and 1 at a rate in hertz, or stays at a half with reduced motion.
func (t *Table) Pulse(rate float64) float64 {
	if t.Look.Access.ReducedMotion {
		return 0.5
	}
	return 0.5 + 0.5*math.Sin(2*math.Pi*rate*t.Now)
}

// cycle runs from 0 to 1 again and again, from a phase. With reduced motion it stays there.
func (t *Table) cycle(rate, phase float64) float64 {
	if !t.Look.Access.ReducedMotion {
		phase += rate * t.Now
	}
	return phase - math.Floor(phase)
}

// DrawBelow draws what lies under the effects: shadows, and marks on the table and the bricks.
func (t *Table) DrawBelow(f *frame.Frame) {
	t.shadows(f)
	t.marks(f)
	t.shield(f)
	t.aim(f)
}

// DrawAbove draws the pieces, with the balls last, so that nothing ever hides one. Squash, from -1 to 1, flexes the paddle.
func (t *Table) DrawAbove(f *frame.Frame, squash float64) {
	for _, pickup := range f.Pickups {
		t.pickup(pickup)
	}
	for _, shot := range f.Shots {
		t.shot(shot)
	}
	for _, hazard := range f.Hazards {
		t.hazard(hazard)
	}
	t.paddle(f, squash)
	t.balls(f.Balls)
}

func (t *Table) shadows(f *frame.Frame) {
	const height = 0.42 // a little under that of play, to keep each shadow touching its caster
	cast := func(from, to geom.Vec, radius, strength float64) {
		offset, unit := model.ToLamp.Scale(-height), t.Camera.Scale(from, 0)
		t.Shadow(t.Camera.Project(from.Add(offset), 0), t.Camera.Project(to.Add(offset), 0), 2*radius*unit, 0.45*unit, strength)
	}
	if from, to := ends(&f.Paddle, 1); f.Paddle.Scale > 0 {
		cast(from, to, 1.1*frame.PaddleRadius*f.Paddle.Scale, 0.6)
	}
	for _, ball := range f.Balls {
		cast(ball.Position, ball.Position, ball.Radius, 0.55)
	}
	for _, hazard := range f.Hazards {
		cast(hazard.Position, hazard.Position, hazard.Radius, 0.45)
	}
	for _, pickup := range f.Pickups {
		cast(pickup.Position, pickup.Position, tokenRadius, 0.45)
	}
}

// sinking returns 1 for a thing on the table, and less as it goes down the drain.
func sinking(at geom.Vec) float64 { return geom.Clamp(1+(at.Y+levels.FieldHeight/2)/1.2, 0, 1) }

// finish returns the theme's picture for one type of a class, if it has one.
func (t *Table) finish(class theme.Class, id int) canvas.Finish {
	finish := canvas.Finish{Filter: colour.White}
	if surface := t.Look.Pack.Variant(class, id).Surface; surface != nil {
		finish.Picture = surface.Swatch()
	}
	return finish
}
