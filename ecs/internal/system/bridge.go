package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics"
)

// observeBodies keeps one physics body for each Body component. Observers do it, and not a system, so that a search
// for room finds what was spawned a moment ago.
func observeBodies(w *ecs.World) {
	space := ecs.Resource[component.Space](w)
	bodies := ecs.Components[component.Body](w)
	motions := ecs.Components[component.Motion](w)

	bodies.OnAdd(func(e ecs.Entity, body *component.Body) {
		state := physics.State{Position: body.Place}
		if motion := motions.Get(e); motion != nil {
			state.Position, state.Angle = motion.Position, motion.Angle
		}
		// It starts at rest. WriteBodies then sees a new velocity, and applies the pace to it.
		body.Handle = space.World.Add(body.Shape, state)
		body.SeenShape, body.SeenMotion = body.Shape, component.Motion(state)
		own(space, space.World.FirstShape(body.Handle), e)
	})
	bodies.OnRemove(func(_ ecs.Entity, body *component.Body) { space.World.Remove(body.Handle) })
}

func own(space *component.Space, shape physics.ShapeHandle, owner ecs.Entity) {
	for len(space.Owners) <= shape.Index() {
		space.Owners = append(space.Owners, ecs.Entity{})
	}
	space.Owners[shape.Index()] = owner
}

// WriteBodies hands the physics world what the rules have changed since the last step.
func WriteBodies(w *ecs.World) ecs.System {
	space := ecs.Resource[component.Space](w)
	flying := ecs.NewQuery3[component.Body, component.Motion, component.Drive](w)
	paddles := ecs.NewQuery2[component.Body, component.PaddleState](w)
	resize := func(body *component.Body) {
		if body.Shape != body.SeenShape {
			space.World.Resize(body.Handle, body.Shape)
			body.SeenShape = body.Shape
		}
	}
	return func() {
		flying.Each(func(_ ecs.Entity, body *component.Body, motion *component.Motion, drive *component.Drive) {
			resize(body)
			if motion.Position != body.SeenMotion.Position {
				space.World.Teleport(body.Handle, motion.Position)
			}
			// In slow motion a body follows the same path: speeds scale by the pace, and pulls by its square.
			pace := drive.Pace
			velocity, spin := motion.Velocity.Scale(pace), motion.Spin*pace
			if velocity != body.SeenMotion.Velocity || spin != body.SeenMotion.Spin {
				space.World.SetVelocity(body.Handle, velocity, spin)
			}
			space.World.SetDrive(body.Handle, physics.Drive{
				Pull: drive.Pull.Scale(pace * pace), MinSpeed: drive.MinSpeed * pace, MaxSpeed: drive.MaxSpeed * pace, Mass: drive.Mass,
			})
		})
		paddles.Each(func(_ ecs.Entity, body *component.Body, paddle *component.PaddleState) {
			resize(body)
			space.World.Aim(body.Handle, paddle.Hand, paddle.Tilt)
		})
	}
}

// StepPhysics moves the bodies by one tick.
func StepPhysics(w *ecs.World) ecs.System {
	space := ecs.Resource[component.Space](w)
	return func() { space.World.Step(frame.TickSeconds) }
}

// ReadBodies copies the bodies' motion back to their entities.
func ReadBodies(w *ecs.World) ecs.System {
	space := ecs.Resource[component.Space](w)
	moving := ecs.NewQuery2[component.Body, component.Motion](w)
	drives := ecs.Components[component.Drive](w)
	return func() {
		moving.Each(func(e ecs.Entity, body *component.Body, motion *component.Motion) {
			body.SeenMotion = component.Motion(space.World.State(body.Handle))
			*motion = body.SeenMotion
			if drive := drives.Get(e); drive != nil {
				motion.Velocity, motion.Spin = motion.Velocity.Scale(1/drive.Pace), motion.Spin/drive.Pace
			}
		})
	}
}

// ReportContacts turns the step's contacts into messages, typed by what touched what.
func ReportContacts(w *ecs.World) ecs.System {
	space := ecs.Resource[component.Space](w)
	routes := []route{
		routeOf[component.Ball, component.Brick](w),
		routeOf[component.Brick, component.Brick](w),
		routeOf[component.Ball, component.Wall](w),
		routeOf[component.Ball, component.Paddle](w),
		routeOf[component.Ball, component.Ball](w),
		routeOf[component.Ball, component.Hazard](w),
		routeOf[component.Ball, component.Shield](w),
		routeOf[component.Ball, component.Drain](w),
		routeOf[component.Paddle, component.Brick](w),
		routeOf[component.Paddle, component.Wall](w),
		routeOf[component.Hazard, component.Paddle](w),
		routeOf[component.Hazard, component.Brick](w),
		routeOf[component.Hazard, component.Wall](w),
		routeOf[component.Hazard, component.Drain](w),
		routeOf[component.Pickup, component.Paddle](w),
		routeOf[component.Shot, component.Brick](w),
		routeOf[component.Shot, component.Wall](w),
	}
	return func() {
		for _, contact := range space.World.Contacts() {
			a, b := space.Owners[contact.ShapeA.Index()], space.Owners[contact.ShapeB.Index()]
			for _, deliver := range routes {
				if deliver(a, b, contact.Touch) {
					break
				}
			}
		}
	}
}

// route sends a contact as one type of message, if the entities are of its kinds.
type route func(a, b ecs.Entity, touch physics.Touch) (sent bool)

func routeOf[A, B any](w *ecs.World) route {
	as, bs := ecs.Components[A](w), ecs.Components[B](w)
	contacts := ecs.NewWriter[component.Contact[A, B]](w)
	return func(a, b ecs.Entity, touch physics.Touch) bool {
		if !as.Has(a) || !bs.Has(b) {
			return false
		}
		contacts.Send(component.Contact[A, B]{A: a, B: b, Touch: touch})
		return true
	}
}

// contactsOf returns a reader of the contacts between an A and a B.
func contactsOf[A, B any](w *ecs.World) *ecs.Reader[component.Contact[A, B]] {
	return ecs.NewReader[component.Contact[A, B]](w)
}
