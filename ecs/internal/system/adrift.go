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

// idleInPlay returns a query for the balls that have a body.
func idleInPlay(w *ecs.World) *ecs.Query2[component.Idle, component.Motion] {
	return ecs.NewQuery2[component.Idle, component.Motion](w, ecs.With[component.Body]())
}

// FindAdriftBalls marks each ball that has long touched nothing useful, and is not about to come home.
func FindAdriftBalls(w *ecs.World) ecs.System {
	rules := ecs.Resource[configs.Rules](w)
	balls := ecs.NewQuery2[component.Idle, component.Motion](w)
	bodies, paddle := ecs.Components[component.Body](w), findPaddle(w)
	return func() {
		patience := rules.Ending.AdriftSeconds
		balls.Each(func(e ecs.Entity, idle *component.Idle, motion *component.Motion) {
			idle.Adrift = patience > 0 && idle.Ticks >= ticks(patience) && bodies.Has(e) && !comingHome(motion, paddle)
			idle.Hurried = idle.Hurried && idle.Adrift
		})
	}
}

func comingHome(ball *component.Motion, paddle thePaddle) bool {
	return ball.Velocity.Y < 0 && ball.Position.Y+homeSeconds*ball.Velocity.Y < paddle.motion().Position.Y
}

// HurryBalls speeds up the balls that are adrift, at the player's word, for as long as they are.
func HurryBalls(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	input, inPlay := ecs.Resource[frame.Input](w), idleInPlay(w)
	return func() {
		if !input.Actions.Has(frame.Hurry) {
			return
		}
		inPlay.Each(func(_ ecs.Entity, idle *component.Idle, motion *component.Motion) {
			if idle.Adrift && !idle.Hurried {
				idle.Hurried = true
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
	input, balls, inPlay, giveBack := ecs.Resource[frame.Input](w), newBalls(w), idleInPlay(w), ballReturner(w)
	return func() {
		if !input.Actions.Has(frame.CallBack) {
			return
		}
		for {
			var called ecs.Entity
			inPlay.Each(func(e ecs.Entity, idle *component.Idle, _ *component.Motion) {
				if idle.Adrift {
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
