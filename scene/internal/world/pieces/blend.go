package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
)

// farthestStep is more than anything but the paddle moves in a tick. What moved further has jumped, and is not blended.
const farthestStep = 2.0

// Blend fills into with the moment a fraction t of the way from one frame to the next.
func Blend(into, from, to *frame.Frame, t float64) {
	into.CopyFrom(to)
	mix := func(a, b float64) float64 { return a + (b-a)*t }
	turn := func(a, b float64) float64 { return a + math.Remainder(b-a, 2*math.Pi)*t }
	move := func(a, b geom.Vec) geom.Vec {
		if a.Dist(b) > farthestStep {
			return b
		}
		return a.Lerp(b, t)
	}

	into.Dim = mix(from.Dim, to.Dim)
	if was, now := &from.Paddle, &into.Paddle; was.Scale > 0 && from.Level.Ticks <= to.Level.Ticks {
		now.Position, now.Angle = was.Position.Lerp(now.Position, t), turn(was.Angle, now.Angle)
		now.Length, now.Scale = mix(was.Length, now.Length), mix(was.Scale, now.Scale)
	}
	pair(from.Balls, into.Balls, func(b *frame.Ball) frame.ID { return b.ID }, func(was, now *frame.Ball) {
		now.Position, now.Angle = move(was.Position, now.Position), turn(was.Angle, now.Angle)
	})
	pair(from.Hazards, into.Hazards, func(h *frame.Hazard) frame.ID { return h.ID }, func(was, now *frame.Hazard) {
		now.Position, now.Angle = move(was.Position, now.Position), turn(was.Angle, now.Angle)
	})
	pair(from.Pickups, into.Pickups, func(p *frame.Pickup) frame.ID { return p.ID }, func(was, now *frame.Pickup) {
		now.Position, now.Angle = move(was.Position, now.Position), turn(was.Angle, now.Angle)
	})
	pair(from.Bodies, into.Bodies, func(b *frame.Body) frame.ID { return b.ID }, func(was, now *frame.Body) {
		now.Position, now.Angle = move(was.Position, now.Position), mix(was.Angle, now.Angle)
	})
	pair(from.Joints, into.Joints, func(j *frame.Joint) frame.ID { return j.ID }, func(was, now *frame.Joint) {
		now.OnA, now.OnB = move(was.OnA, now.OnA), move(was.OnB, now.OnB)
	})
	pair(from.Shots, into.Shots, func(s *frame.Shot) frame.ID { return s.ID }, func(was, now *frame.Shot) {
		now.Position = move(was.Position, now.Position)
	})
}

// pair calls both for each thing that is in both lists. The search starts at the same place, where it nearly always is.
func pair[T any](before, after []T, id func(*T) frame.ID, both func(was, now *T)) {
	for i := range after {
		for j := range before {
			if was := &before[(i+j)%len(before)]; id(was) == id(&after[i]) {
				both(was, &after[i])
				break
			}
		}
	}
}
