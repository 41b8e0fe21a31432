package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// screenTicks is how often a screen shows a new picture.
const screenTicks = 2

// sighting is what was on the move at one moment.
type sighting struct {
	balls         []frame.Ball
	pickups       []frame.Pickup
	threats       []threat
	laser, adrift bool
	// guide is the heading on which the guide began, or zero, with the paddle as it then was.
	guide  geom.Vec
	paddle frame.Paddle
}

// threat is a hazard, or a deadly brick that moves.
type threat struct {
	position, velocity geom.Vec
	radius             float64
}

func (s *sighting) take(f *frame.Frame) {
	s.balls, s.pickups = append(s.balls[:0], f.Balls...), append(s.pickups[:0], f.Pickups...)
	s.threats, s.laser, s.adrift = s.threats[:0], f.Active(frame.Laser), f.Adrift
	const still = 3 // u/s: the guide of a paddle that moves faster says nothing of where it will stop
	if s.guide, s.paddle = (geom.Vec{}), f.Paddle; len(f.Guide) > 1 && f.Paddle.Velocity.Len() < still {
		s.guide = f.Guide[1].Sub(f.Guide[0])
	}
	for _, hazard := range f.Hazards {
		s.threats = append(s.threats, threat{hazard.Position, hazard.Velocity, hazard.Radius})
	}
	for i := range f.BodyBricks {
		brick := &f.BodyBricks[i]
		if !brick.Kind.Kind().Has(levels.Deadly) {
			continue
		}
		if body := f.Body(brick.Body); body != nil && body.Motion != levels.Fixed {
			middle := f.Middle(brick)
			velocity := body.Velocity.Add(middle.Sub(body.Position).Perp().Scale(body.Spin))
			s.threats = append(s.threats, threat{middle, velocity, math.Sqrt(brick.Shape.Area() / 2)})
		}
	}
}

// eyes delay each sighting by the reaction time.
type eyes struct {
	ring []sighting
	// ticks counts those since the eyes opened.
	ticks int
}

func newEyes(reactionSeconds float64) eyes {
	return eyes{ring: make([]sighting, 1+int(math.Round(reactionSeconds*frame.TicksPerSecond/screenTicks)))}
}

func (e *eyes) close() { e.ticks = 0 }

// look is called once a tick, and reports whether the screen showed a new picture.
func (e *eyes) look(f *frame.Frame) bool {
	fresh := e.ticks%screenTicks == 0
	if fresh {
		e.ring[e.ticks/screenTicks%len(e.ring)].take(f)
	}
	e.ticks++
	return fresh
}

// seen returns the sighting of one reaction time ago, or nil if the eyes were closed then.
func (e *eyes) seen() *sighting {
	taken := (e.ticks + screenTicks - 1) / screenTicks
	if taken < len(e.ring) {
		return nil
	}
	return &e.ring[taken%len(e.ring)]
}
