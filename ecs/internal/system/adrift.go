package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
)

const (
	hurriedPace = 2.5
	// homeSeconds is how long before it reaches the paddle's height a ball stops being adrift. That leaves time to meet
	// it, and keeps a call back from saving a life.
	homeSeconds = 0.9
)

// FindAdriftBalls marks each ball that has long touched nothing useful, and is not about to come home.
func FindAdriftBalls(w *ecs.World) ecs.System {
	rules := ecs.Resource[configs.Rules](w)
	balls, paddle := newBalls(w), findPaddle(w)
	return func() {
		patience := rules.Ending.AdriftSeconds
		balls.all.Each(func(e ecs.Entity, ball *component.Ball, motion *component.Motion) {
			ball.Adrift = patience > 0 && ball.Idle >= ticks(patience) && balls.bodies.Has(e) && !comingHome(motion, paddle)
			ball.Hurried = ball.Hurried && ball.Adrift
		})
	}
}

func comingHome(ball *component.Motion, paddle thePaddle) bool {
	return ball.Velocity.Y < 0 && ball.Position.Y+homeSeconds*ball.Velocity.Y < paddle.motion().Position.Y
}

// HurryBalls speeds up the balls that are adrift, at the player's word, for as long as they are.
func HurryBalls(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	input, balls := ecs.Resource[frame.Input](w), newBalls(w)
	return func() {
		if !input.Actions.Has(frame.Hurry) {
			return
		}
		balls.inPlay.Each(func(_ ecs.Entity, ball *component.Ball, motion *component.Motion) {
			if ball.Adrift && !ball.Hurried {
				ball.Hurried = true
				events.Send(frame.Event{Kind: frame.BallHurried, At: motion.Position, Direction: motion.Velocity.Unit()})
			}
		})
	}
}

// CallBackBalls takes away the balls that are adrift, at the player's word. The last comes back to be served, which
// ends the break.
func CallBackBalls(w *ecs.World) ecs.System {
	spoiled := ecs.NewWriter[component.BreakSpoiled](w)
	events := ecs.NewWriter[frame.Event](w)
	input, balls, giveBack := ecs.Resource[frame.Input](w), newBalls(w), ballReturner(w)
	return func() {
		if !input.Actions.Has(frame.CallBack) {
			return
		}
		for {
			var called ecs.Entity
			balls.inPlay.Each(func(e ecs.Entity, ball *component.Ball, _ *component.Motion) {
				if ball.Adrift {
					called = e
				}
			})
			if !w.Alive(called) {
				return
			}
			from := balls.motions.Get(called).Position
			if w.Despawn(called); balls.all.Count() > 0 {
				events.Send(frame.Event{Kind: frame.BallRemoved, At: from})
				continue
			}
			events.Send(frame.Event{Kind: frame.BallCalledBack, At: from, Direction: giveBack().Sub(from)})
			spoiled.Send(component.BreakSpoiled{At: from})
		}
	}
}
