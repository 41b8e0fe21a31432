package levels

import (
	"math"

	"carom/physics/geom"
)

// solid is a brick where it starts on the field, for the checks.
type solid struct {
	*PlacedBrick
	// body is an index in [Layout.Bodies], or [Table] for a brick of the grid.
	body     int
	position geom.Vec
	angle    float64
	bounds
	pieces []piece
}

// piece is a convex polygon on the field.
type piece struct {
	corners []geom.Vec
	bounds
}

// bounds is an upright rectangle.
type bounds struct{ low, high geom.Vec }

func boundsOf(points ...geom.Vec) bounds {
	b := bounds{points[0], points[0]}
	for _, p := range points {
		b = bounds{geom.V(min(b.low.X, p.X), min(b.low.Y, p.Y)), geom.V(max(b.high.X, p.X), max(b.high.Y, p.Y))}
	}
	return b
}

func (b bounds) grown(by float64) bounds {
	return bounds{b.low.Sub(geom.V(by, by)), b.high.Add(geom.V(by, by))}
}

func (b bounds) meets(other bounds) bool {
	return b.low.X <= other.high.X && other.low.X <= b.high.X && b.low.Y <= other.high.Y && other.low.Y <= b.high.Y
}

func (b bounds) holds(other bounds) bool {
	return b.meets(bounds{other.low, other.low}) && b.meets(bounds{other.high, other.high})
}

var fieldBounds = boundsOf(geom.V(-FieldWidth/2, -FieldHeight/2), geom.V(FieldWidth/2, FieldHeight/2))

func newSolid(brick *PlacedBrick, body int, position geom.Vec, angle float64) solid {
	s := solid{PlacedBrick: brick, body: body, position: position.Add(brick.Offset.Rotate(angle)), angle: angle + brick.Angle}
	s.bounds = boundsOf(s.middle())
	for _, corners := range brick.Shape.Pieces() {
		for i, corner := range corners {
			corners[i] = s.position.Add(corner.Rotate(s.angle))
		}
		p := piece{corners, boundsOf(corners...)}
		s.pieces, s.bounds = append(s.pieces, p), boundsOf(s.low, s.high, p.low, p.high)
	}
	return s
}

func cellSolid(c Cell) solid {
	return newSolid(&PlacedBrick{Shape: Box(CellWidth, CellHeight)}, Table, c.Centre(), 0)
}

// solids returns the bricks of every body, in order.
func (l *Layout) solids() (all []solid) {
	for i := range l.Bodies {
		body := &l.Bodies[i]
		for j := range body.Bricks {
			all = append(all, newSolid(&body.Bricks[j], i, body.Position, body.Angle))
		}
	}
	return all
}

func (s *solid) middle() geom.Vec { return s.position.Add(s.Shape.Middle().Rotate(s.angle)) }

func (s *solid) distance(point geom.Vec) float64 {
	distance, _ := s.Shape.Distance(point.Sub(s.position).Rotate(-s.angle))
	return distance
}

// within reports whether the gap between two bricks is less than margin. A negative margin asks for that much overlap.
func (s *solid) within(margin float64, other *solid) bool {
	switch {
	case !s.grown(max(margin, 0)).meets(other.bounds):
		return false
	case s.Shape.Kind == CircleShape:
		return other.distance(s.position)-s.Shape.Radius < margin
	case other.Shape.Kind == CircleShape:
		return other.within(margin, s)
	}
	for _, a := range s.pieces {
		near := a.grown(max(margin, 0))
		for _, b := range other.pieces {
			if near.meets(b.bounds) && a.clearance(b) < margin && b.clearance(a) < margin {
				return true
			}
		}
	}
	return false
}

// clearance returns the furthest that all of other lies beyond one of p's sides.
func (p piece) clearance(other piece) float64 {
	widest := math.Inf(-1)
	for i, from := range p.corners {
		out, gap := from.Sub(p.corners[(i+1)%len(p.corners)]).Perp().Unit(), math.Inf(1)
		for _, corner := range other.corners {
			gap = min(gap, corner.Sub(from).Dot(out))
		}
		widest = max(widest, gap)
	}
	return widest
}
