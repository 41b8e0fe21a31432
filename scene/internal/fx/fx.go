// Package fx answers the game's events with debris, sparks, flashes, floating points, trails and a camera kick.
//
// It only reads frames, and rolls dice of its own. Each effect is a function of its age, so it moves smoothly
// at any frame rate, and the same game always gives the same pictures.
package fx

import (
	"math"
	"math/rand/v2"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/pieces"
	"carom/scene/internal/world/theme"
)

// mostParticles bounds the cost of a busy moment. Beyond it the oldest make room.
const mostParticles = 900

// Effects is all that is still playing out. The zero value is not ready: see [New].
type Effects struct {
	// Plenty scales the number of sparks and pieces of debris.
	Plenty float64

	now    float64
	look   *theme.Look
	random *rand.Rand

	particles [mostParticles]particle
	next      int
	trails    []trail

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
	return &Effects{Plenty: 1, random: rand.New(rand.NewPCG(7, 11))} //nolint:gosec // sparks need no secrecy
}

// Clear ends every effect at once.
func (e *Effects) Clear() {
	clear(e.particles[:])
	e.trails, e.kick, e.squash = e.trails[:0], spring{}, spring{}
}

// Observe takes in a tick's frame, at a time in seconds.
func (e *Effects) Observe(f *frame.Frame, look *theme.Look, now float64) {
	e.now, e.look = now, look
	e.follow(f.Balls)
	for _, event := range f.Events {
		if int(event.Kind) < len(answers) && answers[event.Kind] != nil {
			answers[event.Kind](e, event, f)
		}
	}
}

// Kick returns how far the view is knocked aside, in field units.
func (e *Effects) Kick(now float64) geom.Vec { return e.kick.at(now, 11, 0.16) }

// Squash returns how far the paddle is flexed, from -1 to 1.
func (e *Effects) Squash(now float64) float64 { return e.squash.at(now, 6, 0.3).X }

// Draw draws the effects as they are at the table's time. The frame is the blended one, whose balls the trails lead to.
func (e *Effects) Draw(t *pieces.Table, f *frame.Frame) {
	e.drawTrails(t, f.Balls)
	for _, words := range [...]bool{false, true} {
		for i := range e.particles {
			p := &e.particles[(e.next+i)%mostParticles]
			if age := t.Now - p.born; age >= 0 && age < p.life && (p.kind == label) == words {
				p.draw(t, age)
			}
		}
	}
}

func (e *Effects) calm() bool { return e.look.Access.ReducedMotion }

// shake knocks the view, unless a harder knock is still playing out.
func (e *Effects) shake(by geom.Vec) {
	if !e.calm() && by.Len() >= e.Kick(e.now).Len() {
		e.kick = spring{e.now, by}
	}
}

func (e *Effects) between(low, high float64) float64 { return low + (high-low)*e.random.Float64() }
