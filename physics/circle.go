package physics

import "carom/physics/geom"

// circleMass is that of a circle of any size whose [Drive] gives none.
const circleMass = 1

// Drive is what acts on a circle in every substep.
type Drive struct {
	// Pull is an acceleration, in u/s².
	Pull geom.Vec
	// MinSpeed and MaxSpeed are in u/s. A body at a dead stop has no direction to be sped up in, and stays.
	MinSpeed, MaxSpeed float64
	// Mass is 1 unless it is above 0.
	Mass float64
}

// flight is the state that a circle keeps between substeps.
type flight struct {
	drive Drive
	// damped is set for a ball.
	damped bool

	// A velocity set between steps would move the body once before the solver saw it, which is enough for a fast
	// paddle to run a ball over. So it waits here for the next velocity update.
	thrown   bool
	velocity geom.Vec
	spin     float64
}

// SetDrive sets what acts on a circle from now on.
func (w *World) SetDrive(h Handle, drive Drive) {
	if b := w.find(h); b != nil && drive.Pull.Finite() && geom.Finite(drive.MinSpeed) && geom.Finite(drive.MaxSpeed) && geom.Finite(drive.Mass) {
		reweigh := drive.Mass != b.drive.Mass
		if b.drive = drive; reweigh {
			w.weigh(b)
		}
	}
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
	if b.damped {
		velocity = velocity.Scale(1 / (1 + w.config.Ball.LinearDamping*dt))
		spin /= 1 + w.config.Ball.AngularDamping*dt
	}
	if velocity.Dot(velocity) < b.drive.MinSpeed*b.drive.MinSpeed {
		velocity = velocity.WithLen(b.drive.MinSpeed)
	}
	b.cp.SetVelocityVector(toCP(velocity.Limit(b.drive.MaxSpeed)))
	b.cp.SetAngularVelocity(spin)
}
