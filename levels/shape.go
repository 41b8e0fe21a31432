package levels

import (
	"encoding/binary"
	"math"

	"carom/physics/geom"
)

// ShapeKind is which sort of shape a [Shape] is.
type ShapeKind uint8

// The kinds of shape.
const (
	BoxShape ShapeKind = iota + 1
	CircleShape
	PolygonShape
	ArcShape
)

// Shape is the outline of a brick about its own origin. It is a small value that can be compared and used as a map key.
type Shape struct {
	Kind ShapeKind
	// Width and Height are a box's.
	Width, Height float64
	// Radius is a circle's, or that of an arc's middle line.
	Radius float64
	// An arc runs anticlockwise From one angle To a greater one, in degrees, and has square ends.
	From, To, Thickness float64
	// corners holds the bits of a polygon's coordinates, since a slice could not be compared.
	corners string
}

// Box returns a rectangle about the origin.
func Box(width, height float64) Shape { return Shape{Kind: BoxShape, Width: width, Height: height} }

// Circle returns a disc about the origin.
func Circle(radius float64) Shape { return Shape{Kind: CircleShape, Radius: radius} }

// Arc returns a curved strip whose centre is the origin. Angles are in degrees.
func Arc(radius, from, to, thickness float64) Shape {
	return Shape{Kind: ArcShape, Radius: radius, From: from, To: to, Thickness: thickness}
}

// Polygon returns a convex shape. The corners may run either way round.
func Polygon(corners ...geom.Vec) Shape {
	clockwise := signedArea(corners) < 0
	var bits []byte
	for i, corner := range corners {
		if clockwise {
			corner = corners[len(corners)-1-i]
		}
		bits = binary.LittleEndian.AppendUint64(bits, math.Float64bits(corner.X))
		bits = binary.LittleEndian.AppendUint64(bits, math.Float64bits(corner.Y))
	}
	return Shape{Kind: PolygonShape, corners: string(bits)}
}

func signedArea(corners []geom.Vec) (area float64) {
	for i, corner := range corners {
		area += corner.Cross(corners[(i+1)%len(corners)]) / 2
	}
	return area
}

const (
	cornerBytes = 16
	// curveStep is the most degrees that one straight piece of a curve covers. At radius 10 it strays by 0.014 u.
	curveStep = 6
)

// sides returns how many corners a box or a polygon has.
func (s Shape) sides() int {
	if s.Kind == BoxShape {
		return 4
	}
	return len(s.corners) / cornerBytes
}

// corner counts anticlockwise round a box or a polygon.
func (s Shape) corner(i int) geom.Vec {
	if s.Kind == BoxShape {
		sign := [...]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}[i]
		return geom.V(sign.X*s.Width/2, sign.Y*s.Height/2)
	}
	number := func(at int) float64 {
		return math.Float64frombits(binary.LittleEndian.Uint64([]byte(s.corners[at : at+8])))
	}
	return geom.V(number(i*cornerBytes), number(i*cornerBytes+8))
}

// curve returns points along part of a circle, both ends included.
func curve(radius, from, to float64) []geom.Vec {
	steps := max(1, math.Ceil(math.Abs(to-from)/curveStep))
	points := make([]geom.Vec, int(steps)+1)
	for i := range points {
		points[i] = geom.Heading(geom.Radians(from + (to-from)*float64(i)/steps)).Scale(radius)
	}
	return points
}

// Outline returns the edge, anticlockwise, with curves as short lines. For an arc that is the outer curve and then
// as many points of the inner one.
func (s Shape) Outline() []geom.Vec {
	switch s.Kind {
	case CircleShape:
		return curve(s.Radius, 0, 360-curveStep)
	case ArcShape:
		return append(curve(s.Radius+s.Thickness/2, s.From, s.To), curve(s.Radius-s.Thickness/2, s.To, s.From)...)
	}
	corners := make([]geom.Vec, s.sides())
	for i := range corners {
		corners[i] = s.corner(i)
	}
	return corners
}

