package frame

import (
	"carom/levels"
	"carom/physics/geom"
)

// Boss is all of a level's cores together.
type Boss struct {
	// Name is empty unless the level gives one.
	Name string
	// Hits are left of the Full number that they began with.
	Hits, Full int
	// Phase is the title of the phase that began last.
	Phase string
}

// HasBoss reports whether the level began with a core.
func (f *Frame) HasBoss() bool { return f.Boss.Full > 0 }

// Core is what a [BodyBrick] that takes many hits has besides. It is zero for any other.
type Core struct {
	Hits, Full int
	Weakness   levels.Weakness
	// Proof is set while only its weakness hurts it.
	Proof bool
}

// Needed reports whether the brick must go to clear the level.
func (b *BodyBrick) Needed() bool { return !b.Spare && b.Kind.Kind().Counts() }

// WindUp is a hazard about to be thrown. A fan has one for each.
type WindUp struct {
	// Brick is the [BodyBrick] from whose middle it will fly, straight through Target.
	Brick  ID
	Hazard HazardKind
	Target geom.Vec
	// Progress reaches 1 at the throw.
	Progress float64
}
