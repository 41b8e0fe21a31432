package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics/geom"
)

// NoteUsefulTouches starts a ball's idle time again when it touches the paddle or hits a brick that it can break.
func NoteUsefulTouches(w *ecs.World) ecs.System {
	paddles := contactsOf[component.Ball, component.Paddle](w)
	bricks := contactsOf[component.Ball, component.Brick](w)
	idles := ecs.Components[component.Idle](w)
	board := newBoard(w)
	return func() {
		for _, contact := range paddles.Read() {
			idles.Get(contact.A).Ticks = 0
		}
		for _, contact := range bricks.Read() {
			if contact.Began && board.kindOf(contact.B).BallBreaks() {
				idles.Get(contact.A).Ticks = 0
			}
		}
	}
}

// CountIdleTime adds a tick to each ball's idle time, if any help goes by it.
func CountIdleTime(w *ecs.World) ecs.System {
	config, rules, inPlay := ecs.Resource[configs.Physics](w), ecs.Resource[configs.Rules](w), idleInPlay(w)
	return func() {
		if config.Assist.RescueSeconds > 0 || rules.Ending.AdriftSeconds > 0 {
			inPlay.Each(func(_ ecs.Entity, idle *component.Idle, _ *component.Motion) { idle.Ticks++ })
		}
	}
}

// ballReturner returns a function that gives the player a ball to serve in place of the last, and returns where.
func ballReturner(w *ecs.World) func() geom.Vec {
	starter, advance := newStarter(w), phaseOwner(w)
	return func() geom.Vec {
		starter.placeBall(true)
		advance(ballReturned)
		return starter.balls.motions.Get(starter.balls.all.First()).Position
	}
}

// ReplaceMissingBall gives the player a ball to serve when a plugin has taken the last away.
func ReplaceMissingBall(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	play, board := ecs.Resource[component.Play](w), ecs.Resource[component.Board](w)
	balls, giveBack := newBalls(w), ballReturner(w)
	return func() {
		if play.Phase.InControl() && board.Left > 0 && balls.all.Count() == 0 {
			events.Send(frame.Event{Kind: frame.BallReturned, At: giveBack()})
		}
	}
}

// RescueBalls nudges a ball that has been getting nowhere. If that does not help, it takes the ball away at no cost,
// and the last ball comes back to be served.
func RescueBalls(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	dice := ecs.Resource[component.Dice](w)
	balls, inPlay, tempo, giveBack := newBalls(w), idleInPlay(w), newTempo(w), ballReturner(w)
	return func() {
		if tempo.config.Assist.RescueSeconds == 0 {
			return
		}
		patience := max(1, ticks(tempo.config.Assist.RescueSeconds))
		var taken bool
		inPlay.Each(func(e ecs.Entity, idle *component.Idle, motion *component.Motion) {
			switch {
			case idle.Ticks == patience:
				motion.Velocity = nudged(motion.Velocity, tempo.now().Cruise(), dice)
				events.Send(frame.Event{Kind: frame.BallNudged, At: motion.Position, Direction: motion.Velocity.Unit()})
			case idle.Ticks >= 2*patience:
				events.Send(frame.Event{Kind: frame.BallRemoved, At: motion.Position})
				w.Despawn(e)
				taken = true
			}
		})
		if taken && balls.all.Count() == 0 {
			events.Send(frame.Event{Kind: frame.BallReturned, At: giveBack()})
		}
	}
}

// nudged returns a velocity turned well off its old line, and no slower than speed. A ball at rest goes upward.
func nudged(velocity geom.Vec, speed float64, dice *component.Dice) geom.Vec {
	const resting = 1 // u/s
	if velocity.Len() < resting {
		velocity = up
	}
	turn := eitherWay(dice) * geom.Radians(between(dice, 20, 50))
	return velocity.Rotate(turn).WithLen(max(velocity.Len(), speed))
}
