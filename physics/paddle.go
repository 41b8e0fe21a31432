package physics

import (
	"math"

	"github.com/jakecoffman/cp/v2"

	"carom/physics/geom"
)

const (
	paddleMass         = 10
	paddleSpeed        = 240  // u/s: across the field in a fifth of a second
	paddleAcceleration = 8000 // u/s²: more force than this pushes balls through the paddle
	paddleTurnSpeed    = 10   // rad/s
	paddleTurnRate     = 500  // rad/s²: a little less than the gear joint can give the shortest paddle
	// paddleMoment is far above a real rod's, so that catching a tip on a brick does not spin the paddle.
	paddleMoment = 160
	// lagPerDamping is the seconds by which each unit of damping makes the paddle trail its target.
	lagPerDamping = 0.02
	// arrived, in u or radians, ends the chase, which would otherwise go on into slow, denormal numbers.
	arrived = 1e-9
	// skin, in u, is how near a brick must be for the paddle to report a touch, so that lying flush counts.
	skin = 0.04
)

// The paddle's shapes.
const (
	faceShape   = iota // springy, for balls
	bumperShape        // dead and slick, for bricks and walls: a springy one would chatter against them
	skinShape          // a sensor, a little larger, for bricks
)

// chase drags a paddle after its target. A kinematic paddle is unstoppable, and crushes balls into bricks. So the
// paddle is dynamic, and follows a kinematic control body on two joints of limited force.
type chase struct {
	control     *cp.Body
	pivot, gear *cp.Constraint
	target      geom.Vec
	angle       float64
}

// Aim sets the place and angle that a paddle makes for.
func (w *World) Aim(h Handle, target geom.Vec, angle float64) {
	if b := w.find(h); b != nil && b.chase != nil && target.Finite() && geom.Finite(angle) {
		b.chase.target, b.chase.angle = target, angle
	}
}

func (w *World) buildChase(b *body) {
	control := construct(cp.NewKinematicBody)
	b.chase = &chase{
		control: control,
		pivot:   w.space.AddConstraint(cp.NewPivotJoint2(control, b.cp, cp.Vector{}, cp.Vector{})),
		gear:    w.space.AddConstraint(cp.NewGearJoint(control, b.cp, 0, 1)),
		target:  b.State.Position,
		angle:   b.State.Angle,
	}
	// Without bias the joints match velocities only, and steer sets the control body's.
	for _, joint := range [...]*cp.Constraint{b.chase.pivot, b.chase.gear} {
		joint.SetMaxBias(0)
		joint.SetErrorBias(1) // Chipmunk raises this to a power in every substep, which is free only for 0 and 1
	}
	b.chase.pivot.SetMaxForce(paddleAcceleration * paddleMass)
	b.cp.SetMoment(paddleMoment)
}

func paddleShapes(on *cp.Body, shape Shape) []*cp.Shape {
	shapes := []*cp.Shape{
		faceShape:   newCapsule(on, shape, 0, Paddle.filter(^(fixed | Part))),
		bumperShape: newCapsule(on, shape, 0, Paddle.filter(fixed|Part)),
		skinShape:   newCapsule(on, shape, skin, Paddle.filter(Brick|Part)),
	}
	shapes[skinShape].SetSensor(true)
	return shapes
}

// newCapsule is also how a capsule is resized: Segment.SetEndpoints turns the normal round, and boxes then fail to
// keep the capsule out.
func newCapsule(on *cp.Body, shape Shape, margin float64, filter cp.ShapeFilter) *cp.Shape {
	end := cp.Vector{X: shape.Size.X/2 - shape.Radius}
	capsule := cp.NewSegment(on, end.Neg(), end, shape.Radius+margin)
	capsule.SetFilter(filter)
	return capsule
}

// steer points the control body at the target, no faster than the paddle could still stop.
func (w *World) steer(b *body, dt float64) {
	next := min(2*dt, max(dt, longestSubstep)) // no substep that follows is longer
	approach := func(distance, damping, fastest, acceleration float64) float64 {
		if distance < arrived {
			return 0
		}
		return min(fastest, distance/(next+damping*lagPerDamping), math.Sqrt(acceleration*distance))
	}
	damping := w.config.Paddle.Damping
	gap := b.chase.target.Sub(fromCP(b.cp.Position()))
	speed := approach(gap.Len(), damping.LinearDamping, paddleSpeed, paddleAcceleration)
	b.chase.control.SetVelocityVector(toCP(gap.WithLen(speed)))

	turn := b.chase.angle - b.cp.Angle()
	rate := approach(math.Abs(turn), damping.AngularDamping, paddleTurnSpeed, paddleTurnRate)
	b.chase.control.SetAngularVelocity(math.Copysign(rate, turn))
}
