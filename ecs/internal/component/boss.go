package component

import (
	"carom/ecs"
	"carom/levels"
	"carom/physics/geom"
)

// Plan describes a level's bodies. It outlasts them, so that they can be waited for and grown again. Written by
// BuildLevel and by the systems of the Bosses set.
type Plan struct {
	// Bodies and Joints are those of the level's layout, in its order.
	Bodies []PlannedBody
	Joints []levels.PlacedJoint
	// CoreGroups are in the order of their numbers in the layout.
	CoreGroups []CoreGroup
	// Begun says which of the level's phases have, and Title is that of the last to.
	Begun []bool
	Title string
	// Revision is the [Board]'s when the phases were last looked at.
	Revision int
	// FullHits is what all cores began with.
	FullHits int
}

// CoreGroup is the bodies that collapse together when their last core goes.
type CoreGroup struct {
	// Bodies are none once it has.
	Bodies []int
	// LastCoreAt is where a core last was.
	LastCoreAt geom.Vec
}

// PlannedBody is one body of the level's layout, as phases have left it.
type PlannedBody struct {
	levels.PlacedBody
	// BrickStates has one for each of its Bricks.
	BrickStates []BrickState
	// Woken is set once a phase has called for a dormant body, and Ended once it has dropped or collapsed.
	Woken, Ended bool
	// Waited counts the ticks of play since its last throw, a serve or a change, and Thrown is set by the first throw
	// since then. Targets are those of the throw that is winding up, and Progress how far it has. Written by ThrowHazards.
	Waited   float64
	Thrown   bool
	Targets  []geom.Vec
	Progress float64
}

// BrickState is what has become of one brick of a [PlannedBody].
type BrickState struct {
	// Brick may have gone. Built counts those that have stood here.
	Brick ecs.Entity
	Built int
	// Empty counts the ticks of play since it went.
	Empty int
}

// Core is what a [Brick] with hits has besides. Written by DamageCores and ChangeBodies.
type Core struct {
	Full     int
	Weakness levels.Weakness
	Proof    bool
	// No blow hurts it for SafeFor ticks, and only its weakness for ProofFor ticks of play.
	SafeFor, ProofFor int
}

// Collapsing marks a brick of a collapsing body. Added by CollapseBodies, with a [Timer].
type Collapsing struct{}

// The boss pipeline: a core goes or PhaseBegun → CollapseRequested or DropRequested → Expired[Collapsing] → BrickDestroyed.
type (
	// PhaseBegun has the index of one of the level's phases.
	PhaseBegun struct{ Phase int }
	// CollapseRequested breaks up some planned bodies, brick by brick, outwards from a place.
	CollapseRequested struct {
		// Bodies are indices in the [Plan], as Body is below.
		Bodies []int
		From   geom.Vec
	}
	// DropRequested has a planned body lose its motor and its joints, and fall. Kick is added to its velocity.
	DropRequested struct {
		Body int
		Kick geom.Vec
	}
)
