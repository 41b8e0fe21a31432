package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

// What the physical pickups do to balls and to the table. Those that free bricks are in loosen.go.

const (
	// overdrivePace multiplies a ball's.
	overdrivePace = 1.5
	landslidePull = 7 // u/s²
	// riskWorth multiplies points during either of the two risks.
	riskWorth = 2
)

// PloughThrough lets a heavy ball go on as it came, through each plain brick that it has destroyed.
func PloughThrough(w *ecs.World) ecs.System {
	destroyed := ecs.NewReader[component.BrickDestroyed](w)
	approaches, motions := ecs.Components[component.Approach](w), ecs.Components[component.Motion](w)
	effects := ecs.Resource[component.Effects](w)
	return func() {
		for _, hit := range destroyed.Read() {
			if approach := approaches.Get(hit.Ball); approach != nil && running(effects, frame.HeavyBall) && hit.Was.Kind.Kind().Has(levels.Ordinary) {
				motions.Get(hit.Ball).Velocity = approach.Velocity
			}
		}
	}
}

// TipTable has the table slope towards the drain during a landslide.
func TipTable(w *ecs.World) ecs.System {
	effects, gravity := ecs.Resource[component.Effects](w), ecs.Resource[component.Gravity](w)
	return func() {
		if gravity.Tip = 0; running(effects, frame.Landslide) {
			gravity.Tip = landslidePull
		}
	}
}

// FlipTractor has the serve button switch a tractor between pulling and pushing. Each begins by pulling.
func FlipTractor(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	input, effects, play := ecs.Resource[frame.Input](w), ecs.Resource[component.Effects](w), ecs.Resource[component.Play](w)
	paddle := findPaddle(w)
	return func() {
		switch state := paddle.state(); {
		case !running(effects, frame.Tractor):
			state.Repels = false
		case input.Actions.Has(frame.Serve) && play.Phase == frame.Playing:
			state.Repels = !state.Repels
			events.Send(frame.Event{Kind: frame.TractorFlipped, At: paddle.motion().Position})
		}
	}
}

// RunTractor draws falling balls, pickups and loose bodies towards the paddle, or drives them away.
func RunTractor(w *ecs.World) ecs.System {
	balls := ecs.NewQuery2[component.Motion, component.Drive](w, ecs.With[component.Ball]())
	pickups := ecs.NewQuery2[component.Motion, component.Drive](w, ecs.With[component.Pickup]())
	bodies := ecs.NewQuery1[component.Loose](w)
	effects, r, paddle := ecs.Resource[component.Effects](w), newRigging(w), findPaddle(w)
	return func() {
		if !running(effects, frame.Tractor) {
			return
		}
		tractor := formula.Tractor{At: paddle.motion().Position, Repels: paddle.state().Repels}
		balls.Each(func(_ ecs.Entity, motion *component.Motion, drive *component.Drive) {
			drive.Pull = drive.Pull.Add(tractor.OnBall(motion.Position, motion.Velocity))
		})
		pickups.Each(func(_ ecs.Entity, motion *component.Motion, drive *component.Drive) {
			const lag = 0.4 // seconds of the pull that a pickup's sideways speed amounts to
			motion.Velocity = geom.V(lag*tractor.Pull(motion.Position).X, -pickupSpeed)
			drive.MaxSpeed = 2 * pickupSpeed
		})
		bodies.Each(func(e ecs.Entity, loose *component.Loose) {
			if pull := tractor.Pull(loose.Centre); pull != (geom.Vec{}) {
				r.throw(e, pull.Scale(frame.TickSeconds), 0)
			}
		})
	}
}
