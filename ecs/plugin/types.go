package plugin

import "carom/ecs/internal/component"

// The components. A system only reads them, except where a comment here says otherwise.
type (
	// Ball is on each ball, in play or waiting to be served. It has an ID, as in a frame, and a Radius.
	Ball = component.Ball
	// Paddle is on the paddle. It has a Length, from tip to tip.
	Paddle = component.Paddle
	// Motion is on all that moves: Position, Velocity, Angle and Spin. A system may change a ball's.
	Motion = component.Motion
	// Drive is on all that flies: a physics.Drive, and a Pace as in a frame's ball. A ball's is set anew in each tick, and
	// a system may add to its Pull at [BeforePhysics].
	Drive = component.Drive
	// Brick is on each brick. Kind, Custom, Reward, Burnable, Spare and Regrown are as in a frame, and Hits are those that
	// a core has left. A brick of the grid also has a levels.Cell.
	Brick = component.Brick
)

// Dice is a resource: a *rand.Rand that the game's seed decides.
type Dice = component.Dice

// The messages.
type (
	// BrickStruck is a blow to the entity Brick, at a physics.Touch: by the entity Ball, by a loose body if Knock is set, or
	// by anything else. Send one to damage a brick, or with Outright to destroy it however many hits it has left. Double
	// doubles its points, and Trick is the bonus that it earns.
	BrickStruck = component.BrickStruck
	// BrickDamaged tells of a blow that left the brick standing, with that blow's Touch, Ball, Double and Trick, and the
	// MoreHits beyond one that it took off a core. Was is the [Brick] as it stood: its Cell or its ID, its Shape at an
	// Origin and an Angle, and its Middle.
	BrickDamaged = component.BrickDamaged
	// BrickDestroyed tells of a blow that left nothing, in the same way.
	BrickDestroyed = component.BrickDestroyed
	// BallRequested adds a ball with a Motion and a Radius, if the player has the paddle and there is room nearby.
	BallRequested = component.BallRequested
)
