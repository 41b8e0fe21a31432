package component

import (
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// Paddle is the player's paddle. It comes with a [PaddleState].
type Paddle struct {
	// Length is from tip to tip. Written by GrowPaddle.
	Length float64
}

// PaddleState is what the rules keep of the [Paddle] besides.
type PaddleState struct {
	// Hand is where the player has moved it to, and Tilt how far it is turned. Written by MoveHand, TiltPaddle and
	// DiscardBlockedTravel.
	Hand geom.Vec
	Tilt float64
	// Recent is its velocity over the last few ticks, and Was its last position. Written by TrackPaddle.
	Recent, Was geom.Vec
	// Graze is how far it has lately been pushed into deadly bricks. Written by DetectDeadlyBricks.
	Graze float64
	// Pinned counts the ticks in which the hand has pushed in vain against a body, at PinnedAt. Written by FreePaddle.
	Pinned   int
	PinnedAt geom.Vec
	// Scale is how large it is drawn. Written by AnimateRespawn.
	Scale float64
	// Repels is whether its tractor pushes. Written by FlipTractor.
	Repels bool
}

// Reloading marks a paddle whose laser has just fired. Added by FireLaser, with a [Timer].
type Reloading struct{}

// Ball is a ball. It comes with a [Growth], an [Idle], an [Approach] and a [Stroke], and has a [Body] unless it is
// [Held] or [Stuck].
type Ball struct {
	ID frame.ID
	// Radius is written by GrowBalls.
	Radius float64
}

// Growth has the radius that a brick gave a [Ball], before the config scales it.
type Growth struct{ Radius float64 }

// Idle is how long a [Ball] has been getting nowhere.
type Idle struct {
	// Ticks are those since it touched the paddle or a breakable brick. Written by CountIdleTime and NoteUsefulTouches.
	Ticks int
	// Adrift is written by FindAdriftBalls, and Hurried by HurryBalls.
	Adrift, Hurried bool
}

// Approach has a [Ball]'s velocity before this tick's step. Written by DriveBalls.
type Approach struct{ Velocity geom.Vec }

// Held marks a ball that waits to be served.
type Held struct {
	// Home is where it waits while no body is in the way.
	Home geom.Vec
	// Aim is written by AimServe, which keeps it for as long as all that it was AimedFor stays the same.
	Aim      geom.Vec
	AimedFor Sightline
}

// Sightline is what a serve's aim depends on, bodies aside. Revision is the [Board]'s.
type Sightline struct {
	Ball, Paddle geom.Vec
	Revision     int
}

// Stuck marks a ball that rides the paddle, Offset from its centre, until it leaves at Speed.
// Added by StickBalls, with a [Timer].
type Stuck struct{ Offset, Speed float64 }

// Brick is a brick. It needs first either a levels.Cell, with a [Body], or a [Part]. Add it again to change it, so that
// the [Board] notices.
type Brick struct {
	Kind     levels.Brick
	Reward   levels.Pickup
	Burnable bool
	// Custom, unless it is 0, is its value among the frame.CustomKinds, which are a resource. Kind is what it plays as.
	Custom levels.Brick
	// Hits are those that a [Core] has left. A Spare brick need not be broken, and a Regrown one pays nothing too.
	Hits           int
	Spare, Regrown bool
}

// Burning marks a brick that is about to go. Added by SpreadFire, with a [Timer].
type Burning struct{}

// Hazard is something loose that kills the paddle.
type Hazard struct {
	ID   frame.ID
	Kind frame.HazardKind
}

// Harmless marks a hazard in its first moments. It comes with a [Timer].
type Harmless struct{}

// Hatching is a merkaba about to appear. Added by the brick's effect, with a [Timer].
type Hatching struct{ At geom.Vec }

// Pickup is a falling reward.
type Pickup struct {
	ID   frame.ID
	Kind levels.Pickup
}

// Shot is a laser shot.
type Shot struct{ ID frame.ID }

// Effect is a timed effect, on an entity of its own with a [Lifetime]. Written by StartEffects.
type Effect struct {
	Kind  frame.EffectKind
	Ticks int
	// Amount is what a size effect multiplies the paddle's length by.
	Amount float64
}

// Wall marks the three walls, and the kerb that keeps the paddle out of the drain.
type Wall struct{}

// Drain marks the sensor under the field.
type Drain struct{}

// Shield marks the floor across the drain. Added by RaiseShield.
type Shield struct{}
