package component

import (
	"image/color"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// Assembly is one of a level's bodies: bricks, each an entity with a [Part], that move as one. It needs its [Motion]
// first. The bridge makes its physics body, and when it goes it takes its bricks and joints along.
type Assembly struct {
	ID   frame.ID
	Name string
	// Def says what moves it. Its State is taken from the Motion.
	Def   physics.BodyDef
	Rails []frame.Rail

	// These are written by the bridge. Bricks are in the order they were added.
	Handle physics.Handle
	Bricks []ecs.Entity
}

// Loose is what a loose [Assembly] has besides.
type Loose struct {
	// Centre is its centre of mass, and Was that of the tick before. These are written by the bridge.
	Centre, Was geom.Vec
	Mass        float64
	Asleep      bool
	// Sent is written by TrackSenders, and forgotten when the body falls asleep.
	Sent Sent
}

// Sent says what last touched a loose body, itself or by way of other loose bodies, and in which tick.
type Sent struct {
	By   Sender
	Tick int
}

// Sender is what set a loose body moving.
type Sender uint8

// The senders.
const (
	SentByNothing Sender = iota // it fell, or a motor pushed it
	SentByBall
	SentByPaddle
)

// Part places a [Brick] on an [Assembly]. A brick has either this or a levels.Cell. The bridge gives it its shape in
// the physics world.
type Part struct {
	ID       frame.ID
	Assembly ecs.Entity
	Shape    levels.Shape
	// Offset and Angle are relative to the assembly. SplitBodies moves a part to another.
	Offset geom.Vec
	Angle  float64
	Mass   float64
	// Restitution and Friction replace those of the config unless they are nil.
	Restitution, Friction *float64
	// Colour and Row are as in [frame.BodyBrick].
	Colour color.RGBA
	Row    int
	// Links are the bricks of a loose body that this one holds together with. Some may have gone.
	Links []ecs.Entity

	// Handle is written by the bridge.
	Handle physics.ShapeHandle
}

// Joint holds an [Assembly] to another, or to the table.
type Joint struct {
	ID   frame.ID
	Kind levels.JointKind
	// B is zero for the table. SplitBodies moves an end to another assembly.
	A, B ecs.Entity
	// Def says how it holds. Its kind and bodies are taken from the fields above.
	Def physics.JointDef
	// Breaks is the force above which it snaps, or 0 for never.
	Breaks float64

	// Handle is written by the bridge.
	Handle physics.JointHandle
}

// Roster lists a level's assemblies, parts and joints in the order of their IDs. Observers keep it true.
type Roster struct {
	Assemblies, Parts, Joints []ecs.Entity
	// Pockets are written by BuildLevel.
	Pockets []frame.Pocket
}

// Stalemate is the watch for needed bricks that bodies keep out of reach. Written by GiveUpBricks.
type Stalemate struct {
	// Looks counts those in a row that found no needed brick within reach.
	Looks int
	// NextLook is the [Beacon.Waited] at which to look again.
	NextLook int
}

// The messages about assemblies.
type (
	// PartRemoved says that an assembly has lost a brick, and still has others.
	PartRemoved struct{ Assembly ecs.Entity }
	// RemovalRequested takes an assembly off the table, once the blows of this tick are dealt.
	RemovalRequested struct{ Assembly ecs.Entity }
)
