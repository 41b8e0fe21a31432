package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

const (
	// Substeps is the most Chipmunk steps in one [World.Step], and what a world without a [Part] takes unless its
	// config says otherwise. Chipmunk has no swept collisions, so no body may move much more than half the smallest
	// radius in one of them.
	Substeps = 16
	// longestStride is how many of those may be taken as one. Strides are powers of two, for which
	// Chipmunk's math.Pow is the same on every CPU.
	longestStride  = 8
	longestSubstep = 1.0 / 120 * longestStride / Substeps // seconds
	// In a stride longer than one, nothing may get further into a brick than intoBrick u, nor into a paddle than intoPaddle.
	intoBrick, intoPaddle = 0.2, 0.28
	// squeezed, in u, is the overlap at which a ball or a paddle that is caught between things needs the shortest stride.
	squeezed = 0.05

	// fastestMove, in u/s, is 0.19 u a substep at 120 steps a second. A pinched ball would otherwise jump out.
	fastestMove = 360
	// fastestSpin, in rad/s, is above rolling speed, and only stops a pinch from winding a ball up.
	fastestSpin = 400

	// A loose body sleeps once it has been slower than restingSpeed u/s for restingSeconds.
	restingSpeed, restingSeconds = 0.05, 0.4
)

// press is what pushes on a flying or chasing body in the current substep.
type press struct {
	touches int
	// depth, in u, is its deepest overlap with anything, and sunk that with a brick or a wall.
	depth, sunk float64
	rebound     rebound
}

// rebound is the speed, along a normal, at which an immovable paddle or driven body would have sent a ball off.
type rebound struct {
	normal geom.Vec
	speed  float64
}

// Step advances the world. The limits that keep bodies apart are set for steps of 1/120 s or less.
func (w *World) Step(seconds float64) {
	w.touches, w.chains = w.touches[:0], w.chains[:0]
	w.steps++
	w.stepSeconds = seconds
	w.fitToShapes()
	shortest := seconds / Substeps
	for left := Substeps; left > 0; left -= w.stride {
		w.stride = w.nextStride(left, shortest)
		w.squeezed = false
		for _, b := range w.pressed {
			b.press = press{}
		}
		w.pressed = w.pressed[:0]
		w.space.Step(shortest * float64(w.stride))
		w.touched = len(w.touches) > 0
		for _, b := range w.pressed {
			w.afterTouch(b)
		}
		for _, s := range w.wantHulls {
			w.addHulls(s)
			w.squeezed = true // the pair has yet to be stopped
		}
		w.wantHulls = w.wantHulls[:0]
	}
}

// fitToShapes turns on hulls and sleep while there are loose or driven bodies, which alone need them.
func (w *World) fitToShapes() {
	if w.hulled == (w.movingShapes > 0) {
		return
	}
	w.hulled = !w.hulled
	w.space.IdleSpeedThreshold, w.space.SleepTimeThreshold = restingSpeed, cp.INFINITY
	if w.hulled {
		w.space.SleepTimeThreshold = restingSeconds
	}
	for s := range w.shapes.all {
		if !w.hulled {
			w.removeHulls(s)
		} else if s.body.Type != DrivenBody {
			w.addHulls(s)
		}
	}
}

// nextStride returns how many of the shortest substeps to take as one. Chipmunk moves bodies first and solves last,
// so the speeds of the next move are already known.
func (w *World) nextStride(left int, shortest float64) int {
	allowed := longestStride
	if w.parts == 0 {
		if allowed = w.config.World.MergeSubsteps; allowed <= 1 {
			return 1
		}
	}
	// The fastest of each type, and the second fastest of the loose and driven.
	var flying, paddle, heavy, second float64
	for _, b := range w.movers {
		switch {
		case b.Type == flyingBody:
			flying = max(flying, b.cp.Velocity().Length())
		case b.Type == chasingBody:
			paddle = max(paddle, b.cp.Velocity().Length()+math.Abs(b.cp.AngularVelocity())*b.reach)
		case !b.cp.IsSleeping():
			speed := b.limit(paddleSpeed)
			heavy, second = max(heavy, speed), max(second, min(heavy, speed))
		}
	}
	needed := max((flying+heavy)/intoBrick, (heavy+second)/intoBrick, (paddle+heavy)/intoPaddle, (paddle+flying)/intoPaddle) // substeps a second
	// A stride at most doubles, since Chipmunk starts its solver from the last impulses scaled by the ratio.
	stride := min(longestStride, 2*w.stride, left&-left)
	for stride > 1 && (stride > allowed || w.squeezed || needed*shortest*float64(stride) > 1) {
		stride /= 2
	}
	return stride
}

// move is a position update. Chipmunk also moves a body out of its overlaps, which for a loose or driven one that is
// wedged, and for whatever touches that, comes to any distance at all. So among those, that part is held to a limit.
func (w *World) move(b *body, dt float64) {
	if !w.hulled || !w.touched {
		cp.BodyUpdatePosition(b.cp, dt)
		return
	}
	const heavyRecovery, lightRecovery = 12, 0.05 // u/s; u a substep
	furthest := lightRecovery
	if b.heavy() {
		furthest = heavyRecovery * dt
	}
	centre, angle := b.centre().Add(fromCP(b.cp.Velocity()).Scale(dt)), b.cp.Angle()+b.cp.AngularVelocity()*dt
	cp.BodyUpdatePosition(b.cp, dt)
	shift, turn := b.centre().Sub(centre), b.cp.Angle()-angle
	if excess := (shift.Len() + math.Abs(turn)*b.reach) / furthest; excess > 1 {
		b.cp.SetAngle(angle + turn/excess)
		b.cp.SetPosition(b.cp.Position().Sub(toCP(shift.Scale(1 - 1/excess))))
	}
}

// afterTouch tidies up after the solver has pushed a flying or chasing body.
func (w *World) afterTouch(b *body) {
	velocity, limit, press := fromCP(b.cp.Velocity()), float64(fastestMove), &b.press
	if b.Type == chasingBody {
		limit = paddleSpeed
	}
	// The paddle gives way a little, which would cost a clean bounce a tenth of its speed.
	if owed := press.rebound.speed - velocity.Dot(press.rebound.normal); press.touches == 1 && owed > 0 {
		velocity = velocity.Add(press.rebound.normal.Scale(owed))
	}
	b.cp.SetVelocityVector(toCP(velocity.Limit(limit)))
	b.cp.SetAngularVelocity(geom.Clamp(b.cp.AngularVelocity(), -fastestSpin, fastestSpin))
	w.squeezed = w.squeezed || press.depth > squeezed && (press.touches > 1 || b.Type == chasingBody)
}

// Sunk returns how far a flying or chasing body was inside a brick or a wall at the end of the last step, in u.
func (w *World) Sunk(h Handle) float64 {
	if b := w.find(h); b != nil {
		return b.press.sunk
	}
	return 0
}
