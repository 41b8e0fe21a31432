package flight

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/physics/geom"
)

// Stroke is a way to hold the paddle for a ball.
type Stroke struct {
	// Share is where the ball lands, from -1 at the left tip to 1 at the right.
	Share float64
	// Tilt is in radians anticlockwise, and Swing is how fast the paddle rises along its normal, in u/s.
	Tilt, Swing float64
}

// Normal returns the unit vector that the paddle's top faces along.
func (s Stroke) Normal() geom.Vec { return geom.Heading(s.Tilt).Perp() }

// Spot returns where the centre of a paddle of some length must be, for a ball to land on it as meant.
func (s Stroke) Spot(ball Ball, length float64) geom.Vec {
	normal := s.Normal()
	return ball.Position.Sub(normal.Scale(ball.Radius + frame.PaddleRadius)).Add(normal.Perp().Scale(s.Share * length / 2))
}

// Before returns where the paddle is in its swing, some seconds before it gets to its spot.
func (s Stroke) Before(spot geom.Vec, seconds float64) geom.Vec {
	if s.Swing == 0 {
		return spot
	}
	return spot.Sub(s.Normal().Scale(s.Swing * seconds))
}

// Strike returns a ball as it leaves the paddle.
func (w *World) Strike(ball Ball, s Stroke) Ball {
	physics, normal := w.Physics, s.Normal()
	swing := normal.Scale(s.Swing / w.pace)
	ball.Velocity = ball.Velocity.Sub(swing)
	w.rebound(&ball, normal, physics.Paddle.Surface)
	ball.Velocity = ball.Velocity.Add(swing)

	ball.Velocity = formula.Steered(ball.Velocity, s.Tilt, s.Share, physics.Assist.Steer)
	ball.Velocity = w.tempo.Lifted(ball.Velocity, ball.Position, normal)
	return ball
}

// SwingFor returns the swing that makes up for the speed a ball has lost, where no assist does.
func (w *World) SwingFor(ball Ball) float64 {
	const strongest = 10 // u/s
	wanted := max(0.9*w.Physics.Ball.ServeSpeed, w.climbSpeed(ball.Position))
	lacking := min(wanted, w.Physics.Ball.MaxSpeed) - w.Strike(ball, Stroke{}).Velocity.Len()
	if lacking < 1 {
		return 0
	}
	return min(0.7*lacking*w.pace, strongest)
}

// climbSpeed is the upward speed that carries a ball from a place to the top of the field.
func (w *World) climbSpeed(from geom.Vec) float64 {
	return math.Sqrt(2 * max(0, -w.tempo.Gravity.Y) * max(0, halfHeight-from.Y))
}
