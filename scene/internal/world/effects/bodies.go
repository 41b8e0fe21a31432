package effects

import (
	"math"
	"slices"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/pieces"
)

func (e *Effects) knocked(event frame.Event, f *frame.Frame) {
	e.rebound(event, f)
	e.add(particle{kind: ripple, life: 0.3, at: event.At, size: 0.6 + min(0.08*event.Speed, 1.2), colour: sparkColour})
}

func (e *Effects) potted(event frame.Event, _ *frame.Frame) {
	e.sink(event.ID, func(b *pieces.Brick) geom.Vec { return event.At.Sub(b.Middle()).Scale(0.85) })
	e.burst(event.At, 2.6, art.Brass)
}

func (e *Effects) drained(event frame.Event, _ *frame.Frame) {
	e.sink(event.ID, func(*pieces.Brick) geom.Vec { return directionOf(event).Scale(0.3) })
}

// sink has each brick of a body that has gone fall out of sight, moving by so much.
func (e *Effects) sink(body frame.ID, move func(*pieces.Brick) geom.Vec) {
	for i := range e.before.BodyBricks {
		if was := &e.before.BodyBricks[i]; was.Body == body {
			brick := pieces.OfBody(e.before, was, e.look)
			e.change(sunk, brick, move(&brick))
		}
	}
}

// wasPotted reports whether a frame's events put a brick into a pocket.
func (e *Effects) wasPotted(brick frame.ID, f *frame.Frame) bool {
	was := e.before.BodyBrick(brick)
	return was != nil && slices.ContainsFunc(f.Events, func(event frame.Event) bool { return event.Kind == frame.BodyPotted && event.ID == was.Body })
}

func (e *Effects) snapped(event frame.Event, _ *frame.Frame) {
	e.burst(event.At, 1.4, art.Brass)
	e.spray(5, math.Pi, 0.3, particle{kind: shard, life: 0.9, at: event.At, velocity: up.Scale(7), z: 1.2, rise: 9, size: 0.22, colour: art.Brass})
}
