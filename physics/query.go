package physics

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// probe holds the shapes and the answer of the query in progress, so that asking allocates nothing here.
type probe struct {
	body                 *cp.Body
	circle, capsule, box *cp.Shape
	capsuleShape         Shape
	boxSize              geom.Vec

	ignore Handle
	found  *shape

	from, to cp.Vector
	radius   float64
	nearest  float64
	hit      cp.SegmentQueryInfo

	onOverlap func(*cp.Shape, *cp.ContactPointSet)
	onNearRay cp.SpaceBBQueryFunc
}

func (p *probe) init() {
	p.body = construct(cp.NewKinematicBody)
	p.circle = cp.NewCircle(p.body, 1, cp.Vector{})
	p.onOverlap, p.onNearRay = p.overlap, p.nearRay
}

// Overlaps reports whether a shape at this place would overlap a body of one of the kinds, other than ignore.
func (w *World) Overlaps(shape Shape, at State, among Kind, ignore Handle) bool {
	if !shape.valid() || !at.finite() {
		return true
	}
	p := &w.probe
	p.body.SetPosition(toCP(at.Position))
	p.body.SetAngle(at.Angle)
	p.ignore, p.found = ignore, nil
	sample := p.shaped(shape)
	sample.Filter = queryFilter(among)
	// The query's own result speaks only of the last shape that it found.
	w.space.ShapeQuery(sample, p.onOverlap)
	return p.found != nil
}

// Sweep returns the first body, of one of the kinds, that a circle meets on its way from one point to another.
func (w *World) Sweep(from, to geom.Vec, radius float64, among Kind) (Handle, bool) {
	if h, ok := w.SweepShapes(from, to, radius, among); ok {
		return w.shapes.find(h.slot).body.handle, true
	}
	return Handle{}, false
}

// SweepShapes is [World.Sweep] for the shape that it meets.
func (w *World) SweepShapes(from, to geom.Vec, radius float64, among Kind) (ShapeHandle, bool) {
	p := &w.probe
	p.from, p.to, p.radius = toCP(from), toCP(to), radius
	p.found, p.nearest = nil, 1
	// Chipmunk's own segment query ignores the radius when it picks candidates, and so misses grazes.
	bounds := cp.NewBBForCircle(p.from, radius).Merge(cp.NewBBForCircle(p.to, radius))
	w.space.BBQuery(bounds, queryFilter(among), p.onNearRay, nil)
	if p.found == nil {
		return ShapeHandle{}, false
	}
	return p.found.handle, true
}

// Near appends to found each shape, of one of the kinds, that lies within a gap of a shape on a body at some place.
// Unlike the other queries, it allocates.
func (w *World) Near(found []ShapeHandle, def ShapeDef, at State, gap float64, among Kind) []ShapeHandle {
	if !def.valid() || !at.finite() {
		return found
	}
	def.Radius += gap
	sample := shape{ShapeDef: def, body: &body{BodyDef: BodyDef{State: at}, cp: w.space.StaticBody}}
	for _, piece := range sample.outline(0, queryFilter(among)) {
		if polygon, ok := piece.Class.(*cp.PolyShape); ok {
			polygon.SetRadius(gap)
		}
		w.space.ShapeQuery(piece, func(other *cp.Shape, _ *cp.ContactPointSet) {
			if h := other.UserData.(*shape).handle; !slices.Contains(found, h) {
				found = append(found, h)
			}
		})
	}
	return found
}

func queryFilter(among Kind) cp.ShapeFilter {
	return cp.NewShapeFilter(cp.NO_GROUP, cp.ALL_CATEGORIES, uint(among))
}

func (p *probe) shaped(shape Shape) *cp.Shape {
	switch {
	case shape.Kind.Fixed():
		if shape.Size != p.boxSize {
			p.box, p.boxSize = cp.NewBox(p.body, shape.Size.X, shape.Size.Y, 0), shape.Size
		}
		return p.box
	case shape.Kind == Paddle:
		if shape != p.capsuleShape {
			p.capsule, p.capsuleShape = newCapsule(p.body, shape, 0, cp.SHAPE_FILTER_ALL), shape
		}
		return p.capsule
	default:
		p.circle.Class.(*cp.Circle).SetRadius(shape.Radius)
		return p.circle
	}
}

func (p *probe) overlap(other *cp.Shape, _ *cp.ContactPointSet) {
	if s := other.UserData.(*shape); s.body.handle != p.ignore && (s.Kind != Paddle || !other.Sensor()) {
		p.found = s
	}
}

func (p *probe) nearRay(other *cp.Shape, _ any) {
	// The exact test is dear, and allocates. Most shapes lie off the line, or beyond the nearest so far.
	box, margin := other.BB(), p.radius+slop
	if (cp.BB{L: box.L - margin, B: box.B - margin, R: box.R + margin, T: box.T + margin}).SegmentQuery(p.from, p.to) > p.nearest {
		return
	}
	p.hit = cp.SegmentQueryInfo{Alpha: 1}
	if other.SegmentQuery(p.from, p.to, p.radius, &p.hit) && p.hit.Alpha < p.nearest {
		p.found, p.nearest = other.UserData.(*shape), p.hit.Alpha
	}
}
