package frame

import (
	"math"

	"carom/levels"
	"carom/physics/geom"
)

// Sizes in field units, and the limit of the tilt in radians. The config can change the paddle's length and the ball's radius.
const (
	PaddleLength = 3.6 // tip to tip
	PaddleRadius = 0.3 // half its thickness
	BallRadius   = 0.4
	MaxTilt      = math.Pi / 4
	// ShieldY is the height of the shield's top face.
	ShieldY = -levels.FieldHeight / 2
)

// ID tells one moving thing from the others for as long as it lasts, so that two frames can be blended.
type ID uint32

// Brick is what stands in one cell, or in one place on a body. Kind is [levels.Empty] or an index in the brick table.
type Brick struct {
	Kind   levels.Brick
	Reward levels.Pickup
	// Burnable bricks ignite their neighbours when they go. Burning ones are about to go.
	Burnable, Burning bool
	// Custom, unless it is 0, is its value among [Frame.CustomKinds]. Kind is then what it plays as.
	Custom levels.Brick
}

// Paddle is a capsule that follows the hand.
type Paddle struct {
	Position, Velocity geom.Vec
	// Hand is where the paddle is heading, and HandAngle the tilt it is turning to.
	Hand             geom.Vec
	Angle, HandAngle float64
	Length           float64
	// Scale is below 1 while the paddle shrinks away or regrows.
	Scale float64
	// Repels is set while a [Tractor] pushes instead of pulling.
	Repels bool
}

// Ball is a ball, held or in play.
type Ball struct {
	ID                 ID
	Position, Velocity geom.Vec
	Radius             float64
	// Angle is how far it has turned, and Spin how fast it turns, in radians anticlockwise.
	Angle, Spin float64
	// Pace is how fast time runs for it: 1, less while slowed, or more while sped up. Velocity includes it; pulls count Pace² times.
	Pace float64
	// Held is set while it waits to be served, and Stuck while it rides a sticky paddle.
	Held, Stuck bool
	// Hurried is set while it is sped through a stretch in which nothing happens.
	Hurried bool
}

// Hazard is something loose that kills the paddle.
type Hazard struct {
	ID                 ID
	Kind               HazardKind
	Position, Velocity geom.Vec
	Radius, Angle      float64
	// Armed is false for its first, harmless moments.
	Armed bool
}

// Pickup is a falling reward.
type Pickup struct {
	ID                 ID
	Kind               levels.Pickup
	Position, Velocity geom.Vec
	Angle              float64
}

// Shot is a laser shot.
type Shot struct {
	ID                 ID
	Position, Velocity geom.Vec
}

// Effect is a timed effect, with the seconds it has Left of its Total.
type Effect struct {
	Kind        EffectKind
	Left, Total float64
}

// MagnetPull returns the acceleration, in u/s², that a magnet in a cell gives a ball.
func MagnetPull(magnet levels.Cell, ball geom.Vec) geom.Vec {
	return MagnetPullFrom(magnet.Centre(), ball)
}

// MagnetPullFrom is [MagnetPull] for a magnet at any place.
func MagnetPullFrom(magnet, ball geom.Vec) geom.Vec {
	const (
		strength  = 170.0 // u²/s², divided by the distance
		strongest = 30.0  // u/s²
		fadeFrom  = 8.0   // u
		reach     = 12.0  // u
	)
	towards := magnet.Sub(ball)
	distance := towards.Len()
	fade := geom.Clamp((reach-distance)/(reach-fadeFrom), 0, 1)
	return towards.WithLen(min(strength/distance, strongest) * fade)
}
