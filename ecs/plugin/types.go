package plugin

import "carom/ecs/internal/component"

// Each comment here names the fields that later releases will keep. The others are the game's own.

// The components.
type (
	// Ball is on each ball, in play or waiting to be served. It has an ID, as in a frame, and a Radius, both to be read.
	Ball = component.Ball
	// Paddle is on the paddle. Its Length, from tip to tip, is to be read.
	Paddle = component.Paddle
	// Motion is on all that moves: Position, Velocity, Angle and Spin. A system may change a ball's.
	Motion = component.Motion
	// Drive is on all that flies. A ball's Pull, in u/s², is set anew in each tick, and added to at [BeforePhysics].
	Drive = component.Drive
	// Brick is on each brick, to be read. Kind is its index in the brick table. Custom is that of its [BrickKind], or 0.
	// A brick of the grid also has a levels.Cell.
	Brick = component.Brick
)

// Dice is a resource: a *rand.Rand that the game's seed decides.
type Dice = component.Dice

// The messages.
type (
	// BrickStruck is a blow to the entity Brick, by the entity Ball if a ball dealt it. Send one to damage a brick, or
	// with Outright to destroy it however many hits it has left.
	BrickStruck = component.BrickStruck
	// BrickDamaged tells of a blow that left the brick standing. Was has its Kind and Custom, and its Middle on the field.
	BrickDamaged = component.BrickDamaged
	// BrickDestroyed tells of a blow that left nothing, in the same way.
	BrickDestroyed = component.BrickDestroyed
	// BallRequested adds a ball with a Motion and a Radius, if the player has the paddle and there is room nearby.
	BallRequested = component.BallRequested
)
