package pieces

import (
	"math"
	"slices"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

var lamplight = colour.Hex(0xffe2a8)

// BallLight returns the colour of a ball's glow and trail.
func (t *Table) BallLight(ball *frame.Ball) colour.Colour {
	if ball.Pace > 0 && ball.Pace < 1 {
		return art.EffectBadge(frame.Slowed, t.Look.Access).Colour
	}
	return lamplight
}

// BallCentre returns where a ball's centre is in space.
func BallCentre(ball *frame.Ball) model.Vec3 {
	return model.Over(ball.Position, ball.Radius-Sunk(ball.Position))
}

// Ball draws a ball that has rolled to a rotation, in its pool of light. It is one of so many.
func (t *Table) Ball(ball *frame.Ball, rolled model.Rotation, balls int) {
	const crowd = 12 // more balls than this would wash the table out
	centre, light := BallCentre(ball), t.BallLight(ball)
	if t.WideGlows && balls <= crowd && ball.Position.Y > model.Lip {
		t.OnCloth(model.Pool(3.4), ball.Position, light.Light().Alpha(0.08))
	}
	t.Glow(centre, ball.Radius+0.35, light.Alpha(0.22))
	t.Sphere(centre, ball.Radius, rolled, 1)
}

// Sphere draws a ball alone, with a share of its light.
func (t *Table) Sphere(centre model.Vec3, radius float64, rolled model.Rotation, light float64) {
	const rim = 0.035 // which the smoothing of its outline takes off again
	paint := polished(colour.Hex(0xfff9e8).Shade(light), 0.72)
	paint.Shading, paint.Surface, paint.Gloss = model.Ball, t.Look.Pack.Variant(theme.Ball, 0).Surface, light
	place := model.At(centre).Scaled(radius + rim)
	place.Rotation = rolled
	t.Shape(model.Sphere, place, paint)
	t.RoundShadow(centre, centre, radius)
}

// Aim draws the line that a held ball will take, as far as the first brick in its way.
func (t *Table) Aim(f *frame.Frame) {
	const spacing, dots = 0.62, 16
	for i := range f.Balls {
		ball := &f.Balls[i]
		if !ball.Held || f.Aim == (geom.Vec{}) {
			continue
		}
		level := func(at geom.Vec) model.Placement { return model.At(model.Over(at, ball.Radius)) }
		t.Flat(model.Soft{Radius: ball.Radius + 0.3 + 0.1*t.Pulse(1), Stroke: 0.06}, level(ball.Position), art.Ivory.Alpha(0.5))
		for dot := range dots {
			along := float64(dot) + t.cycle(1.6, 0.5)
			point := ball.Position.Add(f.Aim.Scale(ball.Radius + 0.45 + along*spacing))
			if !levels.CellAt(point).Inside() || slices.ContainsFunc(t.Bricks, func(b Brick) bool { return b.gap(point, 0) < 0 }) {
				break
			}
			t.Flat(model.Soft{Radius: 0.1}, level(point), art.Ivory.Alpha(0.9*min(2*along, 1)*math.Sqrt(1-along/dots)))
		}
	}
}
