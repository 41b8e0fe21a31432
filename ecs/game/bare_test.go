package game_test

import (
	"github.com/jakecoffman/cp/v2" //nolint:depguard // bare Chipmunk is what a tick is measured against

	"carom/ecs/frame"
	"carom/physics"
)

// bareTick copies a game's bodies and joints into a plain Chipmunk space, with no callbacks, and returns a function
// that steps it for one tick.
func bareTick(colliders []frame.Collider) func() {
	const balls, fixed, paddleFace, paddleBumper = 1, 2, 4, 8
	space := cp.NewSpace()
	space.SetCollisionSlop(0.01)
	add := func(shape *cp.Shape, category, meets uint, sensor bool) {
		shape.SetElasticity(1)
		shape.SetSensor(sensor)
		shape.SetFilter(cp.NewShapeFilter(cp.NO_GROUP, category, meets))
		space.AddShape(shape)
	}
	mover := func(c frame.Collider, mass, moment float64) *cp.Body {
		body := space.AddBody(cp.NewBody(mass, moment))
		body.SetPosition(cp.Vector(c.Position))
		body.SetVelocityVector(cp.Vector(c.Velocity))
		return body
	}
	for _, c := range colliders {
		switch {
		case c.Static:
			box := cp.NewBBForExtents(cp.Vector(c.Position), c.Size.X/2, c.Size.Y/2)
			add(cp.NewBox2(space.StaticBody, box, 0), fixed, balls|paddleBumper, c.Sensor)
		case c.Size.X == 0:
			add(cp.NewCircle(mover(c, 1, c.Radius*c.Radius/2), c.Radius, cp.Vector{}), balls, balls|fixed|paddleFace, false)
		default:
			paddle, control, end := mover(c, 10, 160), cp.NewKinematicBody(), cp.Vector{X: c.Size.X / 2}
			add(cp.NewSegment(paddle, end.Neg(), end, c.Radius), paddleFace, balls, false)
			add(cp.NewSegment(paddle, end.Neg(), end, c.Radius), paddleBumper, fixed, false)
			add(cp.NewSegment(paddle, end.Neg(), end, c.Radius), paddleBumper, fixed, true)
			pivot, gear := cp.NewPivotJoint2(control, paddle, cp.Vector{}, cp.Vector{}), cp.NewGearJoint(control, paddle, 0, 1)
			for _, joint := range []*cp.Constraint{pivot, gear} {
				space.AddConstraint(joint).SetMaxBias(0)
				joint.SetErrorBias(1)
			}
		}
	}
	return func() {
		for range physics.Substeps {
			space.Step(frame.TickSeconds / physics.Substeps)
		}
	}
}
