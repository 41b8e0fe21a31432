package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
)

// DriveAssemblies gives loose bodies the gravity that balls feel, and slows them and the motors in slow motion.
func DriveAssemblies(w *ecs.World) ecs.System {
	space, effects := ecs.Resource[component.Space](w), ecs.Resource[component.Effects](w)
	tempo := newTempo(w)
	return func() {
		space.World.SetGravity(tempo.now().Gravity)
		space.World.SetPace(paceUnder(effects, frame.SlowMo))
	}
}

// SnapJoints breaks each joint that has borne more than it can.
func SnapJoints(w *ecs.World) ecs.System {
	joints := ecs.NewQuery1[component.Joint](w)
	events := ecs.NewWriter[frame.Event](w)
	space := ecs.Resource[component.Space](w)
	return func() {
		joints.Each(func(e ecs.Entity, joint *component.Joint) {
			if joint.Breaks > 0 && space.World.JointForce(joint.Handle) > joint.Breaks {
				onA, onB := space.World.JointEnds(joint.Handle)
				events.Send(frame.Event{Kind: frame.JointSnapped, ID: joint.ID, At: onA.Lerp(onB, 0.5)})
				w.Despawn(e)
			}
		})
	}
}

// RemoveAssemblies takes away the bodies that a pocket or the drain has taken, with the bricks they have left.
func RemoveAssemblies(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.RemovalRequested](w)
	return func() {
		for _, request := range requests.Read() {
			w.Despawn(request.Assembly)
		}
	}
}

// DrainBodies takes away each loose body whose centre of mass has gone over the table's open edge.
func DrainBodies(w *ecs.World) ecs.System {
	bodies := ecs.NewQuery1[component.Loose](w)
	events := ecs.NewWriter[frame.Event](w)
	r := newRigging(w)
	return func() {
		bodies.Each(func(e ecs.Entity, loose *component.Loose) {
			if loose.Centre.Y < -halfHeight {
				motion := r.motions.Get(e)
				events.Send(frame.Event{
					Kind: frame.BodyDrained, ID: r.assemblies.Get(e).ID, At: motion.Position, Direction: motion.Velocity.Unit(), Speed: motion.Velocity.Len(),
				})
				w.Despawn(e)
			}
		})
	}
}
