// Package glyph draws the game's symbols as distance fields, so that they stay sharp at any size.
//
// A glyph is laid out on the face of a brick, in field units: x from -1 to 1, y from -0.75 to 0.75, y up.
package glyph

import (
	"math"

	"carom/physics/geom"
)

// shape returns the distance from a point to a figure's edge, negative inside it.
type shape func(p geom.Vec) float64

// pen is half the width of an ordinary stroke.
const pen = 0.075

func points(xy []float64) []geom.Vec {
	all := make([]geom.Vec, len(xy)/2)
	for i := range all {
		all[i] = geom.V(xy[2*i], xy[2*i+1])
	}
	return all
}

func toSegment(p, a, b geom.Vec) float64 {
	along := b.Sub(a)
	return p.Dist(a.Lerp(b, geom.Clamp(p.Sub(a).Dot(along)/along.Dot(along), 0, 1)))
}

func disc(x, y, radius float64) shape {
	return func(p geom.Vec) float64 { return p.Dist(geom.V(x, y)) - radius }
}

func ring(x, y, radius, half float64) shape { return disc(x, y, radius).outline(half) }

// box is a rectangle of the given half sizes, with rounded corners.
func box(x, y, halfWidth, halfHeight, round float64) shape {
	return func(p geom.Vec) float64 {
		dx, dy := math.Abs(p.X-x)-halfWidth+round, math.Abs(p.Y-y)-halfHeight+round
		return geom.V(max(dx, 0), max(dy, 0)).Len() + min(max(dx, dy), 0) - round
	}
}

// stroke is a round-ended line through the points x0, y0, x1, y1...
func stroke(half float64, xy ...float64) shape {
	path := points(xy)
	return func(p geom.Vec) float64 {
		nearest := math.Inf(1)
		for i := 1; i < len(path); i++ {
			nearest = min(nearest, toSegment(p, path[i-1], path[i]))
		}
		return nearest - half
	}
}

// arc is a stroke along a circle, anticlockwise between two angles in degrees.
func arc(x, y, radius, from, to, half float64) shape {
	centre, middle := geom.V(x, y), geom.Heading(geom.Radians((from+to)/2))
	end := geom.Heading(geom.Radians((to - from) / 2))
	return func(p geom.Vec) float64 {
		p = p.Sub(centre)
		p = geom.V(p.Dot(middle), math.Abs(p.Cross(middle)))
		if end.Cross(p) > 0 {
			return p.Dist(end.Scale(radius)) - half
		}
		return math.Abs(p.Len()-radius) - half
	}
}

func polygon(xy ...float64) shape {
	corners := points(xy)
	return func(p geom.Vec) float64 {
		nearest, sign := math.Inf(1), 1.0
		a := corners[len(corners)-1]
		for _, b := range corners {
			nearest = min(nearest, toSegment(p, a, b))
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
				sign = -sign
			}
			a = b
		}
		return sign * nearest
	}
}

// star has its first tip pointing up.
func star(tips int, outer, inner float64) shape {
	var xy []float64
	for i := range 2 * tips {
		corner := geom.Heading(math.Pi/2 + math.Pi*float64(i)/float64(tips)).Scale([]float64{outer, inner}[i%2])
		xy = append(xy, corner.X, corner.Y)
	}
	return polygon(xy...)
}

func union(parts ...shape) shape {
	return func(p geom.Vec) float64 {
		nearest := math.Inf(1)
		for _, part := range parts {
			nearest = min(nearest, part(p))
		}
		return nearest
	}
}

func (s shape) without(holes ...shape) shape {
	hole := union(holes...)
	return func(p geom.Vec) float64 { return max(s(p), -hole(p)) }
}

func (s shape) outline(half float64) shape {
	return func(p geom.Vec) float64 { return math.Abs(s(p)) - half }
}

func (s shape) grown(by float64) shape { return func(p geom.Vec) float64 { return s(p) - by } }

func (s shape) at(x, y float64) shape {
	return func(p geom.Vec) float64 { return s(p.Sub(geom.V(x, y))) }
}

func (s shape) scaled(k float64) shape {
	return func(p geom.Vec) float64 { return s(p.Scale(1/k)) * k }
}

func (s shape) turned(degrees float64) shape {
	heading := geom.Heading(geom.Radians(degrees))
	return func(p geom.Vec) float64 { return s(geom.V(p.Dot(heading), heading.Cross(p))) }
}

// flipped swaps left and right.
func (s shape) flipped() shape { return func(p geom.Vec) float64 { return s(geom.V(-p.X, p.Y)) } }

// mirrored copies the right half over the left.
func (s shape) mirrored() shape {
	return func(p geom.Vec) float64 { return s(geom.V(math.Abs(p.X), p.Y)) }
}

// quartered copies the top right quarter over the other three.
func (s shape) quartered() shape {
	return func(p geom.Vec) float64 { return s(geom.V(math.Abs(p.X), math.Abs(p.Y))) }
}
