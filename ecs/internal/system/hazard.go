package system

import (
	"math"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics"
	"carom/physics/geom"
)

const (
	harmlessSeconds = 0.75
	hatchSeconds    = 0.5
	maxSkulls       = 6
	// merkabaDrift, in u/s, is the least sideways speed of a merkaba.
	merkabaDrift = 3
)

// hazardKinds gives each hazard's body, and its speed, top speed, spin and lifetime in u/s, rad/s and seconds.
var hazardKinds = map[frame.HazardKind]struct {
	body                                   physics.Kind
	radius, speed, maxSpeed, spin, seconds float64
}{
	frame.Merkaba:  {body: physics.Bouncer, radius: 0.55, speed: 4, maxSpeed: 8, spin: math.Pi, seconds: 30},
	frame.Skull:    {body: physics.Drifter, radius: 0.55, speed: 5, maxSpeed: 5, seconds: 20},
	frame.Fragment: {body: physics.Drifter, radius: 0.3, speed: 8, maxSpeed: 8, spin: 9, seconds: 20},
}

// HazardReleaser returns a function that lets a hazard loose along a unit vector.
func HazardReleaser(w *ecs.World) func(kind frame.HazardKind, at, heading geom.Vec) {
	launch := hazardLauncher(w, harmlessSeconds)
	return func(kind frame.HazardKind, at, heading geom.Vec) { launch(kind, at, heading, hazardKinds[kind].speed) }
}

// hazardLauncher is [HazardReleaser] for any speed, and any harmless time.
func hazardLauncher(w *ecs.World, harmlessFor float64) func(kind frame.HazardKind, at, heading geom.Vec, speed float64) {
	hazards, lifetimes := ecs.Components[component.Hazard](w), ecs.Components[component.Lifetime](w)
	events := ecs.NewWriter[frame.Event](w)
	harmless, spawner := newTimed[component.Harmless](w), newSpawner(w)
	return func(kind frame.HazardKind, at, heading geom.Vec, speed float64) {
		spec := hazardKinds[kind]
		e, id := spawner.spawn(component.Motion{Position: at, Velocity: heading.Scale(speed), Spin: spec.spin}, max(speed, spec.maxSpeed))
		hazards.Add(e, component.Hazard{ID: id, Kind: kind})
		lifetimes.Add(e, component.Lifetime{Ticks: ticks(spec.seconds)})
		harmless.addFor(e, component.Harmless{}, harmlessFor)
		spawner.embody(e, spec.body, spec.radius)
		events.Send(frame.Event{Kind: frame.HazardReleased, Hazard: kind, At: at, Direction: heading})
	}
}

// observeHazards announces each hazard's end, whatever brings it.
func observeHazards(w *ecs.World) {
	events := ecs.NewWriter[frame.Event](w)
	motions := ecs.Components[component.Motion](w)
	ecs.Components[component.Hazard](w).OnRemove(func(e ecs.Entity, hazard *component.Hazard) {
		events.Send(frame.Event{Kind: frame.HazardGone, Hazard: hazard.Kind, At: motions.Get(e).Position})
	})
}

func releaseSkull(w *ecs.World) brickEffect {
	hazards := ecs.NewQuery1[component.Hazard](w)
	dice := ecs.Resource[component.Dice](w)
	release := HazardReleaser(w)
	return func(b *blow) {
		if countSkulls(hazards) < maxSkulls {
			release(frame.Skull, b.was.Middle, anyHeading(dice))
		}
	}
}

func countSkulls(hazards *ecs.Query1[component.Hazard]) (skulls int) {
	hazards.Each(func(_ ecs.Entity, hazard *component.Hazard) {
		if hazard.Kind == frame.Skull {
			skulls++
		}
	})
	return skulls
}

func explode(w *ecs.World) brickEffect {
	dice := ecs.Resource[component.Dice](w)
	release, paddle := HazardReleaser(w), findPaddle(w)
	return func(b *blow) {
		// The paddle lies near the middle of the gap between two fragments.
		gap := 2 * math.Pi / b.kind.Amount
		first := paddle.motion().Position.Sub(b.was.Middle).Angle() + gap*between(dice, 0.4, 0.6)
		for i := range int(b.kind.Amount) {
			release(frame.Fragment, b.was.Middle, geom.Heading(first+gap*float64(i)))
		}
	}
}

// WrapSkulls brings a skull that leaves the field back in at the opposite edge.
func WrapSkulls(w *ecs.World) ecs.System {
	hazards := ecs.NewQuery2[component.Hazard, component.Motion](w)
	wrap := func(x, edge float64) float64 {
		if math.Abs(x) > edge {
			return x - math.Copysign(2*edge, x)
		}
		return x
	}
	return func() {
		hazards.Each(func(_ ecs.Entity, hazard *component.Hazard, motion *component.Motion) {
			if hazard.Kind == frame.Skull {
				// It is out of sight before it jumps, so it comes in with some warning.
				out := hazardKinds[frame.Skull].radius
				motion.Position = geom.V(wrap(motion.Position.X, halfWidth+out), wrap(motion.Position.Y, halfHeight+out))
			}
		})
	}
}
