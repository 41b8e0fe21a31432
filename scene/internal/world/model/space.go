// Package model builds the triangles of the table and of all that stands on it. It needs no GL.
//
// A [Model] is a shape about its own origin. A [List] collects placed and painted models into one mesh for each
// material, which package graph then draws. x and y are the field's, and z is up from the cloth.
package model

import (
	"math"

	"github.com/g3n/engine/math32"

	"carom/levels"
	"carom/physics/geom"
)

// Heights over the cloth, and the outer edges of the table, in field units.
const (
	BrickHeight = 1.1
	RailHeight  = 1.1
	// PlayHeight is where the pointer meets the field, and where most effects happen.
	PlayHeight = 0.5

	railWidth = 1.75
	// gutter is the width of the pit between the cloth's near edge and the front rail.
	gutter = 0.9

	TableRight  = levels.FieldWidth/2 + railWidth
	TableTop    = levels.FieldHeight/2 + railWidth
	TableBottom = -TableTop - gutter
)

// Vec3 is a point or a direction in space.
type Vec3 struct{ X, Y, Z float32 }

// Up points away from the cloth.
var Up = Vec3{Z: 1}

// Over returns the point at a height over a place on the field.
func Over(at geom.Vec, z float64) Vec3 { return Vec3{float32(at.X), float32(at.Y), float32(z)} }

// V3 returns the point (x, y, z).
func V3(x, y, z float64) Vec3 { return Over(geom.V(x, y), z) }

// Flat returns the place on the field under v.
func (v Vec3) Flat() geom.Vec { return geom.V(float64(v.X), float64(v.Y)) }

// Add returns v + w.
func (v Vec3) Add(w Vec3) Vec3 { return Vec3{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v - w.
func (v Vec3) Sub(w Vec3) Vec3 { return Vec3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v times k.
func (v Vec3) Scale(k float64) Vec3 {
	return Vec3{v.X * float32(k), v.Y * float32(k), v.Z * float32(k)}
}

// Dot returns the dot product.
func (v Vec3) Dot(w Vec3) float64 { return float64(v.X*w.X + v.Y*w.Y + v.Z*w.Z) }

// Cross returns the cross product.
func (v Vec3) Cross(w Vec3) Vec3 {
	return Vec3{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// Len returns the length.
func (v Vec3) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Unit returns v at length 1, or [Up] if it has none.
func (v Vec3) Unit() Vec3 {
	if length := v.Len(); length > 0 {
		return v.Scale(1 / length)
	}
	return Up
}

// Rotation is a turn in space. Start from [Unturned].
type Rotation math32.Quaternion

// Unturned is no turn at all.
var Unturned = Rotation{W: 1}

// Then returns r followed by a turn about a unit axis, anticlockwise in radians.
func (r Rotation) Then(axis Vec3, angle float64) Rotation {
	if angle == 0 {
		return r
	}
	var turn math32.Quaternion
	turn.SetFromAxisAngle((*math32.Vector3)(&axis), float32(angle))
	return Rotation(*turn.Multiply((*math32.Quaternion)(&r)).Normalize())
}

// Placement says where a model stands: it is stretched along its own axes, turned, and moved.
type Placement struct {
	At, Size Vec3
	Rotation Rotation
}

// At returns the placement of a model at its own size, with its origin at a point.
func At(point Vec3) Placement { return Placement{point, Vec3{1, 1, 1}, Unturned} }

// Between returns the placement that lays a model's z from 0 to 1 between two points, and scales the rest by a radius.
func Between(from, to Vec3, radius float64) Placement {
	along := to.Sub(from)
	direction := along.Unit()
	return At(from).Stretched(radius, radius, along.Len()).
		Tipped(Up.Cross(direction).Unit(), math.Acos(geom.Clamp(float64(direction.Z), -1, 1)))
}

// Turned returns p turned further, anticlockwise as seen from above.
func (p Placement) Turned(angle float64) Placement { return p.Tipped(Up, angle) }

// Tipped returns p turned further about a unit axis through its origin.
func (p Placement) Tipped(axis Vec3, angle float64) Placement {
	p.Rotation = p.Rotation.Then(axis, angle)
	return p
}

// Scaled returns p larger by a factor.
func (p Placement) Scaled(k float64) Placement { return p.Stretched(k, k, k) }

// Stretched returns p larger by a factor along each of the model's axes.
func (p Placement) Stretched(x, y, z float64) Placement {
	p.Size = Vec3{p.Size.X * float32(x), p.Size.Y * float32(y), p.Size.Z * float32(z)}
	return p
}

// Moved returns p with its origin at a point of the model.
func (p Placement) Moved(x, y, z float64) Placement {
	shift := p.axes().times(p.Size).apply(V3(x, y, z))
	p.At = p.At.Add(shift)
	return p
}

// basis is where the x, y and z axes point.
type basis [3]Vec3

func (p *Placement) axes() basis {
	var m math32.Matrix4
	m.MakeRotationFromQuaternion((*math32.Quaternion)(&p.Rotation))
	return basis{{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}}
}

func (b basis) times(size Vec3) basis {
	return basis{b[0].Scale(float64(size.X)), b[1].Scale(float64(size.Y)), b[2].Scale(float64(size.Z))}
}

func (b basis) apply(v Vec3) Vec3 {
	return Vec3{b[0].X*v.X + b[1].X*v.Y + b[2].X*v.Z, b[0].Y*v.X + b[1].Y*v.Y + b[2].Y*v.Z, b[0].Z*v.X + b[1].Z*v.Y + b[2].Z*v.Z}
}
