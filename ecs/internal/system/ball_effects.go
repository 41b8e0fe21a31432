package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
	"carom/physics/geom"
)

const slowSeconds = 10

// onBall makes a brick effect of one that needs the ball which struck. A shot has none, and sets nothing off.
func onBall(w *ecs.World, effect func(*blow, *component.Ball, *component.Motion)) brickEffect {
	balls, motions := ecs.Components[component.Ball](w), ecs.Components[component.Motion](w)
	return func(b *blow) {
		if ball := balls.Get(b.Ball); ball != nil {
			effect(b, ball, motions.Get(b.Ball))
		}
	}
}

func resizeBall(w *ecs.World) brickEffect {
	growths := ecs.Components[component.Growth](w)
	return onBall(w, func(b *blow, _ *component.Ball, _ *component.Motion) { growths.Get(b.Ball).Radius = b.kind.Amount })
}

func keepOneBall(w *ecs.World) brickEffect {
	others := ecs.NewQuery2[component.Ball, component.Motion](w, ecs.Without[component.Held]())
	events := ecs.NewWriter[frame.Event](w)
	return onBall(w, func(b *blow, _ *component.Ball, _ *component.Motion) {
		others.Each(func(e ecs.Entity, _ *component.Ball, motion *component.Motion) {
			if e != b.Ball {
				events.Send(frame.Event{Kind: frame.BallRemoved, At: motion.Position})
				w.Despawn(e)
			}
		})
	})
}

func splitBall(w *ecs.World) brickEffect {
	requests := ecs.NewWriter[component.BallRequested](w)
	return onBall(w, func(b *blow, ball *component.Ball, motion *component.Motion) {
		if b.kind.Amount > 1 {
			requestPair(requests, *motion, ball.Radius)
			return
		}
		// It starts in the place that the brick is about to leave, and so goes away from its twin.
		reversed := component.Motion{Position: b.was.Middle, Velocity: motion.Velocity.Scale(-1)}
		requests.Send(component.BallRequested{Motion: reversed, Radius: ball.Radius})
	})
}

func pushBall(w *ecs.World) brickEffect {
	events := ecs.NewWriter[frame.Event](w)
	return onBall(w, func(b *blow, _ *component.Ball, motion *component.Motion) {
		if velocity, direction := formula.Kicked(motion.Velocity, b.Normal, b.kind, b.was.Angle); direction != (geom.Vec{}) {
			motion.Velocity = velocity
			events.Send(frame.Event{Kind: frame.BallKicked, At: b.was.Middle, Direction: direction, Brick: b.kind.Brick, ID: b.was.ID})
		}
	})
}

func teleportBall(w *ecs.World) brickEffect {
	events := ecs.NewWriter[frame.Event](w)
	dice := ecs.Resource[component.Dice](w)
	board := newBoard(w)
	return onBall(w, func(b *blow, _ *component.Ball, motion *component.Motion) {
		if exit, ok := board.pick(dice, b.kind.Brick, b.Brick); ok {
			b.Brick, b.was = exit, board.snapshot(exit)
			events.Send(frame.Event{Kind: frame.BallTeleported, At: motion.Position, Direction: b.was.Middle.Sub(motion.Position)})
			motion.Position = b.was.Middle
		}
	})
}

func slowDown(w *ecs.World) brickEffect {
	requests := ecs.NewWriter[component.EffectRequested](w)
	return onBall(w, func(*blow, *component.Ball, *component.Motion) {
		requests.Send(component.EffectRequested{Kind: frame.Slowed, Ticks: ticks(slowSeconds)})
	})
}

func scatterBall(w *ecs.World) brickEffect {
	dice := ecs.Resource[component.Dice](w)
	config := ecs.Resource[configs.Physics](w)
	return onBall(w, func(_ *blow, _ *component.Ball, motion *component.Motion) {
		const slowest, fastest = 0.75, 1.75 // times the serve speed
		motion.Velocity = anyHeading(dice).Scale(config.Ball.ServeSpeed * between(dice, slowest, fastest))
	})
}
