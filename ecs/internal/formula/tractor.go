package formula

import "carom/physics/geom"

const (
	// A tractor pulls by tractorPull u/s², which beats the cloth's usual drag, and fades to nothing from tractorReach u
	// to twice that.
	tractorPull  = 22
	tractorReach = 12
)

// Tractor is a paddle that attracts or repels.
type Tractor struct {
	At     geom.Vec
	Repels bool
}

// Pull returns its pull on something at a place, in u/s².
func (t Tractor) Pull(on geom.Vec) geom.Vec {
	towards := t.At.Sub(on)
	if t.Repels {
		towards = towards.Scale(-1)
	}
	return towards.WithLen(tractorPull * geom.Clamp(2-towards.Len()/tractorReach, 0, 1))
}

// OnBall is Pull for a ball. It attracts only one that falls, and only sideways, so that the ball is no faster for it
// and can leave again.
func (t Tractor) OnBall(at, velocity geom.Vec) geom.Vec {
	switch pull := t.Pull(at); {
	case t.Repels:
		return pull
	case velocity.Y < 0 && at.Y > t.At.Y:
		across := velocity.Perp().Unit()
		return across.Scale(2 * pull.Dot(across))
	default:
		return geom.Vec{}
	}
}
