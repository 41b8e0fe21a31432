// Package component is the game's data: components, resources and messages, with no behaviour.
// Each comment names the systems that write the type. Each field of a type that package plugin names is a promise, so
// the rules keep their own notes in other types.
package component

import (
	"carom/physics"
	"carom/physics/geom"
)

// Body asks for a body in the physics world. The bridge makes one when the component is added, and removes it with
// the component, so no body outlives its entity. A moving body needs its [Motion] first.
type Body struct {
	// Shape is written by whatever spawns the entity, GrowBalls and GrowPaddle.
	Shape physics.Shape
	// Place is where a fixed body stands.
	Place geom.Vec

	// Handle is written by the bridge. So are the shape and motion it last saw, by which it spots a rule's changes.
	Handle     physics.Handle
	SeenShape  physics.Shape
	SeenMotion Motion
}

// Motion is where a thing is and how it moves, in its own time: see [Drive]. ReadBodies writes it after each step,
// and any rule may change it.
type Motion physics.State

// Drive is what acts on a free-flying body between ticks. Written by DriveBalls and PaceFlyingThings.
type Drive struct {
	physics.Drive
	// Pace is how fast time runs for the body. Only the bridge applies it, so no other rule knows of slow motion.
	Pace float64
}

// Timer removes the component T when its ticks run out, and sends [Expired]. Written by ExpireTimers.
type Timer[T any] struct{ Ticks int }

// Lifetime is the [Timer] that removes the whole entity.
type Lifetime = Timer[Existence]

// Existence stands for the whole entity in a [Timer].
type Existence struct{}

// Transient marks what a lost life sweeps away: all but the paddle, the bricks and the walls.
type Transient struct{}
