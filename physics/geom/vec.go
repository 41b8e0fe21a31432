// Package geom is the plane the game is played on: x right, y up, in field units (u).
//
// It keeps to arithmetic, square roots and Go's own trigonometry, which give the same bits on amd64 and wasm.
package geom

import "math"

// Vec is a point, a velocity or an acceleration.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{x, y} }

// Heading returns the unit vector that lies angle radians anticlockwise from the x axis.
func Heading(angle float64) Vec { return Vec{math.Cos(angle), math.Sin(angle)} }

// Radians converts from degrees.
func Radians(degrees float64) float64 { return degrees * math.Pi / 180 }

// Clamp returns x held within low and high.
func Clamp(x, low, high float64) float64 { return max(low, min(high, x)) }

// Finite reports whether x is neither NaN nor infinite.
func Finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v times k.
func (v Vec) Scale(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Cross is positive when w points to the left of v.
func (v Vec) Cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }

// Len returns the length. It avoids math.Hypot, whose amd64 assembly rounds differently from wasm.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Dist returns the distance to w.
func (v Vec) Dist(w Vec) float64 { return v.Sub(w).Len() }

// Angle returns the radians anticlockwise from the x axis, from -π to π.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Perp returns v turned a quarter anticlockwise.
func (v Vec) Perp() Vec { return Vec{-v.Y, v.X} }

// Unit returns v at length 1. The zero vector stays zero.
func (v Vec) Unit() Vec { return v.WithLen(1) }

// WithLen returns v at the given length. The zero vector stays zero.
func (v Vec) WithLen(length float64) Vec {
	now := v.Len()
	if now == 0 {
		return Vec{}
	}
	return Vec{v.X / now * length, v.Y / now * length}
}

// Limit returns v, shortened to length if it is longer.
func (v Vec) Limit(length float64) Vec {
	if v.Dot(v) <= length*length {
		return v
	}
	return v.WithLen(length)
}

// Rotate returns v turned anticlockwise by angle radians.
func (v Vec) Rotate(angle float64) Vec {
	h := Heading(angle)
	return Vec{v.X*h.X - v.Y*h.Y, v.X*h.Y + v.Y*h.X}
}

// Lerp returns the point a fraction t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Finite reports whether both parts are finite.
func (v Vec) Finite() bool { return Finite(v.X) && Finite(v.Y) }
