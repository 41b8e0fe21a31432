package physics

import (
	"cmp"
	"math"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// fastestLoose, in u/s, is the top speed of a loose body and of its rim, unless something is pushing it.
const fastestLoose = 60

// weight is a shape's mass, centre of mass and moment about that centre, and how far it reaches from there.
type weight struct {
	mass, moment, reach float64
	centre              geom.Vec
}

// add makes it the weight of both.
func (w *weight) add(other weight) {
	mass := w.mass + other.mass
	centre := w.centre.Lerp(other.centre, other.mass/mass)
	apart := other.centre.Sub(w.centre)
	w.moment += other.moment + apart.Dot(apart)*w.mass*other.mass/mass
	w.mass, w.centre = mass, centre
}

// measure works out the weight of a shape of even density, on its body.
func (s *shape) measure() (all weight) {
	var corners []geom.Vec
	for _, face := range s.faces {
		area := max(face.Area(), 1e-9)
		moment := s.Radius * s.Radius / 2
		if polygon, ok := face.Class.(*cp.PolyShape); ok {
			vertices := make([]cp.Vector, polygon.Count())
			for i := range vertices {
				vertices[i] = polygon.Vert(i)
				corners = append(corners, fromCP(vertices[i]))
			}
			moment = cp.MomentForPoly(1, len(vertices), vertices, face.CenterOfGravity().Neg(), 0)
		}
		all.add(weight{mass: area, moment: area * moment, centre: fromCP(face.CenterOfGravity())})
	}
	if corners == nil {
		all.reach = s.Radius
	}
	for _, corner := range corners {
		all.reach = max(all.reach, corner.Dist(all.centre))
	}
	all.mass, all.moment = s.Mass, all.moment*s.Mass/all.mass
	return all
}

// weigh fits a body to the shapes that it now has.
func (w *World) weigh(b *body) {
	if len(b.shapes) == 0 {
		return
	}
	switch first := b.shapes[0]; b.Type {
	case flyingBody:
		b.damped = first.Kind == Ball
		mass := cmp.Or(max(0, b.drive.Mass), circleMass)
		b.cp.SetMass(mass)
		b.cp.SetMoment(cp.MomentForCircle(mass, 0, first.Radius, cp.Vector{}))
	case chasingBody:
		b.reach = first.Size.X / 2
		b.chase.gear.SetMaxForce(paddleAcceleration * paddleMass * first.Size.X / 2)
	case LooseBody:
		b.weighLoose()
	case DrivenBody:
		b.reach = max(1, b.reachFrom(geom.Vec{}))
		b.cp.SetMoment(motorMass * b.reach * b.reach / 2)
	case FixedBody:
	}
}

func (b *body) weighLoose() {
	var all weight
	for _, s := range b.shapes {
		all.add(s.weight)
	}
	b.reach, b.gyration = b.reachFrom(all.centre), math.Sqrt(all.moment/all.mass)
	velocity := b.cp.VelocityAtLocalPoint(toCP(all.centre))

	// Chipmunk takes a centre of mass only from shapes, and sums them anew for each that is added. So one shape bears
	// the whole weight, for as long as that takes.
	bearer := b.shapes[0].faces[0].MassInfo()
	own := *bearer
	*bearer = *cp.CircleShapeMassInfo(all.mass, b.gyration*math.Sqrt2, toCP(all.centre))
	b.cp.AccumulateMassFromShapes()
	*bearer, b.massCentre = own, b.cp.CenterOfGravity()
	b.cp.SetVelocityVector(velocity)
}

func (b *body) reachFrom(centre geom.Vec) (reach float64) {
	for _, s := range b.shapes {
		reach = max(reach, s.weight.centre.Dist(centre)+s.weight.reach)
	}
	return reach
}

// Mass returns a loose body's mass, in balls, and where its centre of mass lies on the field.
func (w *World) Mass(h Handle) (mass float64, centre geom.Vec) {
	if b := w.find(h); b != nil && b.Type == LooseBody {
		return b.cp.Mass(), b.centre()
	}
	return 0, w.State(h).Position
}

func (b *body) centre() geom.Vec { return fromCP(b.cp.LocalToWorld(b.massCentre)) }

// Asleep reports whether a loose body has come to rest, and is left out of the steps until something disturbs it.
func (w *World) Asleep(h Handle) bool {
	b := w.find(h)
	return b != nil && b.cp.IsSleeping()
}

// SetGravity sets the pull on loose bodies, in u/s². Flying bodies have their own in a [Drive].
func (w *World) SetGravity(gravity geom.Vec) {
	if gravity == w.gravity || !gravity.Finite() {
		return
	}
	w.gravity = gravity
	for _, b := range w.movers {
		b.cp.Activate()
	}
}

// SetPace sets how fast time runs for loose and driven bodies and their joints, from above 0 to 1. They follow the same
// paths at any pace.
func (w *World) SetPace(pace float64) {
	if pace == w.pace || !(pace > 0 && pace <= 1) {
		return
	}
	for _, b := range w.movers {
		if b.heavy() && !b.cp.IsSleeping() {
			b.setVelocity(fromCP(b.cp.Velocity()).Scale(pace/w.pace), pace/w.pace)
		}
	}
	w.pace = pace
}

// slide is a loose body's velocity update. The cloth takes the same speed off each second, and the same off the speed
// at which its mass goes round.
func (w *World) slide(b *body, dt float64) {
	dt *= w.pace * w.pace
	kept := func(speed, lost, fastest float64) float64 {
		if speed <= lost {
			return 0
		}
		return min(speed-lost, fastest) / speed
	}
	velocity := fromCP(b.cp.Velocity()).Add(w.gravity.Add(b.Pull).Scale(dt))
	b.setVelocity(
		velocity.Scale(kept(velocity.Len(), b.Drag*dt, fastestLoose)),
		kept(math.Abs(b.cp.AngularVelocity()), b.Drag*dt/b.gyration, fastestLoose/b.reach),
	)
}

// setVelocity sets the velocity of the centre of mass, and multiplies the spin. Chipmunk's setters count as a
// disturbance, and a body that they were used on would never sleep.
func (b *body) setVelocity(velocity geom.Vec, spinKept float64) {
	b.cp.UpdateVelocity(toCP(velocity).Sub(b.cp.Velocity().Mult(spinKept)), spinKept, 1)
}

// limit holds a loose or driven body, and its rim, to a speed. It returns how fast any part of it now moves.
func (b *body) limit(fastest float64) float64 {
	velocity := fromCP(b.cp.Velocity())
	speed, rim := velocity.Len(), math.Abs(b.cp.AngularVelocity())*b.reach
	if speed > fastest || rim > fastest {
		b.setVelocity(velocity.Limit(fastest), fastest/max(rim, fastest))
	}
	return min(speed, fastest) + min(rim, fastest)
}
