package game

import (
	"math"
	"slices"
	"time"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics"
	"carom/physics/geom"
)

// TimeSystems has each system timed by clock, for [Game.Inspect]. Nil stops the timing. The rules never see the clock.
func (g *Game) TimeSystems(clock func() time.Duration) {
	g.commands.TimeWith(clock)
	g.tick.TimeWith(clock)
}

// Inspect fills into with the world's insides, and picks the entity nearest to a point. A brick of a body has that
// body's components after its own. It changes nothing in the game. Unlike [Game.Frame], it allocates.
func (g *Game) Inspect(into *frame.Debug, near geom.Vec) {
	w, space := g.world, g.view.space
	*into = frame.Debug{
		Colliders: into.Colliders[:0], Contacts: g.contacts.appendTo(into.Contacts[:0], g.view.clock.Ticks),
		Joints:  g.view.appendJoints(into.Joints[:0], space.World),
		Systems: into.Systems[:0], Entities: w.Len(), Bodies: space.World.Len(),
		Resources: describe(w.Resources()), Messages: describe(w.RecentMessages()),
	}
	for _, timing := range slices.Concat(g.commands.Timings(), g.tick.Timings()) {
		into.Systems = append(into.Systems, frame.SystemTime{Set: timing.Set, Name: timing.System, Time: timing.Mean})
	}

	var picked ecs.Entity
	distance := math.Inf(1)
	consider := func(e ecs.Entity, at geom.Vec) {
		if at.Dist(near) < distance {
			picked, distance, into.PickedAt = e, at.Dist(near), at
		}
	}
	space.World.Each(func(handle physics.Handle, shape physics.Shape) {
		if shape.Kind != physics.Part {
			state := space.World.State(handle)
			into.Colliders = append(into.Colliders, collider(shape, state))
			consider(space.Owners[space.World.FirstShape(handle).Index()], state.Position)
		}
	})
	for _, e := range g.view.roster.Parts {
		c := g.view.partCollider(e, space.World)
		into.Colliders = append(into.Colliders, c)
		consider(e, c.Position.Add(c.Shape.Middle().Rotate(c.Angle)))
	}
	g.view.balls.Each(func(e ecs.Entity, _ *component.Ball, motion *component.Motion, _ *component.Drive) {
		consider(e, motion.Position) // held and stuck balls have no body
	})
	into.Picked, into.Components = "Entity "+picked.String(), describe(w.ComponentsOf(picked))
	if part := g.view.parts.Get(picked); part != nil {
		into.Components = append(into.Components, describe(w.ComponentsOf(part.Assembly))...)
	}
}

func (v *bodyView) partCollider(e ecs.Entity, world *physics.World) frame.Collider {
	part := v.parts.Get(e)
	assembly, body := v.assemblies.Get(part.Assembly), v.motions.Get(part.Assembly)
	arm := part.Offset.Rotate(body.Angle)
	return frame.Collider{
		Position: body.Position.Add(arm), Velocity: body.Velocity.Add(arm.Perp().Scale(body.Spin)), Angle: body.Angle + part.Angle,
		Shape: part.Shape, Static: assembly.Def.Type == physics.FixedBody, Asleep: world.Asleep(assembly.Handle),
	}
}

func collider(shape physics.Shape, state physics.State) frame.Collider {
	if shape.Kind == physics.Paddle {
		shape.Size.X -= 2 * shape.Radius
	}
	return frame.Collider{
		Position: state.Position, Velocity: state.Velocity, Size: shape.Size, Angle: state.Angle, Radius: shape.Radius,
		Static: shape.Kind.Fixed(), Sensor: shape.Kind.Sensor(),
	}
}

// recentContacts is a ring of the contacts that began last.
type recentContacts struct {
	ring [64]struct {
		frame.Contact
		tick int
	}
	next int
}

func (r *recentContacts) note(v *view) {
	for _, contact := range v.space.World.Contacts() {
		if contact.Began && contact.Solid {
			r.ring[r.next].Contact, r.ring[r.next].tick = frame.Contact{Point: contact.Point, Normal: contact.Normal}, v.clock.Ticks
			r.next = (r.next + 1) % len(r.ring)
		}
	}
}

func (r *recentContacts) appendTo(contacts []frame.Contact, now int) []frame.Contact {
	for _, contact := range r.ring {
		if contact.tick > 0 && now-contact.tick < frame.TicksPerSecond/2 {
			contacts = append(contacts, contact.Contact)
		}
	}
	return contacts
}
