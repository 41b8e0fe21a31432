package effects

import (
	"math"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
)

// Debris is decoration, and moves up and down, which nothing in the flat physics world can. These constants are all its physics.
const (
	gravity = 46.0 // u/s²
	// A bounce on the cloth keeps these shares of the speed upwards and along.
	bounciness, slide = 0.45, 0.55
	bounces           = 4
)

// shatter breaks a brick into pieces that start where they stood in it, and fly off with a blow.
func (e *Effects) shatter(b *pieces.Brick, blow geom.Vec, tint colour.Colour) {
	const mostPieces, pieceArea = 14, 0.5
	middle, area := b.Middle(), b.Shape.Area()
	count := int(geom.Clamp(math.Round(area/pieceArea), 2, mostPieces))
	for i := range count {
		at := b.At.Add(pieceOf(b.Shape, (float64(i)+0.5)/float64(count)).Rotate(b.Angle))
		e.add(particle{
			kind: shard, life: e.between(0.95, 1.3), at: at, z: 0.7 * model.Height(b.Motion),
			velocity: at.Sub(middle).WithLen(e.between(2, 5.5)).Rotate(e.between(-0.6, 0.6)).Add(blow), rise: e.between(7, 13),
			size: min(math.Sqrt(area/float64(count)), 1.2) * e.between(0.75, 1), angle: b.Angle, spin: e.between(6, 14), colour: tint,
		})
	}
	e.spray(6, math.Pi, 0.7, particle{kind: shard, life: 0.9, at: middle, velocity: up.Scale(9), rise: 13, size: 0.24, colour: tint})
}

// pieceOf returns a place inside a shape. As a share goes from 0 to 1, it goes once along or round it.
func pieceOf(shape levels.Shape, share float64) geom.Vec {
	if shape.Kind == levels.ArcShape {
		return geom.Heading(geom.Radians(shape.From + (shape.To-shape.From)*share)).Scale(shape.Radius)
	}
	far := shape.Middle().Add(geom.Heading(2 * math.Pi * share).Scale(shape.Reach()))
	distance, normal := shape.Distance(far)
	return shape.Middle().Lerp(far.Sub(normal.Scale(distance)), 0.62)
}

// bounce returns how high something is that started at a height, with a speed upwards, and the seconds for which it
// would have gone at its first speed to come as far along.
func bounce(height, rise, age float64) (z, travelled float64) {
	speed := 1.0
	for range bounces {
		landing := math.Sqrt(rise*rise + 2*gravity*height)
		flight := (rise + landing) / gravity
		if age < flight {
			return height + rise*age - gravity*age*age/2, travelled + speed*age
		}
		age, travelled = age-flight, travelled+speed*flight
		height, rise, speed = 0, bounciness*landing, slide*speed
	}
	return 0, travelled
}

// insideCushions folds a path that would leave the field at a side or the far end back into it.
func insideCushions(at geom.Vec, radius float64) geom.Vec {
	fold := func(x, limit float64) float64 { return x - 2*max(x-limit, 0) }
	right, top := levels.FieldWidth/2-radius, levels.FieldHeight/2-radius
	return geom.V(-fold(-fold(at.X, right), right), fold(at.Y, top))
}

func (p *particle) drawShard(t *pieces.Table, age float64) {
	const shrinkSeconds = 0.3
	size := p.size * min(1, (p.life-age)/shrinkSeconds)
	z, travelled := bounce(max(p.z-p.size/2, 0), p.rise, age)
	at := insideCushions(p.at.Add(p.velocity.Scale(travelled)), size/2)
	z += size/2 - pieces.PitDrop(at)
	at.Y = max(at.Y, model.PitFront+size/2)
	tumble := model.Over(geom.Heading(p.velocity.Angle()+math.Pi/2+math.Sin(p.spin)), 0)
	// It flares as it breaks, and then dulls, so that it passes for neither a brick nor a ball.
	paint := model.Paint{Material: model.Material{Shading: model.Enamel}, Colour: p.colour.Shade(1 - 0.25*age/p.life), Gloss: 0.6, Glow: max(0.35, 1.35-5*age)}
	t.Solid(model.Shard, model.At(model.Over(at, z)).Scaled(size).Turned(p.angle).Tipped(tumble, p.spin*travelled), paint)
}
