package physics

import (
	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// Contact says that two shapes touched during a step.
type Contact struct {
	A, B Handle
	Touch
	ShapeA, ShapeB ShapeHandle
}

// Touch is how two bodies met.
type Touch struct {
	// Normal is the unit vector from B towards A, at Point.
	Point, Normal geom.Vec
	// Speed is how fast they were closing, in u/s.
	Speed float64
	// Began is false if they were already touching before the step.
	Began bool
	// Solid is false if they only sensed each other.
	Solid bool
}

// contactNotes is what a shape remembers of its contacts.
type contactNotes struct {
	// latest is its last entry in [World.chains], if that was made in the step numbered step.
	latest, step int
	// curve is the curved shape that it last touched, and curveStep when.
	curve     ShapeHandle
	curveStep int
}

// follows notes a circle's touch of a curve, and reports whether it carries on from an earlier one. A ball in a curved
// lane skips along it, and that is one touch.
func (w *World) follows(circle, curve *shape, touch *Touch) bool {
	const longestSkip, glancing = 60, 0.3 // steps; the share of its speed that is towards the curve
	notes := &circle.notes
	since, same := w.steps-notes.curveStep, notes.curve == curve.handle
	notes.curve, notes.curveStep = curve.handle, w.steps
	return same && (since <= 1 || since <= longestSkip && touch.Speed < glancing*circle.body.cp.Velocity().Length())
}

// Contacts returns each pair of shapes that touched in the last step, once, in the order they met.
// The slice is good until the next step.
func (w *World) Contacts() []Contact { return w.touches }

// begin marks a pair as new. It is not reported yet, since the seam filter may still turn it down.
func (w *World) begin(arb *cp.Arbiter, _ *cp.Space, _ any) bool {
	arb.UserData = nil
	return true
}

// preSolve records a touch, and tells Chipmunk whether to push the pair apart.
func (w *World) preSolve(arb *cp.Arbiter, _ *cp.Space, _ any) bool {
	first, second := arb.Shapes()
	a, b := first.UserData.(*shape), second.UserData.(*shape)
	points := arb.ContactPointSet()
	swapped := b.Kind < a.Kind
	if swapped {
		a, b = b, a
	}
	fresh, hulls := arb.UserData == nil, a.Kind&solids != 0
	if hulls && (first.Filter.Categories|second.Filter.Categories)&uint(hullWanted) != 0 {
		w.wantHulls = append(w.wantHulls, a, b)
		return false
	}
	if w.parts > 0 && !remeasure(arb, &points) {
		return false
	}
	if hulls && (hinged(a.body, b.body) || fresh && w.onHullSeam(first, second, &points)) {
		return false
	}
	if a.body.Type == flyingBody && b.Kind&(Brick|Part) != 0 {
		if w.onSeam(b, &points, swapped, fresh, a.body) {
			return false
		}
		if b.Curved && followCurve(b, a, &points, swapped) {
			arb.SetContactPointSet(&points)
		}
	}

	point := points.Points[0].PointA
	velocityA, velocityB := first.Body().VelocityAtWorldPoint(point), second.Body().VelocityAtWorldPoint(point)
	touch := Touch{
		Point:  fromCP(point),
		Normal: normalOf(&points, swapped),
		Speed:  max(0, velocityA.Sub(velocityB).Dot(points.Normal)),
		Began:  fresh,
		Solid:  !first.Sensor() && !second.Sensor() && a.Kind|b.Kind != Bouncer|Paddle,
	}
	arb.UserData = w
	if b.Curved && !hulls && w.follows(a, b, &touch) {
		touch.Began = false
	}
	w.record(a, b, &touch)
	if !touch.Solid {
		return false
	}

	depth := -min(points.Points[0].Distance, points.Points[points.Count-1].Distance)
	w.pressOn(a.body, b, depth)
	w.pressOn(b.body, a, depth)
	if fresh && a.Kind == Ball && (b.body.Type == chasingBody || b.body.Type == DrivenBody) {
		elasticity := first.Elasticity() * second.Elasticity()
		a.body.press.rebound = rebound{touch.Normal, fromCP(b.body.cp.VelocityAtWorldPoint(point)).Dot(touch.Normal) + elasticity*touch.Speed}
	}
	if depth > deep && b.Kind&(fixed|Part) != 0 {
		hastenRecovery(arb, &points, swapped != (a.body.Type == FixedBody))
	}
	return true
}

// remeasure works a deep contact between a circle and a polygon out again, and reports whether they touch at all.
// When the centre lies in line with a side, Chipmunk can take it to be on that side, and the overlap to be the radius.
func remeasure(arb *cp.Arbiter, points *cp.ContactPointSet) bool {
	const suspect = 0.15 // u
	first, second := arb.Shapes()
	circle, isCircle := first.Class.(*cp.Circle)
	if _, isPolygon := second.Class.(*cp.PolyShape); !isCircle || !isPolygon || points.Points[0].Distance > -suspect {
		return true
	}
	nearest, point := second.PointQuery(circle.TransformC()), &points.Points[0]
	if point.Distance = nearest.Distance - circle.Radius(); point.Distance > 0 || nearest.Distance == 0 {
		return point.Distance <= 0
	}
	points.Normal = nearest.Gradient.Neg()
	point.PointA, point.PointB = circle.TransformC().Add(points.Normal.Mult(circle.Radius())), nearest.Point
	arb.SetContactPointSet(points)
	return true
}

// normalOf returns the unit vector from B towards A. They are swapped if Chipmunk has B first.
func normalOf(points *cp.ContactPointSet, swapped bool) geom.Vec {
	if swapped {
		return fromCP(points.Normal)
	}
	return fromCP(points.Normal.Neg())
}

func (w *World) pressOn(b *body, other *shape, depth float64) {
	if b.Type != flyingBody && b.Type != chasingBody {
		return
	}
	if b.press.touches++; b.press.touches == 1 {
		w.pressed = append(w.pressed, b)
	}
	b.press.depth = max(b.press.depth, depth)
	if other.Kind&solids != 0 {
		b.press.sunk = max(b.press.sunk, depth)
	}
}

// deep, in u, is the overlap beyond which recovery is hastened.
const deep = 0.06

// hastenRecovery overstates a deep overlap with a brick or a wall. Chipmunk takes 0.1 s to halve an overlap and has no
// setting for that, so a paddle that grinds at a ball could work it into a brick. Only one shape's point is moved, a
// fixed one's if there is one, and along the normal. That changes no lever arm of the push, and recovery adds no velocity.
func hastenRecovery(arb *cp.Arbiter, points *cp.ContactPointSet, moveFirst bool) {
	const overstatement = 40 // times
	for i := range points.Count {
		point := &points.Points[i]
		if extra := overstatement * (-point.Distance - deep); extra > 0 {
			if moveFirst {
				point.PointA = point.PointA.Add(points.Normal.Mult(extra))
			} else {
				point.PointB = point.PointB.Sub(points.Normal.Mult(extra))
			}
		}
	}
	arb.SetContactPointSet(points)
}

// record keeps one contact for each pair: the first, unless a later one is solid and it was not. Each is chained to
// the one before it of the same shape, so that a pile is not searched from end to end.
func (w *World) record(a, b *shape, touch *Touch) {
	keeper, other := a, b.handle
	if a.Kind == b.Kind && b.handle.index < a.handle.index {
		keeper, other = b, a.handle
	}
	if keeper.notes.step != w.steps {
		keeper.notes.step, keeper.notes.latest = w.steps, -1
	}
	i := keeper.notes.latest
	for i >= 0 && w.touches[i].ShapeA != other && w.touches[i].ShapeB != other {
		i = w.chains[i]
	}
	switch {
	case i < 0:
		w.chains, keeper.notes.latest = append(w.chains, keeper.notes.latest), len(w.touches)
		w.touches = append(w.touches, Contact{a.body.handle, b.body.handle, *touch, a.handle, b.handle})
	case touch.Solid && !w.touches[i].Solid:
		w.touches[i] = Contact{a.body.handle, b.body.handle, *touch, a.handle, b.handle}
	}
}
