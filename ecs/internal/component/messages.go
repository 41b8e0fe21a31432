package component

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// Beside these, frame.Event is a message: any system may send one, for the world outside.

// Contact says that an entity with an A touched one with a B in this tick. Either may have gone by the time it is
// read. Sent by ReportContacts.
type Contact[A, B any] struct {
	A, B ecs.Entity
	physics.Touch
}

// Expired says that a [Timer] has taken a component, Was, from an entity.
type Expired[T any] struct {
	Entity ecs.Entity
	Was    T
}

// BrickSnapshot is a brick as it stood at one moment, for rules that run after it has changed or gone.
type BrickSnapshot struct {
	Brick
	// ID is that of its [Part]. It is 0 for a brick of the grid, which has a Cell.
	ID   frame.ID
	Cell levels.Cell
	// Its Shape has its origin at Origin and is turned by Angle. Middle is a place well inside it.
	Shape          levels.Shape
	Origin, Middle geom.Vec
	Angle          float64
}

// The brick pipeline: BrickStruck → BrickDamaged or BrickDestroyed → MilestoneReached.
type (
	// BrickStruck is a blow that may damage a brick. Ball is zero if anything else struck it.
	BrickStruck struct {
		Brick, Ball ecs.Entity
		physics.Touch
		// Outright destroys a brick however many hits it has left, and Double doubles its points.
		Outright, Double bool
		// Trick is the bonus that it earns if it counts.
		Trick frame.Bonus
		// Knock is set if a loose body dealt it.
		Knock bool
	}
	// BrickDamaged is a blow that counted, and left another brick in its place.
	BrickDamaged struct {
		Was BrickSnapshot
		physics.Touch
		Ball   ecs.Entity
		Double bool
		Trick  frame.Bonus
		// MoreHits are those beyond the first that it took off a core.
		MoreHits int
	}
	// BrickDestroyed is a blow that left nothing.
	BrickDestroyed BrickDamaged
	// MilestoneReached is sent once for each milestone that the score passes.
	MilestoneReached struct{}
)

// The life pipeline: BallLost → LifeLost → RespawnScheduled or GameOverRequested.
type (
	// BallLost is something that may cost a life.
	BallLost struct {
		Cause frame.Cause
		At    geom.Vec
	}
	// LifeLost is sent at most once in a tick.
	LifeLost struct{}
	// RespawnScheduled starts a respawn.
	RespawnScheduled struct{}
	// GameOverRequested ends the game.
	GameOverRequested struct{}
)

// What bricks, pickups and keys ask of other systems.
type (
	// ServeRequested launches the held ball.
	ServeRequested struct{}
	// BallRequested adds a ball at the nearest free place, unless there are too many.
	BallRequested struct {
		Motion Motion
		Radius float64
	}
	// GravityRequested sets gravity.
	GravityRequested struct {
		Pull      geom.Vec
		Wandering bool
	}
	// MultiplierRequested sets the score multiplier, once the bricks of this tick are paid.
	MultiplierRequested struct{ Multiplier int }
	// LifeRequested is a brick's gift of a life.
	LifeRequested struct{ From BrickSnapshot }
	// EffectRequested starts a timed effect, or starts it again.
	EffectRequested Effect
	// PickupCaught makes a pickup work.
	PickupCaught struct{ Kind levels.Pickup }
	// ExitRequested ends the level, forwards or backwards.
	ExitRequested struct{ Outcome frame.Outcome }
	// LevelRequested builds a level at once.
	LevelRequested struct{ Index int }
)
