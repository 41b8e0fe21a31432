package component

import (
	"carom/ecs"
	"carom/levels"
	"carom/physics/geom"
)

// Cast is the plan of a level's bodies. It outlasts them, so that they can be waited for and grown again. Written by
// BuildLevel and by the systems of the Bosses set.
type Cast struct {
	// Roles and Joints are those of the level's layout, in its order.
	Roles  []Role
	Joints []levels.PlacedJoint
	// Creatures are in the order of their numbers in the layout.
	Creatures []Creature
	// Begun says which of the level's phases have, and Title is that of the last to.
	Begun []bool
	Title string
	// FullHits is what all cores began with.
	FullHits int
}

// Creature is the bodies that collapse together when their last core goes.
type Creature struct {
	// Roles are none once it has.
	Roles []int
	// Heart is where a core last was.
	Heart geom.Vec
}

// Role is one body of the level's layout, as phases have left it.
type Role struct {
	levels.PlacedBody
	// Slots has one for each of its Bricks.
	Slots []Slot
	// Woken is set once a phase has called for a dormant body, and Ended once it has dropped or collapsed.
	Woken, Ended bool
	// Rested counts the ticks of play since its last throw, a serve or a change, and Thrown is set by the first throw
	// since then. Targets are those of the throw that is winding up, and Progress how far it has. Written by ThrowHazards.
	Rested   float64
	Thrown   bool
	Targets  []geom.Vec
	Progress float64
}

// Slot is the place of one brick on a [Role].
type Slot struct {
	// Brick may have gone. Built counts those that have stood here.
	Brick ecs.Entity
	Built int
	// Empty counts the ticks of play since it went.
	Empty int
}

// Core is what a [Brick] with hits has besides. Written by WoundCores and ChangeBodies.
type Core struct {
	Full     int
	Weakness levels.Weakness
	Proof    bool
	// No blow hurts it for SafeFor ticks, and only its weakness for ProofFor ticks of play.
	SafeFor, ProofFor int
}

// Doomed marks a brick of a collapsing body. Added by CollapseBodies, with a [Timer].
type Doomed struct{}

// The boss pipeline: a core goes or PhaseBegun → CollapseRequested or DropRequested → Expired[Doomed] → BrickDestroyed.
type (
	// PhaseBegun has the index of one of the level's phases.
	PhaseBegun struct{ Phase int }
	// CollapseRequested breaks up the bodies of some roles, brick by brick, outwards from a place.
	CollapseRequested struct {
		Roles []int
		From  geom.Vec
	}
	// DropRequested has the body of a role lose its motor and its joints, and fall. Kick is added to its velocity.
	DropRequested struct {
		Role int
		Kick geom.Vec
	}
)
