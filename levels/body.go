package levels

import (
	"image/color"

	"carom/physics/geom"
)

// The most that one level may build.
const (
	maxBodies     = 256
	MaxBodyBricks = 1024
	maxJoints     = 256
	maxPockets    = 64
)

// Body is bricks that move as one, or stand off the grid, as a level file gives it: angles are in degrees,
// anticlockwise, and a zero or nil field takes its default. [Level.Layout] says what is built from it.
type Body struct {
	Name string
	// At is where it starts: by default the middle of its Cells, or of the field.
	At     *geom.Vec
	Angle  float64
	Bricks []BodyBrick
	// Cells are taken out of the grid, and keep their places around At.
	Cells *CellRange
	// Separate makes a body of each brick.
	Separate bool

	// Loose bodies are pushed about. Mass is in balls, Drag and Pull in u/s².
	Loose bool
	Mass  float64
	Drag  *float64
	Pull  geom.Vec

	// Spin is in degrees a second. Path holds offsets from the start, which it visits at Speed u/s and then
	// retraces, unless it is a Loop.
	Spin  float64
	Path  []geom.Vec
	Speed float64
	Loop  bool
	// Follows has its motor slide it along its Path, and turn it at up to its Spin, after a ball or the paddle.
	Follows Target

	// Throws hazards from its first brick, while that lasts.
	Throws *Throw
	// Regrow is the seconds after which a brick that has gone grows back, or 0 for never.
	Regrow float64
	// Dormant bodies are not there until a [Phase] wakes them.
	Dormant bool
}

// CellRange is a rectangle of cells, its edges included.
type CellRange struct{ TopLeft, BottomRight Cell }

// BodyBrick is one brick of a [Body]. At and Angle are relative to the body.
type BodyBrick struct {
	Kind Brick
	// Shape is that of a cell if it is zero.
	Shape Shape
	At    geom.Vec
	Angle float64
	// Restitution and Friction replace those of physics.brick unless they are nil.
	Restitution, Friction *float64
	Reward                Pickup
	Burns                 bool
	// Colour is left to the theme if it is zero.
	Colour color.RGBA

	// Name is for a [Phase] to wait for.
	Name string
	// Hits, unless 0, make it a core. A blow of its Weakness takes off [WeakBlow] of them, and any other takes off
	// one, or none if it is Proof.
	Hits     int
	Weakness Weakness
	Proof    bool
}

// JointKind is how a joint holds.
type JointKind uint8

// The kinds of joint. Recordings store these numbers, so new ones go at the end.
const (
	Hinge JointKind = iota + 1
	Rod
	Rope
	Spring
	Slide
)

var jointNames = [...]string{Hinge: "Hinge", Rod: "Rod", Rope: "Rope", Spring: "Spring", Slide: "Slide"}

// String returns the name that level files use.
func (k JointKind) String() string {
	if int(k) >= len(jointNames) {
		return ""
	}
	return jointNames[k]
}

// Joint holds the body named A to the one named B, or to the table, as a level file gives it.
type Joint struct {
	Kind JointKind
	A, B string
	// At is a hinge's pin, by default where A starts, or where a rod, rope or spring meets the table.
	At *geom.Vec
	// Limits are the least and most degrees that a hinge lets A turn from its start, against B.
	Limits *[2]float64
	// Length is that of a rope or a resting spring: by default the distance at the start.
	Length *float64
	// Stiffness is a spring's force for each u of stretch, and Damping that for each u/s.
	Stiffness, Damping float64
	// From and To are the ends of a slide.
	From, To geom.Vec
	// Breaks is the force above which it snaps, or 0 for never.
	Breaks float64
}

// Pocket takes a loose body whose centre enters it.
type Pocket struct {
	At     geom.Vec
	Radius float64
}
