package effects

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
)

type kind uint8

const (
	spark  kind = iota // a streak of light that arcs through the air
	shard              // a solid piece that is thrown up, tumbles and bounces
	ember              // a soft light that rises, swells and fades
	ripple             // a ring on the cloth that spreads to its size, or closes from it if that is negative
	shock              // a thick ring that spreads over the tops of the bricks
	label              // words and then points, or either alone
)

type particle struct {
	kind         kind
	born, life   float64
	at, velocity geom.Vec
	// z is the height that it starts at, and rise its speed upwards.
	z, rise float64
	// A shard starts at an angle, and tumbles at spin radians a second.
	size, angle, spin float64
	colour            colour.Colour
	words             string
	points            int
}

// drag is the rate, per second, at which all but shards lose their speed.
const drag = 4.0

func (e *Effects) add(p particle) {
	p.born += e.now - frame.TickSeconds // frames are blended from the tick before
	if p.z == 0 {
		p.z = model.PlayHeight
	}
	e.particles[e.next] = p
	e.next = (e.next + 1) % mostParticles
}

// spray adds copies of a particle that fly off within an angle either side of its velocity, each a little different.
func (e *Effects) spray(count int, spread, scatter float64, p particle) {
	if e.reducedMotion() {
		return
	}
	for range int(math.Ceil(float64(count) * e.ParticleScale)) {
		one := p
		one.velocity = p.velocity.Rotate(e.between(-spread, spread)).Scale(e.between(0.35, 1.15))
		one.at = p.at.Add(one.velocity.WithLen(e.between(0, scatter)))
		one.life *= e.between(0.65, 1.15)
		one.size *= e.between(0.6, 1.25)
		one.rise *= e.between(0.4, 1.2)
		one.spin = e.between(6, 16)
		e.add(one)
	}
}

// drifted returns where a particle is that the air has been slowing.
func (p *particle) drifted(age float64) model.Vec3 {
	coasted := (1 - math.Exp(-drag*max(age, 0))) / drag
	return model.Over(p.at.Add(p.velocity.Scale(coasted)), p.z+p.rise*coasted)
}

func (e *Effects) draw(p *particle, t *pieces.Table, age float64) {
	left := 1 - age/p.life
	eased := 1 - left*left*left
	switch p.kind {
	case spark:
		t.Streak(p.drifted(age-0.045), p.drifted(age), p.size, 0,
			p.colour.Light().Alpha(0.2*left), p.colour.Mix(colour.White, 0.5*left).Alpha(math.Sqrt(left)))
	case shard:
		p.drawShard(t, age)
	case ember:
		t.Glow(p.drifted(age), p.size*(0.5+0.5*eased), p.colour.Alpha(left))
	case ripple:
		if p.size < 0 {
			eased--
		}
		t.OnCloth(model.Soft{Radius: 0.3 + p.size*eased, Stroke: 0.05 + 0.16*left}, p.at, p.colour.Alpha(0.85*left))
	case shock:
		t.Flat(model.Soft{Radius: p.size * eased, Stroke: 0.1 + 0.5*left, Blur: 0.15}, model.At(model.Over(p.at, model.BrickHeight+0.1)), p.colour.Alpha(0.8*left))
	case label:
		at := p.drifted(age)
		tint := p.colour.Alpha(min(1, 6*left) * e.labelOpacity(p, at))
		t.Labels = append(t.Labels, pieces.Label{At: at, Words: p.words, Points: p.points, Size: p.size, Colour: tint})
	}
}

func (e *Effects) sparks(count int, at, velocity geom.Vec, spread float64, tint colour.Colour) {
	e.spray(count, spread, 0.2, particle{kind: spark, life: 0.38, at: at, velocity: velocity, rise: 0.6 * velocity.Len(), size: 0.1, colour: tint})
}

func (e *Effects) burst(at geom.Vec, size float64, tint colour.Colour) {
	e.add(particle{kind: ripple, life: 0.45, at: at, size: size, colour: tint})
	e.sparks(int(7*size), at, up.Scale(8*size), math.Pi, tint)
}
