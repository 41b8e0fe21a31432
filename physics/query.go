package physics

import (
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
	found  Handle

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
	p.ignore, p.found = ignore, Handle{}
	sample := p.shaped(shape)
	sample.Filter = queryFilter(among)
	// The query's own result speaks only of the last shape that it found.
	w.space.ShapeQuery(sample, p.onOverlap)
	return p.found != Handle{}
}

// Sweep returns the first body, of one of the kinds, that a circle meets on its way from one point to another.
func (w *World) Sweep(from, to geom.Vec, radius float64, among Kind) (Handle, bool) {
	p := &w.probe
	p.from, p.to, p.radius = toCP(from), toCP(to), radius
	p.found, p.nearest = Handle{}, 1
	// Chipmunk's own segment query ignores the radius when it picks candidates, and so misses grazes.
	bounds := cp.NewBBForCircle(p.from, radius).Merge(cp.NewBBForCircle(p.to, radius))
	w.space.BBQuery(bounds, queryFilter(among), p.onNearRay, nil)
	return p.found, p.found != Handle{}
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
	if b := other.UserData.(*body); b.handle != p.ignore && (b.Kind != Paddle || !other.Sensor()) {
		p.found = b.handle
	}
}

func (p *probe) nearRay(other *cp.Shape, _ any) {
	p.hit = cp.SegmentQueryInfo{Alpha: 1}
	if other.SegmentQuery(p.from, p.to, p.radius, &p.hit) && p.hit.Alpha < p.nearest {
		p.found, p.nearest = other.UserData.(*body).handle, p.hit.Alpha
	}
}
