package frame

import (
	"time"

	"carom/levels"
	"carom/physics/geom"
)

// Debug is what the collider overlay and the inspector show. It is neither hashed nor recorded.
type Debug struct {
	Colliders []Collider
	Joints    []Joint
	// Contacts are those that began in the last half second.
	Contacts []Contact
	// Picked names the entity nearest the point asked about, which lies at PickedAt and has Components.
	Picked     string
	PickedAt   geom.Vec
	Components []Entry
	Resources  []Entry
	// Messages are the most recent ones, oldest first.
	Messages []Entry
	Systems  []SystemTime
	Entities int
	Bodies   int
}

// Collider is a shape in the physics world: a box of the given Size, turned by Angle and grown by Radius.
// A circle has no Size, and a capsule no height. A brick of a body has a Shape in place of both.
type Collider struct {
	Position, Velocity, Size geom.Vec
	Angle, Radius            float64
	Static, Sensor           bool
	Shape                    levels.Shape
	Asleep                   bool
}

// Contact is where two shapes met.
type Contact struct{ Point, Normal geom.Vec }

// Entry is a component, resource or message in words.
type Entry struct{ Name, Value string }

// SystemTime is the recent mean time that one system takes in a tick.
type SystemTime struct {
	Set, Name string
	Time      time.Duration
}
