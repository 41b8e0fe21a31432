package formula

import (
	"math"

	"carom/levels"
	"carom/physics/geom"
)

const (
	tipAngle    = 60 // degrees from the paddle's normal at which its tip steers a ball
	widestAngle = 75 // degrees from vertical that a steered ball never exceeds
	// kickSpeed, in u/s, is what a direction brick or a bumper adds.
	kickSpeed = 14
)

// HeavyMass multiplies the mass of a heavy ball.
const HeavyMass = 8.0

// Steered returns a bounce off the top of a paddle turned by tilt radians, sent wider the further out it landed: share
// runs from -1 at the left tip to 1 at the right. Strength is assist.steer.
func Steered(velocity geom.Vec, tilt, share, strength float64) geom.Vec {
	if strength == 0 {
		return velocity
	}
	aimed := tilt - geom.Clamp(share, -1, 1)*geom.Radians(tipAngle)
	bounced := fromVertical(velocity)
	return upward(velocity.Len(), bounced+(aimed-bounced)*strength)
}

// OffPaddle returns a bounce off the paddle's top once the assists and the paddle's [English] have bent it. Along is
// the unit vector to the paddle's right tip; tilt and share are as for [Steered].
func (t Tempo) OffPaddle(velocity, at, along geom.Vec, tilt, share, english float64) geom.Vec {
	steer := t.Config.Assist.Steer
	velocity = Steered(velocity, tilt, share, steer).Add(along.Scale(english))
	if steer > 0 {
		velocity = upward(velocity.Len(), fromVertical(velocity))
	}
	return t.Lifted(velocity, at, along.Perp())
}

// fromVertical returns the radians by which a velocity leans anticlockwise from straight up.
func fromVertical(v geom.Vec) float64 { return math.Atan2(-v.X, v.Y) }

// upward returns a velocity that leans that far from straight up, but no further than widestAngle.
func upward(speed, lean float64) geom.Vec {
	return geom.V(0, 1).Rotate(geom.Clamp(lean, -geom.Radians(widestAngle), geom.Radians(widestAngle))).Scale(speed)
}

// Steepened returns a bounce off a surface with that normal, at least some degrees off the horizontal.
func Steepened(v, normal geom.Vec, degrees float64) geom.Vec {
	// The angle is more than its sine, so most bounces need no trigonometry.
	if math.Abs(v.Y) > v.Len()*geom.Radians(degrees) {
		return v
	}
	least := geom.Heading(geom.Radians(degrees))
	if math.Abs(v.Y) >= v.Len()*least.Y {
		return v
	}
	rise := v.Y
	if rise == 0 {
		rise = normal.Y
	}
	return geom.V(math.Copysign(least.X, v.X), math.Copysign(least.Y, rise)).Scale(v.Len())
}

// SteepenedOff is [Steepened] for a brick of a body. It leaves alone a ball that follows a curve, or that steepening
// would send back into the brick.
func SteepenedOff(shape levels.ShapeKind, v, normal geom.Vec, degrees float64) geom.Vec {
	if steeper := Steepened(v, normal, degrees); shape != levels.ArcShape && steeper.Dot(normal) > 0 {
		return steeper
	}
	return v
}

// Kicked returns a ball's velocity after a kicking brick, turned by angle radians, has been struck on the side with
// that normal. The direction of the kick is zero if that side does not kick.
func Kicked(v, normal geom.Vec, kind *levels.Kind, angle float64) (velocity, direction geom.Vec) {
	if angle != 0 {
		velocity, direction = Kicked(v.Rotate(-angle), normal.Rotate(-angle), kind, 0)
		return velocity.Rotate(angle), direction.Rotate(angle)
	}
	if kind.Faces&levels.FaceOf(normal) == 0 {
		return v, geom.Vec{}
	}
	push := func(speed, direction float64) float64 {
		if direction == 0 {
			return speed
		}
		return math.Copysign(speed, direction) + kickSpeed*direction
	}
	direction = kind.Push.Unit()
	return geom.V(push(v.X, direction.X), push(v.Y, direction.Y)), direction
}
