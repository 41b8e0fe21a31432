package physics

import (
	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

// circleMass is the same for every size, so that the paddle handles every ball alike.
const circleMass = 1

// Drive is what acts on a circle in every substep.
type Drive struct {
	// Pull is an acceleration, in u/s².
	Pull geom.Vec
	// MinSpeed and MaxSpeed are in u/s. A body at a dead stop has no direction to be sped up in, and stays.
	MinSpeed, MaxSpeed float64
}

// flight is the state that a circle keeps between substeps.
type flight struct {
	drive Drive

	// A velocity set between steps would move the body once before the solver saw it, which is enough for a fast
	// paddle to run a ball over. So it waits here for the next velocity update.
	thrown   bool
	velocity geom.Vec
	spin     float64

	// In the current substep: how many things it is pushing on, and the rebound that the paddle owes it.
	touches int
	rebound rebound
}

// rebound is the speed, along a normal, at which an immovable paddle would have sent a ball off.
type rebound struct {
	normal geom.Vec
	speed  float64
}

// SetDrive sets what acts on a circle from now on.
func (w *World) SetDrive(h Handle, drive Drive) {
	if b := w.find(h); b != nil && drive.Pull.Finite() && geom.Finite(drive.MinSpeed) && geom.Finite(drive.MaxSpeed) {
		b.drive = drive
	}
}

// SetVelocity changes how a circle moves, from the next substep.
func (w *World) SetVelocity(h Handle, velocity geom.Vec, spin float64) {
	if b := w.find(h); b != nil && velocity.Finite() && geom.Finite(spin) {
		b.thrown, b.velocity, b.spin = true, velocity, spin
	}
}

// Teleport puts a circle somewhere else. The caller makes sure of room first.
func (w *World) Teleport(h Handle, position geom.Vec) {
	b := w.find(h)
	if b == nil || b.cp == nil || b.chase != nil || !position.Finite() {
		return
	}
	// Adding the shape again ends its contacts, and lets queries find it before the next step.
	w.removeShapes(b)
	b.cp.SetPosition(toCP(position))
	w.addShapes(b)
}

func (w *World) buildCircle(b *body, state State) {
	w.buildMover(b, circleMass, state)
	circle := cp.NewCircle(b.cp, b.Radius, cp.Vector{})
	circle.SetFilter(b.Kind.filter(^Kind(0)))
	circle.SetSensor(b.Kind.Sensor())
	b.shapes = append(b.shapes, circle)
	b.fitCircle()
	b.cp.SetVelocityUpdateFunc(func(_ *cp.Body, _ cp.Vector, _, dt float64) { w.accelerate(b, dt) })
}

func (b *body) fitCircle() {
	b.shapes[0].Class.(*cp.Circle).SetRadius(b.Radius)
	b.cp.SetMoment(cp.MomentForCircle(circleMass, 0, b.Radius, cp.Vector{}))
}

func (b *body) motion() (velocity geom.Vec, spin float64) {
	if b.thrown {
		return b.velocity, b.spin
	}
	return fromCP(b.cp.Velocity()), b.cp.AngularVelocity()
}

// accelerate is a circle's velocity update. Chipmunk has no damping per body, so that is here too, as 1/(1+k·dt):
// math.Exp differs between CPUs.
func (w *World) accelerate(b *body, dt float64) {
	velocity, spin := b.motion()
	b.thrown = false
	velocity = velocity.Add(b.drive.Pull.Scale(dt))
	if b.Kind == Ball {
		velocity = velocity.Scale(1 / (1 + w.config.Ball.LinearDamping*dt))
		spin /= 1 + w.config.Ball.AngularDamping*dt
	}
	if velocity.Dot(velocity) < b.drive.MinSpeed*b.drive.MinSpeed {
		velocity = velocity.WithLen(b.drive.MinSpeed)
	}
	b.cp.SetVelocityVector(toCP(velocity.Limit(b.drive.MaxSpeed)))
	b.cp.SetAngularVelocity(spin)
}

// afterTouch tidies up after the solver has pushed a body.
func (w *World) afterTouch(b *body) {
	velocity, limit := fromCP(b.cp.Velocity()), float64(fastestMove)
	if b.chase != nil {
		limit = paddleSpeed
	}
	// The paddle gives way a little, which would cost a clean bounce a tenth of its speed.
	if owed := b.rebound.speed - velocity.Dot(b.rebound.normal); b.touches == 1 && owed > 0 {
		velocity = velocity.Add(b.rebound.normal.Scale(owed))
	}
	b.cp.SetVelocityVector(toCP(velocity.Limit(limit)))
	b.cp.SetAngularVelocity(geom.Clamp(b.cp.AngularVelocity(), -fastestSpin, fastestSpin))
	b.touches, b.rebound = 0, rebound{}
}
