package physics

import (
	"math"
	"slices"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

const (
	// motorMass is that of every driven body. A ball hardly stirs it, and the solver can still stop it against one.
	motorMass = 30
	// motorAcceleration, in u/s² at the rim, gives a ninth of the paddle's force, so the paddle can always push back.
	motorAcceleration = 300
	// A motor makes up for being held back by as much as motorSlack u, at motorCatchUp u/s for each u. So cogs stay in
	// step through a ball's blows, and a long stall does not end in a rush.
	motorSlack, motorCatchUp = 0.4, 10
	// atCorner, in u, is how near the end of a stretch of its route a body turns onto the next.
	atCorner = 0.01
	// pursuitGain, in 1/s, is how fast a body closes the last of the way to its target.
	pursuitGain = 5
)

// Motor drives a body with limited force, so that a jam stalls it.
type Motor struct {
	// Spin is in radians a second, about the body's origin.
	Spin float64
	// Route is empty, or the places that the origin goes through at Speed u/s, again and again. It starts and ends
	// where the body starts.
	Route []geom.Vec
	Speed float64
}

func (m *Motor) finite() bool {
	return geom.Finite(m.Spin) && geom.Finite(m.Speed) && !slices.ContainsFunc(m.Route, func(p geom.Vec) bool { return !p.Finite() })
}

// motor is a driven body's place in its cycle. Joints of any strength keep the body on its axle or its rail.
type motor struct {
	rail *cp.GrooveJoint
	// lock keeps a body without spin from turning.
	lock *cp.Constraint
	// stretch is the part of the route that it is on. The body is meant to be travelled u along that, and at angle.
	stretch          int
	travelled, angle float64
	// target is the place that it goes after, while it is pursuing.
	target   geom.Vec
	pursuing bool
}

// SetMotor gives a driven body another spin, and another speed along its route.
func (w *World) SetMotor(h Handle, spin, speed float64) {
	b := w.find(h)
	if b == nil || b.Type != DrivenBody || !geom.Finite(spin+speed) {
		return
	}
	b.Motor.Spin, b.Motor.Speed = spin, speed
	if spin != 0 && b.motor.lock != nil {
		w.space.RemoveConstraint(b.motor.lock)
		b.motor.lock = nil
	}
}

// Pursue has a driven body leave its cycle. It slides along the stretch that it is on to the place nearest the target,
// and turns its underside to it, no faster than its motor's speed and spin.
func (w *World) Pursue(h Handle, target geom.Vec) {
	if b := w.find(h); b != nil && b.Type == DrivenBody && target.Finite() {
		b.motor.target, b.motor.pursuing = target, true
	}
}

// EndPursuit has a driven body take up its cycle again from where it is.
func (w *World) EndPursuit(h Handle) {
	if b := w.find(h); b != nil && b.Type == DrivenBody {
		b.motor.pursuing = false
	}
}

// wantedRates returns the spin, and the speed along its stretch, that a motor aims for now.
func (b *body) wantedRates() (spin, speed float64) {
	if !b.motor.pursuing {
		return b.Motor.Spin, b.Motor.Speed
	}
	towards, underside := b.motor.target.Sub(fromCP(b.cp.Position())), fromCP(b.cp.Rotation().ReversePerp())
	fastest := math.Abs(b.Motor.Spin)
	spin = geom.Clamp(pursuitGain*math.Atan2(underside.Cross(towards), underside.Dot(towards)), -fastest, fastest)
	if b.motor.rail != nil {
		heading, along, length := b.onStretch()
		speed = geom.Clamp(pursuitGain*geom.Clamp(towards.Dot(heading), -along, length-along), -b.Motor.Speed, b.Motor.Speed)
	}
	return spin, speed
}

func (w *World) buildMotor(b *body) {
	table := w.space.StaticBody
	b.motor = &motor{angle: b.State.Angle}
	b.Motor.Route = slices.Compact(slices.Clone(b.Motor.Route))
	if route := b.Motor.Route; len(route) > 1 {
		rail := w.space.AddConstraint(cp.NewGrooveJoint(table, b.cp, toCP(route[0]), toCP(route[1]), cp.Vector{}))
		b.motor.rail = rail.Class.(*cp.GrooveJoint)
		rail.PreSolve = func(*cp.Constraint, *cp.Space) { b.turnAtCorner() }
		b.cp.SetVelocityVector(toCP(route[1].Sub(route[0]).WithLen(b.Motor.Speed * w.pace)))
	} else {
		w.space.AddConstraint(cp.NewPivotJoint2(table, b.cp, toCP(b.State.Position), cp.Vector{}))
	}
	b.cp.SetAngularVelocity(b.Motor.Spin * w.pace)
	if b.Motor.Spin == 0 {
		b.motor.lock = w.space.AddConstraint(cp.NewGearJoint(table, b.cp, b.State.Angle, 1))
	}
}

// runMotor is a driven body's velocity update. It also keeps the body awake.
func (w *World) runMotor(b *body, dt float64) {
	m, pace := b.motor, w.pace
	// follow moves a target on, and returns the rate at which to go after it, as near as the motor's force allows.
	follow := func(target *float64, at, rate, wanted, size float64) float64 {
		*target = geom.Clamp(*target, at-motorSlack/size, at+motorSlack/size)
		change := (wanted+motorCatchUp*(*target-at))*pace - rate
		*target += wanted * pace * dt
		most, fastest := motorAcceleration/size*pace*pace*dt, math.Abs(wanted)+fastestLoose/size
		return geom.Clamp(rate+geom.Clamp(change, -most, most), -fastest, fastest)
	}
	wantedSpin, wantedSpeed := b.wantedRates()
	b.cp.SetAngularVelocity(follow(&m.angle, b.cp.Angle(), b.cp.AngularVelocity(), wantedSpin, b.reach))
	if m.rail != nil {
		heading, along, _ := b.onStretch()
		speed := follow(&m.travelled, along, fromCP(b.cp.Velocity()).Dot(heading), wantedSpeed, 1)
		b.cp.SetVelocityVector(toCP(heading.Scale(speed)))
	}
}

// onStretch returns the heading of the stretch that a body is on, how far along it is, and its length.
func (b *body) onStretch() (heading geom.Vec, along, length float64) {
	from, to := b.Motor.Route[b.motor.stretch], b.Motor.Route[b.motor.stretch+1]
	heading = to.Sub(from).Unit()
	return heading, fromCP(b.cp.Position()).Sub(from).Dot(heading), from.Dist(to)
}

// turnAtCorner lays the rail along the next stretch once the body has come to the end of this one.
func (b *body) turnAtCorner() {
	m, route := b.motor, b.Motor.Route
	heading, along, length := b.onStretch()
	if m.pursuing || along < length-atCorner {
		return
	}
	speed := geom.Clamp(fromCP(b.cp.Velocity()).Dot(heading), 0, b.Motor.Speed)
	m.stretch, m.travelled = (m.stretch+1)%(len(route)-1), m.travelled-length
	heading, _, _ = b.onStretch()
	m.rail.GrooveA, m.rail.GrooveB, m.rail.GrooveN = toCP(route[m.stretch]), toCP(route[m.stretch+1]), toCP(heading.Perp())
	b.cp.SetVelocityVector(toCP(heading.Scale(speed)))
}
