package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

const (
	// grazeAllowed, in u, is how far the hand may push the paddle into deadly bricks before they kill it.
	grazeAllowed = 0.4
	// grazeHeals, in u/s, is how fast a graze is forgotten once the push ends.
	grazeHeals = 1
)

// DetectDrain takes away each ball that reaches the drain.
func DetectDrain(w *ecs.World) ecs.System {
	contacts := contactsOf[component.Ball, component.Drain](w)
	lost := ecs.NewWriter[component.BallLost](w)
	motions := ecs.Components[component.Motion](w)
	return func() {
		for _, contact := range contacts.Read() {
			if motion := motions.Get(contact.A); motion != nil {
				lost.Send(component.BallLost{Cause: frame.Drain, At: motion.Position})
				w.Despawn(contact.A)
			}
		}
	}
}

// DetectHazards reports a hazard on the paddle, once it is no longer harmless.
func DetectHazards(w *ecs.World) ecs.System {
	contacts := contactsOf[component.Hazard, component.Paddle](w)
	lost := ecs.NewWriter[component.BallLost](w)
	harmless := ecs.Components[component.Harmless](w)
	return func() {
		for _, contact := range contacts.Read() {
			if w.Alive(contact.A) && !harmless.Has(contact.A) {
				lost.Send(component.BallLost{Cause: frame.HazardContact, At: contact.Point})
			}
		}
	}
}

// DetectDeadlyBricks reports a paddle that is run into a deadly brick. It goes by how far the hand pushed on, and not
// by speed, because the paddle darts after even the smallest movement of the mouse. One that can move gives way
// to a push, so it kills at a touch, as a hazard does, but not before the serve: it may come to a player who has yet to move.
func DetectDeadlyBricks(w *ecs.World) ecs.System {
	contacts := contactsOf[component.Paddle, component.Brick](w)
	lost := ecs.NewWriter[component.BallLost](w)
	paddle, board := findPaddle(w), newBoard(w)
	play := ecs.Resource[component.Play](w)
	return func() {
		state, push, at := paddle.state(), 0.0, paddle.motion().Position
		for _, contact := range contacts.Read() {
			switch {
			case !contact.Solid || !board.kindOf(contact.B).Has(levels.Deadly):
			case !board.movable(contact.B):
				push, at = max(push, blockedTravel(paddle, contact.Touch)), contact.Point
			case play.Phase != frame.Serving:
				lost.Send(component.BallLost{Cause: frame.DeadlyBrick, At: contact.Point})
				return
			}
		}
		if push < frame.InputStep {
			state.Graze = max(0, state.Graze-grazeHeals*frame.TickSeconds)
		} else if state.Graze += push; state.Graze > grazeAllowed {
			lost.Send(component.BallLost{Cause: frame.DeadlyBrick, At: at})
		}
	}
}

// DetectGivingUp reports a player who gives up the ball.
func DetectGivingUp(w *ecs.World) ecs.System {
	lost := ecs.NewWriter[component.BallLost](w)
	input := ecs.Resource[frame.Input](w)
	paddle := findPaddle(w)
	return func() {
		if input.Actions.Has(frame.GiveUpBall) {
			lost.Send(component.BallLost{Cause: frame.GaveUp, At: paddle.motion().Position})
		}
	}
}

// LoseLife takes one life, however many causes the tick had. The drain counts only with the last ball, and nothing
// counts unless the player has the paddle, nor while a cleared level waits for a collapse.
func LoseLife(w *ecs.World) ecs.System {
	ballsLost := ecs.NewReader[component.BallLost](w)
	lifeLost := ecs.NewWriter[component.LifeLost](w)
	spoiled := ecs.NewWriter[component.BreakSpoiled](w)
	events := ecs.NewWriter[frame.Event](w)
	balls := ecs.NewQuery1[component.Ball](w)
	lives := ecs.Resource[component.Lives](w)
	play, board := ecs.Resource[component.Play](w), ecs.Resource[component.Board](w)
	return func() {
		var fatal component.BallLost
		for _, loss := range ballsLost.Read() {
			if !play.Phase.InControl() || board.Left == 0 {
				continue
			}
			events.Send(frame.Event{Kind: frame.BallLost, Cause: loss.Cause, At: loss.At})
			if loss.Cause != frame.Drain || balls.Count() == 0 {
				fatal = loss
			}
		}
		if fatal.Cause != frame.NoCause {
			lives.Remaining--
			lifeLost.Send(component.LifeLost{})
			spoiled.Send(component.BreakSpoiled{At: fatal.At})
			events.Send(frame.Event{Kind: frame.LifeLost, Cause: fatal.Cause, At: fatal.At})
		}
	}
}

// DecideAfterLoss asks for a respawn, or for the end of the game if no life is left.
func DecideAfterLoss(w *ecs.World) ecs.System {
	lifeLost := ecs.NewReader[component.LifeLost](w)
	respawns := ecs.NewWriter[component.RespawnScheduled](w)
	gameOver := ecs.NewWriter[component.GameOverRequested](w)
	lives := ecs.Resource[component.Lives](w)
	return func() {
		for range lifeLost.Read() {
			if lives.Remaining > 0 {
				respawns.Send(component.RespawnScheduled{})
			} else {
				gameOver.Send(component.GameOverRequested{})
			}
		}
	}
}

// EndGame stops play for good.
func EndGame(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.GameOverRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	sweep, advance := sweeper(w), phaseOwner(w)
	return func() {
		for range requests.Read() {
			sweep()
			advance(gameLost)
			events.Send(frame.Event{Kind: frame.GameLost})
		}
	}
}
