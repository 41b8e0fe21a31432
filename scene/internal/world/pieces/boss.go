package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// mostPips is how many marks stand round a core for its hits. One with more hits has several to a mark.
const mostPips = 24

// core draws a core's eye, which watches the ball and reddens with its wounds, inside a ring of its hits. It is
// steel while only its weakness hurts it.
func (t *Table) core(b *Brick, top model.Placement) {
	depth, _ := b.Shape.Distance(b.Shape.Middle())
	room, left := geom.Clamp(-depth, 0.6, 3)*(1-b.Shrink), float64(b.Core.Hits)/float64(b.Core.Full)
	face, danger := model.At(top.At), art.Danger(t.Look.Access)
	pips := min(b.Core.Full, mostPips)
	for pip := range pips {
		at, tint := geom.Heading(math.Pi/2-2*math.Pi*float64(pip)/float64(pips)).Scale(0.78*room), colour.Black.Alpha(0.6)
		if float64(pip) < left*float64(pips) {
			tint = art.Ivory
		}
		t.Flat(model.Soft{Radius: min(0.11, 1.9/float64(pips)) * room}, face.Moved(at.X, at.Y, 0.03), tint)
	}

	radius, white := 0.62*room, art.Ivory.Mix(danger, 0.45*(1-left))
	if b.Core.Proof {
		white = colour.Hex(0x77828e)
	}
	t.Shape(model.Sphere, face.Stretched(radius, radius, 0.55*radius), polished(white, 0.35+b.Flash))
	gaze := t.gazeTarget.Sub(b.Middle()).WithLen(0.3 * radius)
	iris := face.Moved(gaze.X, gaze.Y, 0.4*radius)
	t.Shape(model.Sphere, iris.Stretched(0.55*radius, 0.55*radius, 0.22*radius), polished(art.Brass.Mix(danger, 1-left), 0.8+0.2*t.pulse(3-2*left)))
	t.Shape(model.Bead, iris.Moved(0.3*gaze.X, 0.3*gaze.Y, 0.16*radius).Stretched(0.26*radius, 0.3*radius, 0.12*radius), enamel(colour.Hex(0x0c0808), 0))
}

// WindUps draws each throw that is coming: a spark that swells on the thrower, a lane that fills towards the place
// aimed at, and a ring that closes on that place.
func (t *Table) WindUps(f *frame.Frame) {
	danger := art.Danger(t.Look.Access)
	for _, windUp := range f.WindUps {
		thrower := f.BodyBrick(windUp.Brick)
		if thrower == nil {
			continue
		}
		from, done := f.Middle(thrower), geom.Clamp(windUp.Progress, 0, 1)
		shown := min(1, 0.3+5*done)
		t.LineOnCloth(from, windUp.Target, 1, 0.12, danger.Alpha(0.12*shown), danger.Alpha(0.34*shown))
		t.LineOnCloth(from, from.Lerp(windUp.Target, done), 0.2, 0, danger.Alpha(0.3), danger.Mix(colour.White, 0.35))
		t.OnCloth(model.Soft{Radius: 0.55}, windUp.Target, danger.Alpha(0.7*shown))
		t.OnCloth(model.Soft{Radius: 0.9 + 1.8*(1-done), Stroke: 0.16}, windUp.Target, danger.Mix(colour.White, 0.3).Alpha(shown))
		spark := model.Over(from, model.BrickHeight+0.6)
		t.Glow(spark, 0.8+1.6*done, danger.Alpha(0.5+0.3*t.pulse(5)))
		t.Shape(model.Caltrop, model.At(spark).Scaled(0.65*done).Turned(9*t.idleTime()), enamel(danger.Mix(art.Fire, 0.3), 0.9))
	}
}