// Pieces returns convex polygons, each anticlockwise, that together fill the [Shape.Outline].
func (s Shape) Pieces() [][]geom.Vec {
	outline := s.Outline()
	if s.Kind != ArcShape {
		return [][]geom.Vec{outline}
	}
	last := len(outline) - 1
	pieces := make([][]geom.Vec, len(outline)/2-1)
	for i := range pieces {
		pieces[i] = []geom.Vec{outline[i], outline[i+1], outline[last-i-1], outline[last-i]}
	}
	return pieces
}

// Area returns the area in u².
func (s Shape) Area() float64 {
	switch s.Kind {
	case CircleShape:
		return math.Pi * s.Radius * s.Radius
	case ArcShape:
		return geom.Radians(s.To-s.From) * s.Radius * s.Thickness
	}
	area := 0.0
	for i := range s.sides() {
		area += s.corner(i).Cross(s.corner((i+1)%s.sides())) / 2
	}
	return area
}

// Middle returns a point well inside the shape: the place for its symbol, its pickup and a shot at it.
func (s Shape) Middle() geom.Vec {
	switch s.Kind {
	case ArcShape:
		return geom.Heading(geom.Radians((s.From + s.To) / 2)).Scale(s.Radius)
	case PolygonShape:
		var sum geom.Vec
		for i := range s.sides() {
			sum = sum.Add(s.corner(i))
		}
		return sum.Scale(1 / float64(s.sides()))
	}
	return geom.Vec{}
}

// Reach returns the radius of the smallest circle about the origin that holds the shape.
func (s Shape) Reach() float64 {
	reach := s.Radius + s.Thickness/2
	for i := range s.sides() {
		reach = max(reach, s.corner(i).Len())
	}
	return reach
}

// Distance returns how far a point is from the edge, negative inside, and the unit vector that leads out of the shape
// there. It does not allocate.
func (s Shape) Distance(point geom.Vec) (distance float64, normal geom.Vec) {
	switch s.Kind {
	case CircleShape:
		return point.Len() - s.Radius, outwards(point)
	case ArcShape:
		return s.arcDistance(point)
	}
	// The side that the point lies furthest beyond is the nearest, or ends in the nearest corner.
	var start, end geom.Vec
	distance = math.Inf(-1)
	for i, from := 0, s.corner(s.sides()-1); i < s.sides(); i++ {
		to := s.corner(i)
		out := from.Sub(to).Perp().Unit()
		if beyond := point.Sub(from).Dot(out); beyond > distance {
			distance, normal, start, end = beyond, out, from, to
		}
		from = to
	}
	if away := point.Sub(nearestOnLine(point, start, end)); distance > 1e-9 {
		return away.Len(), away.Unit()
	}
	return distance, normal
}

func (s Shape) arcDistance(point geom.Vec) (distance float64, normal geom.Vec) {
	middle, half := geom.Radians((s.From+s.To)/2), geom.Radians((s.To-s.From)/2)
	turn := math.Remainder(point.Angle()-middle, 2*math.Pi)
	across := point.Len() - s.Radius
	distance, normal = math.Abs(across)-s.Thickness/2, outwards(point).Scale(math.Copysign(1, across))
	if s.To-s.From >= 360 {
		return distance, normal
	}
	end := geom.Heading(middle + math.Copysign(half, turn))
	away := point.Sub(nearestOnLine(point, end.Scale(s.Radius-s.Thickness/2), end.Scale(s.Radius+s.Thickness/2)))
	switch {
	case math.Abs(turn) > half && away != geom.Vec{}:
		return away.Len(), away.Unit()
	case -away.Len() > distance:
		return -away.Len(), end.Perp().Scale(math.Copysign(1, turn))
	}
	return distance, normal
}

// outwards is the unit vector from the origin to a point, or any one for the origin itself.
func outwards(point geom.Vec) geom.Vec {
	if point == (geom.Vec{}) {
		return geom.V(0, 1)
	}
	return point.Unit()
}

func nearestOnLine(point, from, to geom.Vec) geom.Vec {
	line := to.Sub(from)
	if line == (geom.Vec{}) {
		return from
	}
	return from.Lerp(to, geom.Clamp(point.Sub(from).Dot(line)/line.Dot(line), 0, 1))
}
