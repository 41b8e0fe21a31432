package physics

import (
	"slices"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// Handle names a body. Methods do nothing with the zero Handle, or one whose body has been removed.
type Handle struct{ slot }

// Index is a small number that no other present body has, for keeping data beside bodies.
func (h Handle) Index() int { return h.index }

// BodyType is what moves a body.
type BodyType uint8

// The types of body. Flying and chasing ones are made by [World.Add].
const (
	FixedBody   BodyType = iota
	flyingBody           // a circle under a [Drive]
	chasingBody          // a paddle; see [World.Aim]
	LooseBody            // whatever pushes it, against the drag of the cloth
	DrivenBody           // a [Motor]
)

// BodyDef describes a body. Its shapes and joints have definitions of their own.
type BodyDef struct {
	Type  BodyType
	State State
	// A loose body loses Drag u/s each second, and is pulled by Pull u/s² besides the world's gravity.
	Drag float64
	Pull geom.Vec
	// Motor is a driven body's.
	Motor Motor
}

// State is where a body is and how it moves. Angles are in radians, anticlockwise.
type State struct {
	Position, Velocity geom.Vec
	Angle, Spin        float64
}

func (s State) finite() bool {
	return s.Position.Finite() && s.Velocity.Finite() && geom.Finite(s.Angle) && geom.Finite(s.Spin)
}

// place returns where a point of a body in this state lies on the field.
func (s State) place(local geom.Vec) geom.Vec { return s.Position.Add(local.Rotate(s.Angle)) }

type body struct {
	BodyDef
	handle Handle
	// cp is the space's one static body for every fixed body, whose shapes are laid out on the field.
	cp     *cp.Body
	shapes []*shape
	joints []*joint

	flight        // for flying bodies
	chase  *chase // for chasing bodies
	motor  *motor // for driven bodies
	// reach and gyration, in u, are how far its shapes lie from its centre of mass: at most,
	// and as the root mean square.
	reach, gyration float64
	// massCentre is relative to the body. It is kept here because Chipmunk copies a whole body to give it.
	massCentre cp.Vector
	press      press
}

// AddBody makes a body without shapes. It returns the zero Handle if a value is not finite.
func (w *World) AddBody(def BodyDef) Handle {
	if def.Type > DrivenBody || !def.State.finite() || !def.Pull.Finite() || !geom.Finite(def.Drag) || !def.Motor.finite() {
		return Handle{}
	}
	b := &body{BodyDef: def, cp: w.space.StaticBody, reach: 1, gyration: 1}
	switch def.Type {
	case FixedBody:
		b.State.Velocity, b.State.Spin = geom.Vec{}, 0
	case flyingBody:
		w.buildMover(b, circleMass, w.accelerate)
	case chasingBody:
		w.buildMover(b, paddleMass, w.steer)
		w.buildChase(b)
	case LooseBody:
		w.buildMover(b, 1, w.slide)
	case DrivenBody:
		w.buildMover(b, motorMass, w.runMotor)
		w.buildMotor(b)
	}
	b.handle = Handle{w.bodies.add(b)}
	return b.handle
}

// buildMover makes a dynamic body whose velocity is updated in each substep.
func (w *World) buildMover(b *body, mass float64, update func(b *body, dt float64)) {
	b.cp = w.space.AddBody(construct(func() *cp.Body { return cp.NewBody(mass, 1) }))
	b.cp.SetPosition(toCP(b.State.Position))
	b.cp.SetAngle(b.State.Angle)
	b.cp.SetVelocityVector(toCP(b.State.Velocity))
	b.cp.SetAngularVelocity(b.State.Spin)
	b.cp.SetVelocityUpdateFunc(func(_ *cp.Body, _ cp.Vector, _, dt float64) { update(b, dt) })
	b.cp.SetPositionUpdateFunc(func(_ *cp.Body, dt float64) { w.move(b, dt) })
	b.drive.MaxSpeed = fastestMove
	w.movers = append(w.movers, b)
}

// Remove takes a body out of the world, with its shapes and joints.
func (w *World) Remove(h Handle) {
	b := w.find(h)
	if b == nil {
		return
	}
	for len(b.joints) > 0 {
		w.RemoveJoint(b.joints[0].handle)
	}
	for _, s := range b.shapes {
		w.discard(s)
	}
	if b.Type != FixedBody {
		b.cp.EachConstraint(w.space.RemoveConstraint)
		w.space.RemoveBody(b.cp)
		w.movers = slices.DeleteFunc(w.movers, func(other *body) bool { return other == b })
	}
	w.bodies.remove(h.slot)
}

// State returns a body's state. A flying body's speed is held to its [Drive]: a pinch can briefly show far more.
func (w *World) State(h Handle) State {
	switch b := w.find(h); {
	case b == nil:
		return State{}
	case b.Type == FixedBody:
		return b.State
	case b.heavy():
		return State{fromCP(b.cp.Position()), fromCP(b.cp.VelocityAtLocalPoint(cp.Vector{})), b.cp.Angle(), b.cp.AngularVelocity()}
	default:
		velocity, spin := b.motion()
		return State{fromCP(b.cp.Position()), velocity.Limit(b.drive.MaxSpeed), b.cp.Angle(), spin}
	}
}

// SetVelocity changes how a flying or loose body moves, from the next substep.
func (w *World) SetVelocity(h Handle, velocity geom.Vec, spin float64) {
	switch b := w.find(h); {
	case b == nil || !velocity.Finite() || !geom.Finite(spin):
	case b.Type == LooseBody:
		b.cp.SetVelocityVector(toCP(velocity.Add(b.centre().Sub(fromCP(b.cp.Position())).Perp().Scale(spin))))
		b.cp.SetAngularVelocity(spin)
		b.limit(fastestLoose)
	default:
		b.thrown, b.velocity, b.spin = true, velocity, spin
	}
}

// Push strikes a loose body at a place on the field, just so hard that the place gains a velocity, in its direction.
func (w *World) Push(h Handle, at, velocity geom.Vec) {
	b := w.find(h)
	if b == nil || b.Type != LooseBody || !at.Finite() || !velocity.Finite() {
		return
	}
	lever := at.Sub(b.centre()).Cross(velocity.Unit())
	b.cp.ApplyImpulseAtWorldPoint(toCP(velocity.Scale(1/(1/b.cp.Mass()+lever*lever/b.cp.Moment()))), toCP(at))
	b.limit(fastestLoose)
}

// Teleport puts a flying or loose body somewhere else. The caller makes sure of room first.
func (w *World) Teleport(h Handle, position geom.Vec) {
	b := w.find(h)
	if b == nil || b.Type != flyingBody && b.Type != LooseBody || !position.Finite() {
		return
	}
	// Adding the shapes again ends their contacts, and lets queries find them before the next step.
	for _, s := range b.shapes {
		w.leave(s)
	}
	b.cp.SetPosition(toCP(position))
	for _, s := range b.shapes {
		w.enter(s)
	}
}

// heavy reports whether the body is loose or driven, and so meets bricks and walls with its hulls.
func (b *body) heavy() bool { return b.Type == LooseBody || b.Type == DrivenBody }

// onCP returns a point of the body as its Chipmunk body has it.
func (b *body) onCP(local geom.Vec) cp.Vector {
	if b.Type == FixedBody {
		return toCP(b.State.place(local))
	}
	return toCP(local)
}

func (w *World) find(h Handle) *body { return w.bodies.find(h.slot) }
