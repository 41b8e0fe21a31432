package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// ballPowers are the running effects that change how every ball looks.
type ballPowers struct{ heavy, armed, overdriven bool }

// Powers draws the fields of the physical pickups, and notes what they do to the balls that are drawn after it.
func (t *Table) Powers(f *frame.Frame) {
	for _, effect := range f.Effects {
		const fadeSeconds = 0.4
		strength := geom.Clamp(effect.Left/fadeSeconds, 0, 1)
		switch effect.Kind {
		case frame.HeavyBall:
			t.powers.heavy = true
		case frame.Blast:
			t.powers.armed = true
		case frame.Overdrive:
			t.powers.overdriven = true
		case frame.Tractor:
			t.tractor(&f.Paddle, strength)
		case frame.Landslide:
			t.landslide(strength)
		default:
		}
	}
}

// tractor draws arrowheads that run in towards the paddle, or out from it in another colour.
func (t *Table) tractor(p *frame.Paddle, strength float64) {
	const rays, waves, nearest, reach = 7, 3, 1.6, 6.5
	tint, way := t.effectColour(frame.Tractor), -1.0
	if p.Repels {
		tint, way = art.Fire.Mix(colour.White, 0.25), 1
	}
	for ray := range rays {
		heading := geom.Heading(p.Angle + math.Pi*(float64(ray)+0.5)/rays)
		for wave := range waves {
			along := t.cycle(0.8*way, (float64(wave)+0.5)/waves)
			at := p.Position.Add(heading.Scale(nearest + reach*along))
			t.arrowhead(at, heading.Scale(way*(0.3+0.3*along)), tint.Alpha(0.85*strength*p.Scale*math.Sin(math.Pi*along)))
		}
	}
}

// landslide draws arrowheads that run down the whole cloth, faster and faster, to a warning line along the drain.
func (t *Table) landslide(strength float64) {
	const lanes, waves, right, top = 9, 3, levels.FieldWidth / 2, levels.FieldHeight / 2
	tint := t.effectColour(frame.Landslide)
	for lane := range lanes {
		for wave := range waves {
			along := t.cycle(0.45, (float64(wave)+0.25+0.5*float64(lane%2))/waves)
			at := geom.V(right*((2*float64(lane)+1)/lanes-1), top*(1-along-along*along))
			t.arrowhead(at, geom.V(0, -0.7), tint.Alpha(0.5*strength*math.Sin(math.Pi*along)))
		}
	}
	edge := tint.Alpha(strength * (0.5 + 0.4*t.pulse(1.5)))
	t.LineOnCloth(geom.V(0.3-right, 0.2-top), geom.V(right-0.3, 0.2-top), 0.25, 0.1, edge, edge)
}

// arrowhead lays a chevron on the cloth, unless it would be off it. It points along a vector as long as itself.
func (t *Table) arrowhead(at, along geom.Vec, tint colour.Colour) {
	if !levels.CellAt(at).Inside() {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		t.LineOnCloth(at.Sub(along).Add(along.Perp().Scale(1.2*side)), at, 0.14, 0, tint, tint)
	}
}

// fuse draws the sparks of an armed blast, on a ring round a ball.
func (t *Table) fuse(centre model.Vec3, radius float64) {
	const sparks = 8
	tint, ring := t.effectColour(frame.Blast), radius+0.3+0.12*t.pulse(4)
	t.Glow(centre, radius+1.1, tint.Alpha(0.35+0.25*t.pulse(4)))
	for i := range sparks {
		way := model.Over(geom.Heading(2*math.Pi*(float64(i)/sparks+0.3*t.idleTime())), 0)
		t.Streak(centre.Add(way.Scale(ring)), centre.Add(way.Scale(ring+0.2+0.25*float64(i%2))), 0.1, 0, colour.White, tint)
	}
}

// Shot draws a bolt from the laser.
func (t *Table) Shot(shot *frame.Shot) {
	head, tail := model.Over(shot.Position, model.PlayHeight), model.Over(shot.Position.Sub(shot.Velocity.WithLen(1.3)), model.PlayHeight)
	beam := t.effectColour(frame.Laser)
	t.Streak(tail, head, 0.55, 0.28, colour.Colour{}, beam.Light())
	bolt := model.Between(head.Add(tail.Sub(head).Scale(0.36)), head, 0.15)
	t.Solid(model.Bead, bolt, polished(beam, 1.2))
}

// Shield draws the bar across the drain, if there is one.
func (t *Table) Shield(f *frame.Frame) {
	const x, y, z, posts = levels.FieldWidth / 2, frame.ShieldY - 0.1, 0.4, 10
	for _, effect := range f.Effects {
		if effect.Kind != frame.Shield {
			continue
		}
		strength := 1.0
		if effect.Left < 2.5 {
			strength = 0.35 + 0.65*t.pulse(2.5)
		}
		tint := t.effectColour(frame.Shield)
		from, to, light := model.V3(-x, y, z), model.V3(x, y, z), tint.Light().Alpha(strength)
		t.Streak(from, to, 0.5, 0.22, light, light)
		t.Shape(model.Wire, model.Between(from, to, 0.12), polished(tint.Mix(colour.White, 0.6).Shade(strength), 1))
		for post := range posts + 1 {
			t.Shape(model.Bead, model.At(model.V3(x*(2*float64(post)/posts-1), y, z)).Scaled(0.22), polished(colour.White.Shade(strength), 0.8))
		}
	}
}
