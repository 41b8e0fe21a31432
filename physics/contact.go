package physics

import (
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// Contact says that two bodies touched during a step.
type Contact struct {
	A, B Handle
	Touch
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

// Contacts returns each pair that touched in the last step, once, in the order they met.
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
	a, b := first.UserData.(*body), second.UserData.(*body)
	points := arb.ContactPointSet()
	normal := fromCP(points.Normal.Neg())
	if b.Kind < a.Kind {
		a, b, normal = b, a, normal.Scale(-1)
	}
	if b.Kind == Brick && a.Kind != Paddle && w.onSeam(b, normal) {
		return false
	}

	point := points.Points[0].PointA
	velocityA, velocityB := first.Body().VelocityAtWorldPoint(point), second.Body().VelocityAtWorldPoint(point)
	touch := Touch{
		Point:  fromCP(point),
		Normal: normal,
		Speed:  max(0, velocityA.Sub(velocityB).Dot(points.Normal)),
		Began:  arb.UserData == nil,
		Solid:  !first.Sensor() && !second.Sensor() && a.Kind|b.Kind != Bouncer|Paddle,
	}
	arb.UserData = w
	w.record(Contact{a.handle, b.handle, touch})

	if touch.Solid {
		a.touches++
		b.touches++
		if b.Kind.Fixed() {
			hastenRecovery(arb, &points, first.UserData == b)
		}
	}
	if touch.Began && a.Kind == Ball && b.Kind == Paddle {
		elasticity := first.Elasticity() * second.Elasticity()
		a.rebound = rebound{normal, fromCP(b.cp.VelocityAtWorldPoint(point)).Dot(normal) + elasticity*touch.Speed}
	}
	return touch.Solid
}

// hastenRecovery overstates a deep overlap with a fixed body. Chipmunk takes 0.1 s to halve an overlap and has no
// setting for that, so a paddle that grinds at a ball could work it into a brick. Only the fixed body's point is
// moved, which changes no lever arm, and recovery adds no velocity.
func hastenRecovery(arb *cp.Arbiter, points *cp.ContactPointSet, fixedIsFirst bool) {
	const deep, overstatement = 0.06, 40 // u; times
	changed := false
	for i := range points.Count {
		point := &points.Points[i]
		if extra := overstatement * (-point.Distance - deep); extra > 0 {
			changed = true
			if fixedIsFirst {
				point.PointA = point.PointA.Add(points.Normal.Mult(extra))
			} else {
				point.PointB = point.PointB.Sub(points.Normal.Mult(extra))
			}
		}
	}
	if changed {
		arb.SetContactPointSet(points)
	}
}

// record keeps one contact for each pair: the first, unless a later one is solid and it was not.
func (w *World) record(contact Contact) {
	for i, known := range slices.Backward(w.touches) {
		if known.A == contact.A && known.B == contact.B || known.A == contact.B && known.B == contact.A {
			if contact.Solid && !known.Solid {
				w.touches[i] = contact
			}
			return
		}
	}
	w.touches = append(w.touches, contact)
}

// onSeam reports whether a circle has caught a corner of a brick that a neighbour covers. On a flush row such corners
// would send one bounce in twenty off at a wild angle; the neighbour's face gives the true one.
func (w *World) onSeam(brick *body, normal geom.Vec) bool {
	const square = 1e-9 // a normal with a part smaller than this belongs to a face
	if math.Abs(normal.X) < square || math.Abs(normal.Y) < square {
		return false
	}
	beside := brick.centre.Add(geom.V(math.Copysign(brick.Size.X, normal.X), 0))
	beyond := brick.centre.Add(geom.V(0, math.Copysign(brick.Size.Y, normal.Y)))
	return w.bricks[keyAt(beside)] > 0 || w.bricks[keyAt(beyond)] > 0
}

// gridKey is a place, rounded to a hundredth of a unit.
type gridKey struct{ x, y int32 }

func keyAt(p geom.Vec) gridKey {
	return gridKey{int32(math.Round(p.X * 100)), int32(math.Round(p.Y * 100))}
}
