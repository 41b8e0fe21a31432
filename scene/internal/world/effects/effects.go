// Package effects shows the game's events as debris, sparks, flashes, floating points and a camera kick, and
// remembers how each ball has rolled.
//
// It only reads frames, and rolls dice of its own. Each effect is a function of its age, so it moves smoothly
// at any frame rate, and the same game always gives the same pictures.
package effects

import (
	"math"
	"math/rand/v2"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/pieces"
	"carom/scene/internal/world/theme"
)

// mostParticles bounds the cost of a busy moment. Beyond it the oldest make room.
const mostParticles = 900

// Effects is all that is still playing out. The zero value is not ready: see [New].
type Effects struct {
	// ParticleScale multiplies the number of sparks and small pieces of debris.
	ParticleScale float64

	// These are from the last call of Observe.
	now    float64
	look   *theme.Look
	before *frame.Frame

	random    *rand.Rand
	particles [mostParticles]particle
	next      int
	changes   []change
	tracks    []track
	drops     [8]drop
	nextDrop  int

	kick, squash spring
}

// spring is a shove that swings back and forth as it dies away.
type spring struct {
	start float64
	shove geom.Vec
}

func (s spring) at(now, rate, seconds float64) geom.Vec {
	age := now - s.start
	if age < 0 || age > seconds {
		return geom.Vec{}
	}
	left := 1 - age/seconds
	return s.shove.Scale(left * left * math.Cos(2*math.Pi*rate*age))
}

// New returns effects with nothing playing.
func New() *Effects {
	return &Effects{ParticleScale: 1, random: rand.New(rand.NewPCG(7, 11))}
}

// Clear ends every effect at once.
func (e *Effects) Clear() {
	clear(e.particles[:])
	clear(e.drops[:])
	e.changes, e.tracks, e.kick, e.squash = e.changes[:0], e.tracks[:0], spring{}, spring{}
}

// Observe takes in a tick's frame, at a time in seconds. What the tick took away is still in the frame before.
func (e *Effects) Observe(before, f *frame.Frame, look *theme.Look, now float64) {
	e.now, e.look, e.before = now, look, before
	e.follow(f.Balls)
	e.forgetChanges()
	for _, event := range f.Events {
		if int(event.Kind) < len(handlers) && handlers[event.Kind] != nil {
			handlers[event.Kind](e, event, f)
		}
	}
}

// Kick returns how far the view is knocked aside, in field units.
func (e *Effects) Kick(now float64) geom.Vec { return e.kick.at(now, 11, 0.16) }

// Squash returns how far the paddle is flexed, from -1 to 1.
func (e *Effects) Squash(now float64) float64 { return e.squash.at(now, 6, 0.3).X }

// DrawParticles draws the sparks, debris, rings and words as they are at the table's time.
func (e *Effects) DrawParticles(t *pieces.Table) {
	for i := range e.particles {
		p := &e.particles[(e.next+i)%mostParticles]
		if age := t.Now - p.born; age >= 0 && age < p.life {
			e.draw(p, t, age)
		}
	}
}

func (e *Effects) reducedMotion() bool { return e.look.Access.ReducedMotion }

// shake knocks the view, unless a harder knock is still playing out.
func (e *Effects) shake(by geom.Vec) {
	if !e.reducedMotion() && by.Len() >= e.Kick(e.now).Len() {
		e.kick = spring{e.now, by}
	}
}

func (e *Effects) between(low, high float64) float64 { return low + (high-low)*e.random.Float64() }
