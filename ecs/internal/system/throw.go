package system

import (
	"math"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

// thrownHarmlessSeconds is short because a throw has been signalled, and may be fast.
const thrownHarmlessSeconds = 0.25

// HazardOf returns the hazard that a thrown is.
func HazardOf(thrown levels.Hazard) frame.HazardKind {
	if thrown == levels.SkullHazard {
		return frame.Skull
	}
	return frame.Fragment
}

// ThrowHazards has each body that throws fix its aim on the paddle, and let fly when it has wound up.
func ThrowHazards(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	hazards := ecs.NewQuery1[component.Hazard](w)
	play, effects := ecs.Resource[component.Play](w), ecs.Resource[component.Effects](w)
	b, paddle, launch := newBuilder(w), findPaddle(w), hazardLauncher(w, thrownHarmlessSeconds)
	advance := func(role *component.Role) {
		throw, hazard, wait := role.Throws, HazardOf(role.Throws.Hazard), role.Throws.First
		if role.Thrown {
			wait = throw.Every
		}
		role.Rested += paceUnder(effects, frame.SlowMo)
		if role.Progress = 1 - (float64(ticks(wait))-role.Rested)/float64(ticks(throw.WindUp)); role.Progress < 0 {
			return
		}
		from := b.snapshot(role.Slots[0].Brick)
		if len(role.Targets) == 0 {
			role.Targets = fan(role.Targets, paddle.motion().Position, throw)
			events.Send(frame.Event{Kind: frame.ThrowWoundUp, At: from.Middle, ID: from.ID, Hazard: hazard})
		}
		if role.Progress < 1 {
			return
		}
		for _, target := range role.Targets {
			if hazard != frame.Skull || countSkulls(hazards) < maxSkulls {
				launch(hazard, from.Middle, target.Sub(from.Middle).Unit(), throw.Speed)
			}
		}
		rest(role)
		role.Thrown = true
	}
	return func() {
		for i := range b.cast.Roles {
			switch role := &b.cast.Roles[i]; {
			case role.Throws.Every == 0:
			case play.Phase == frame.Playing && b.Left > 0 && w.Alive(role.Slots[0].Brick):
				advance(role)
			default:
				rest(role)
			}
		}
	}
}

// rest starts the wait for a body's first throw again.
func rest(role *component.Role) { role.Rested, role.Thrown, role.Targets = 0, false, role.Targets[:0] }

// fan appends the places that a throw goes through, level with its middle. It leaves out those beyond a wall.
func fan(targets []geom.Vec, middle geom.Vec, throw levels.Throw) []geom.Vec {
	for i := range throw.Count {
		if x := middle.X + throw.Gap*(float64(i)-float64(throw.Count-1)/2); math.Abs(x) < halfWidth {
			targets = append(targets, geom.V(x, middle.Y))
		}
	}
	return targets
}
