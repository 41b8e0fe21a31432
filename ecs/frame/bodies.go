package frame

import (
	"cmp"
	"image/color"
	"slices"

	"carom/configs"
	"carom/levels"
	"carom/physics/geom"
)

// Body is bricks that move as one, or stand off the grid. One that is cut in two gives way to two with new IDs, and
// its bricks keep theirs.
type Body struct {
	ID     ID
	Name   string
	Motion levels.Motion
	// Position and Velocity are those of the point that its bricks are placed from.
	Position, Velocity geom.Vec
	// Angle is how far it has turned, and Spin how fast it turns, in radians anticlockwise. Angle never wraps round.
	Angle, Spin float64
	// Bricks counts the bricks it has left, and Mass is theirs, in balls, if it is loose.
	Bricks int
	Mass   float64
	// Asleep is set while a loose body lies still and costs nothing.
	Asleep bool
}

// Place returns where a point of the body lies on the field.
func (b *Body) Place(offset geom.Vec) geom.Vec { return b.Position.Add(offset.Rotate(b.Angle)) }

// BodyBrick is one brick of a [Body].
type BodyBrick struct {
	ID, Body ID
	Brick
	Shape levels.Shape
	// Offset and Angle are relative to the body.
	Offset geom.Vec
	Angle  float64
	// Colour is left to the theme if it is zero. The theme goes by Row, the row of the grid in which the brick first stood.
	Colour color.RGBA
	Row    int
	// Surface is what it brings to a ball's bounce.
	Surface configs.Surface
	// Spare is set if it need not be broken, whatever its kind, and Regrown if it pays nothing too.
	Spare, Regrown bool
	Core           Core
}

// Joint holds a body to another, or to the table.
type Joint struct {
	ID   ID
	Kind levels.JointKind
	// A and B are the bodies. B is 0 for the table.
	A, B ID
	// OnA and OnB are its ends on the field. A slide has both where it holds A.
	OnA, OnB geom.Vec
	// Length is that of a rod, a taut rope or a resting spring.
	Length float64
	// From and To are the ends of a slide's line.
	From, To geom.Vec
}

// Rail is one straight stretch of the path along which a motor carries a body. The way back is not listed again.
type Rail struct {
	ID, Body ID
	From, To geom.Vec
}

// Pocket takes a loose body whose centre enters it.
type Pocket struct {
	ID       ID
	Position geom.Vec
	Radius   float64
}

// Body returns the body with an ID, or nil.
func (f *Frame) Body(id ID) *Body {
	if i, ok := slices.BinarySearchFunc(f.Bodies, id, func(b Body, id ID) int { return cmp.Compare(b.ID, id) }); ok {
		return &f.Bodies[i]
	}
	return nil
}

// BodyBrick returns the brick with an ID, or nil.
func (f *Frame) BodyBrick(id ID) *BodyBrick {
	if i, ok := slices.BinarySearchFunc(f.BodyBricks, id, func(b BodyBrick, id ID) int { return cmp.Compare(b.ID, id) }); ok {
		return &f.BodyBricks[i]
	}
	return nil
}

// Pose returns where the origin of a brick's shape lies on the field, and how far the shape is turned.
func (f *Frame) Pose(brick *BodyBrick) (position geom.Vec, angle float64) {
	body := f.Body(brick.Body)
	if body == nil {
		return brick.Offset, brick.Angle
	}
	return body.Place(brick.Offset), body.Angle + brick.Angle
}

// Middle returns a place on the field that is well inside a brick, which its origin need not be.
func (f *Frame) Middle(brick *BodyBrick) geom.Vec {
	position, angle := f.Pose(brick)
	return position.Add(brick.Shape.Middle().Rotate(angle))
}

// MagnetPlace returns the middle of the brick that pulls balls, if the frame is Magnetic.
func (f *Frame) MagnetPlace() geom.Vec {
	brick := f.BodyBrick(f.MagnetBrick)
	if brick == nil {
		return f.Magnet.Centre()
	}
	return f.Middle(brick)
}
