package pieces

import (
	"carom/ecs/frame"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

var lamplight = colour.Hex(0xffe2a8)

// BallLight returns the colour of a ball's glow and trail.
func (t *Table) BallLight(ball *frame.Ball) colour.Colour {
	switch {
	case t.powers.overdriven:
		return t.effectColour(frame.Overdrive)
	case ball.Hurried:
		return colour.White
	case ball.Pace > 0 && ball.Pace < 1:
		return t.effectColour(frame.Slowed)
	case t.powers.heavy:
		return t.effectColour(frame.HeavyBall)
	}
	return lamplight
}

// BallCentre returns where a ball's centre is in space.
func BallCentre(ball *frame.Ball) model.Vec3 {
	return model.Over(ball.Position, ball.Radius-PitDrop(ball.Position))
}

// Ball draws a ball that has rolled to a rotation, in its pool of light. It is one of so many.
func (t *Table) Ball(ball *frame.Ball, rolled model.Rotation, balls int) {
	const crowd = 12 // more balls than this would wash the table out
	centre, light := BallCentre(ball), t.BallLight(ball)
	if t.WideGlows && balls <= crowd && ball.Position.Y > model.Lip {
		t.OnCloth(model.Pool(3.4), ball.Position, light.Light().Alpha(0.08))
	}
	t.Glow(centre, ball.Radius+0.35, light.Alpha(0.22))
	if t.powers.overdriven {
		t.Glow(centre, ball.Radius+0.9, light.Alpha(0.6))
	}
	if t.powers.armed {
		t.fuse(centre, ball.Radius)
	}
	if t.powers.heavy { // steel, in a bright ring so that it is as easy to follow as ivory
		shell := steel
		shell.Colour, shell.Gloss = colour.Hex(0x77859a), 1
		t.Shape(model.Sphere, model.At(centre).Scaled(1.2*ball.Radius), shell)
		t.Flat(model.Soft{Radius: 1.2*ball.Radius + 0.08, Stroke: 0.1}, model.At(centre), colour.White)
	}
	t.Sphere(centre, ball.Radius, rolled, 1)
	if balls <= crowd {
		t.swirl(ball, centre)
	}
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
