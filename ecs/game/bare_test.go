package game_test

import (
	"github.com/jakecoffman/cp/v2" //nolint:depguard // bare Chipmunk is what a tick is measured against

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// The categories of shape.
const balls, fixed, moving, paddleFace, paddleBumper = 1, 2, 4, 8, 16

// bareTick copies a game's bodies and joints into a plain Chipmunk space, with no callbacks, and returns a function
// that steps it for one tick.
func bareTick(g *game.Game, f *frame.Frame) func() {
	var debug frame.Debug
	g.Inspect(&debug, geom.Vec{})
	space := cp.NewSpace()
	space.SetCollisionSlop(0.01)
	space.SetGravity(cp.Vector(f.Gravity))
	add := func(shape *cp.Shape, category, meets uint, sensor bool) {
		shape.SetElasticity(f.Physics.Ball.Restitution)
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
	for _, c := range debug.Colliders {
		switch {
		case c.Shape != levels.Shape{}:
		case c.Static:
			box := cp.NewBBForExtents(cp.Vector(c.Position), c.Size.X/2, c.Size.Y/2)
			add(cp.NewBox2(space.StaticBody, box, 0), fixed, balls|paddleBumper|moving, c.Sensor)
		case c.Size.X == 0:
			add(cp.NewCircle(mover(c, 1, c.Radius*c.Radius/2), c.Radius, cp.Vector{}), balls, balls|fixed|moving|paddleFace, c.Sensor)
		default:
			paddle, control, end := mover(c, 10, 160), cp.NewKinematicBody(), cp.Vector{X: c.Size.X / 2}
			add(cp.NewSegment(paddle, end.Neg(), end, c.Radius), paddleFace, balls, false)
			add(cp.NewSegment(paddle, end.Neg(), end, c.Radius), paddleBumper, fixed|moving, false)
			add(cp.NewSegment(paddle, end.Neg(), end, c.Radius), paddleBumper, fixed|moving, true)
			pivot, gear := cp.NewPivotJoint2(control, paddle, cp.Vector{}, cp.Vector{}), cp.NewGearJoint(control, paddle, 0, 1)
			for _, joint := range []*cp.Constraint{pivot, gear} {
				space.AddConstraint(joint).SetMaxBias(0)
				joint.SetErrorBias(1)
			}
		}
	}
	addBareBodies(space, g.World(), f)
	return func() {
		for range physics.Substeps {
			space.Step(frame.TickSeconds / physics.Substeps)
		}
	}
}

// addBareBodies does as little as will do: a piece is one shape, a driven body is kinematic, and there is no drag.
func addBareBodies(space *cp.Space, w *ecs.World, f *frame.Frame) {
	roster := ecs.Resource[component.Roster](w)
	copies := map[frame.ID]*cp.Body{0: space.StaticBody}
	for i, body := range f.Bodies {
		bare := cp.NewKinematicBody()
		switch body.Motion {
		case levels.Fixed:
			bare = cp.NewStaticBody()
		case levels.Loose:
			bare = cp.NewBody(1, 1)
			def := ecs.Components[component.Assembly](w).Get(roster.Assemblies[i]).Def
			pull := def.Pull.Add(f.Gravity)
			pull = pull.WithLen(max(0, pull.Len()-def.Drag))
			bare.SetVelocityUpdateFunc(func(b *cp.Body, _ cp.Vector, damping, dt float64) { b.UpdateVelocity(cp.Vector(pull), damping, dt) })
		case levels.Driven:
		}
		copies[body.ID] = space.AddBody(bare)
		bare.SetPosition(cp.Vector(body.Position))
		bare.SetAngle(body.Angle)
		bare.SetVelocityVector(cp.Vector(body.Velocity))
		bare.SetAngularVelocity(body.Spin)
	}
	for i, brick := range f.BodyBricks {
		bare, motion := copies[brick.Body], f.Body(brick.Body).Motion
		shapes := []*cp.Shape{cp.NewCircle(bare, brick.Shape.Radius, cp.Vector(brick.Offset))}
		if brick.Shape.Kind != levels.CircleShape {
			shapes = nil
			for _, piece := range brick.Shape.Pieces() {
				var corners []cp.Vector
				for _, corner := range piece {
					corners = append(corners, cp.Vector(brick.Offset.Add(corner.Rotate(brick.Angle))))
				}
				shapes = append(shapes, cp.NewPolyShapeRaw(bare, len(corners), corners, 0))
			}
		}
		for _, shape := range shapes {
			shape.SetFilter(cp.NewShapeFilter(cp.NO_GROUP, fixed, balls|paddleBumper|moving))
			if motion == levels.Loose {
				shape.SetFilter(cp.NewShapeFilter(cp.NO_GROUP, moving, balls|paddleBumper|moving|fixed))
				shape.SetMass(ecs.Components[component.Part](w).Get(roster.Parts[i]).Mass / float64(len(shapes)))
			}
			shape.SetElasticity(0.7)
			shape.SetFriction(0.7)
			space.AddShape(shape)
		}
	}
	for _, joint := range f.Joints {
		a, b := copies[joint.A], copies[joint.B]
		if a.GetType() != cp.BODY_DYNAMIC && b.GetType() != cp.BODY_DYNAMIC {
			continue
		}
		onA, onB := a.WorldToLocal(cp.Vector(joint.OnA)), b.WorldToLocal(cp.Vector(joint.OnB))
		bare := map[levels.JointKind]*cp.Constraint{
			levels.Hinge:  cp.NewPivotJoint2(a, b, onA, onB),
			levels.Rod:    cp.NewPinJoint(a, b, onA, onB),
			levels.Rope:   cp.NewSlideJoint(a, b, onA, onB, 0, joint.Length),
			levels.Spring: cp.NewDampedSpring(a, b, onA, onB, joint.Length, 30, 0),
			levels.Slide:  cp.NewGrooveJoint(b, a, cp.Vector(joint.From), cp.Vector(joint.To), onA),
		}[joint.Kind]
		space.AddConstraint(bare).SetCollideBodies(joint.Kind != levels.Hinge || joint.B == 0)
	}
}
