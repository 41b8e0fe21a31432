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

// HazardOf returns the frame's kind for a hazard that a level throws.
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
	advance := func(planned *component.PlannedBody) {
		throw, hazard, wait := planned.Throws, HazardOf(planned.Throws.Hazard), planned.Throws.First
		if planned.Thrown {
			wait = throw.Every
		}
		planned.Waited += paceUnder(effects, frame.SlowMo)
		if planned.Progress = 1 - (float64(ticks(wait))-planned.Waited)/float64(ticks(throw.WindUp)); planned.Progress < 0 {
			return
		}
		from := b.snapshot(planned.BrickStates[0].Brick)
		if len(planned.Targets) == 0 {
			planned.Targets = fan(planned.Targets, paddle.motion().Position, throw)
			events.Send(frame.Event{Kind: frame.ThrowWoundUp, At: from.Middle, ID: from.ID, Hazard: hazard})
		}
		if planned.Progress < 1 {
			return
		}
		for _, target := range planned.Targets {
			if hazard != frame.Skull || countSkulls(hazards) < maxSkulls {
				launch(hazard, from.Middle, target.Sub(from.Middle).Unit(), throw.Speed)
			}
		}
		resetThrow(planned)
		planned.Thrown = true
	}
	return func() {
		for i := range b.plan.Bodies {
			switch planned := &b.plan.Bodies[i]; {
			case planned.Throws.Every == 0:
			case play.Phase == frame.Playing && b.Left > 0 && w.Alive(planned.BrickStates[0].Brick):
				advance(planned)
			default:
				resetThrow(planned)
			}
		}
	}
}

// resetThrow starts the wait for a body's first throw again.
func resetThrow(planned *component.PlannedBody) {
	planned.Waited, planned.Thrown, planned.Targets = 0, false, planned.Targets[:0]
}

// fan appends the places that a throw goes through, level with its middle. It leaves out those beyond a wall.
func fan(targets []geom.Vec, middle geom.Vec, throw levels.Throw) []geom.Vec {
	for i := range throw.Count {
		if x := middle.X + throw.Gap*(float64(i)-float64(throw.Count-1)/2); math.Abs(x) < halfWidth {
			targets = append(targets, geom.V(x, middle.Y))
		}
	}
	return targets
}
