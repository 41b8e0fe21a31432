package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// Chipmunk meets each piece of a surface by itself, so a corner that lies flush in the surface would catch what passes.

// flush, in u, is how near two pieces must lie to be one surface.
const flush = 0.01

// onSeam reports whether a circle has caught a corner of a brick that a neighbour covers. On a flush row such corners
// would send one bounce in twenty off at a wild angle; the neighbour's face gives the true one.
func (w *World) onSeam(brick *shape, points *cp.ContactPointSet, brickIsFirst, fresh bool, circle *body) bool {
	if brick.Kind == Brick {
		const square = 1e-9 // a normal with a part smaller than this belongs to a face
		normal, centre := normalOf(points, brickIsFirst), brick.centre()
		if math.Abs(normal.X) < square || math.Abs(normal.Y) < square {
			return false
		}
		beside := centre.Add(geom.V(math.Copysign(brick.Size.X, normal.X), 0))
		beyond := centre.Add(geom.V(0, math.Copysign(brick.Size.Y, normal.Y)))
		if w.bricks[keyAt(beside)] > 0 || w.bricks[keyAt(beyond)] > 0 {
			return true
		}
	}
	corner := points.Points[0].PointB
	if brickIsFirst {
		corner = points.Points[0].PointA
	}
	return fresh && w.parts > 0 && w.covered(corner, circle.cp.Position(), solids, nil)
}

// onHullSeam is [World.onSeam] for a moving body that slides over the pieces of another, or over fixed bricks.
func (w *World) onHullSeam(first, second *cp.Shape, points *cp.ContactPointSet) bool {
	const shallow = 0.2 // u: any deeper, and it may be all that holds the body out
	buried := func(piece, other *cp.Shape, side int, outwards cp.Vector) bool {
		if s := piece.UserData.(*shape); s.body.Type != FixedBody && len(s.body.shapes) == 1 && len(s.hulls) == 1 {
			return false
		}
		for _, contact := range points.Points[:points.Count] {
			point := [...]cp.Vector{contact.PointA, contact.PointB}[side]
			if circle, ok := other.Class.(*cp.Circle); ok {
				return w.covered(point, circle.TransformC(), hull, piece.Body())
			}
			if -contact.Distance > shallow || !w.inside(point.Add(outwards.Mult(3*flush)), piece) {
				return false
			}
		}
		return true
	}
	return buried(first, second, 0, points.Normal) || buried(second, first, 1, points.Normal.Neg())
}

// seamProbe is the question being asked of the pieces near a point, and its answer.
type seamProbe struct {
	point, centre cp.Vector
	nearerThan    float64
	on            *cp.Body
	except        *cp.Shape
	found         bool
	visit         cp.SpaceBBQueryFunc
}

func (p *seamProbe) ask(piece *cp.Shape, _ any) {
	if !p.found && piece != p.except && (p.on == nil || piece.Body() == p.on) {
		p.found = piece.PointQuery(p.point).Distance < flush && piece.PointQuery(p.centre).Distance < p.nearerThan
	}
}

// covered reports whether a piece that lies at a corner is nearer to a circle's centre than the corner is. If on is
// not nil, only its pieces count.
func (w *World) covered(corner, centre cp.Vector, among Kind, on *cp.Body) bool {
	const rounding = 1e-6
	p := &w.seams
	p.point, p.centre, p.nearerThan, p.on, p.except, p.found = corner, centre, corner.Distance(centre)-rounding, on, nil, false
	w.space.BBQuery(cp.NewBBForCircle(corner, flush), queryFilter(among), p.visit, nil)
	return p.found
}

// inside reports whether a point lies in another hull of the same body as a piece.
func (w *World) inside(point cp.Vector, piece *cp.Shape) bool {
	p := &w.seams
	p.point, p.centre, p.nearerThan, p.on, p.except, p.found = point, point, flush, piece.Body(), piece, false
	w.space.BBQuery(cp.NewBBForCircle(point, flush), queryFilter(hull), p.visit, nil)
	return p.found
}

// followCurve turns a circle's contact with a side of a curved shape to the normal of the true curve, and reports
// whether it did.
func followCurve(curved, circle *shape, points *cp.ContactPointSet, curvedIsFirst bool) bool {
	const leastCosine = 0.96 // a normal further off than this belongs to an end
	centre := circle.body.cp.Position()
	normal := centre.Sub(curved.body.cp.LocalToWorld(curved.body.onCP(curved.Offset))).Normalize()
	cosine := normal.Dot(toCP(normalOf(points, curvedIsFirst)))
	if math.Abs(cosine) < leastCosine {
		return false
	}
	normal = normal.Mult(math.Copysign(1, cosine))
	point := &points.Points[0]
	point.PointA = centre.Sub(normal.Mult(circle.Radius))
	point.PointB = point.PointA.Sub(normal.Mult(point.Distance))
	points.Normal = normal.Neg()
	if curvedIsFirst {
		point.PointA, point.PointB, points.Normal = point.PointB, point.PointA, normal
	}
	return true
}

// gridKey is a place, rounded to a hundredth of a unit.
type gridKey struct{ x, y int32 }

func keyAt(p geom.Vec) gridKey {
	return gridKey{int32(math.Round(p.X * 100)), int32(math.Round(p.Y * 100))}
}
