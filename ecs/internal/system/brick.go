package system

import (
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

// StrikeWithBalls turns each new contact between a ball and a brick into a blow.
func StrikeWithBalls(w *ecs.World) ecs.System {
	contacts := contactsOf[component.Ball, component.Brick](w)
	struck := ecs.NewWriter[component.BrickStruck](w)
	events := ecs.NewWriter[frame.Event](w)
	board, strokes := newBoard(w), ecs.Components[component.Stroke](w)
	return func() {
		for _, contact := range contacts.Read() {
			kind := board.kindOf(contact.B)
			if !contact.Began || !w.Alive(contact.B) {
				continue
			}
			if !kind.BallBreaks() {
				events.Send(brickEvent(frame.BrickHit, board.snapshot(contact.B), contact.Touch))
			}
			if !kind.Has(levels.PaddleOnly) {
				struck.Send(component.BrickStruck{Brick: contact.B, Ball: contact.A, Touch: contact.Touch, Trick: trickOf(strokes.Get(contact.A))})
			}
		}
	}
}

// StrikeWithPaddle has the paddle eat the bricks that only it can break, which also serves a held ball.
func StrikeWithPaddle(w *ecs.World) ecs.System {
	contacts := contactsOf[component.Paddle, component.Brick](w)
	struck := ecs.NewWriter[component.BrickStruck](w)
	serves := ecs.NewWriter[component.ServeRequested](w)
	play := ecs.Resource[component.Play](w)
	board := newBoard(w)
	return func() {
		for _, contact := range contacts.Read() {
			if play.Phase.InControl() && board.kindOf(contact.B).Has(levels.PaddleOnly) {
				struck.Send(component.BrickStruck{Brick: contact.B, Touch: contact.Touch})
				serves.Send(component.ServeRequested{})
			}
		}
	}
}

// blow is a BrickStruck being dealt. The brick's effect may change what it does to the board.
type blow struct {
	component.BrickStruck
	kind *levels.Kind
	// was is the brick that takes the damage, and becomes is what is left in its place.
	was     component.BrickSnapshot
	becomes levels.Brick
}

// DealBlows sets off each struck brick's effect, and damages it. A brick takes one blow in a tick, however many
// balls reach it. Cores are left to DamageCores.
func DealBlows(w *ecs.World) ecs.System {
	struck := ecs.NewReader[component.BrickStruck](w)
	damaged := ecs.NewWriter[component.BrickDamaged](w)
	destroyed := ecs.NewWriter[component.BrickDestroyed](w)
	board := newBoard(w)
	effects := buildBrickEffects(w)
	var dealt []ecs.Entity
	var b blow
	return func() {
		dealt = dealt[:0]
		for _, strike := range struck.Read() {
			brick := board.bricks.Get(strike.Brick)
			if brick == nil || brick.Hits > 0 || slices.Contains(dealt, strike.Brick) && !strike.Outright {
				continue
			}
			b = blow{BrickStruck: strike, kind: brick.Kind.Kind(), was: board.snapshot(strike.Brick), becomes: brick.Kind.Kind().Becomes}
			if effect := effects[b.kind.Effect]; effect != nil {
				effect(&b)
			}
			if b.kind.Has(levels.Unbreakable) {
				continue
			}
			dealt = append(dealt, strike.Brick)
			result := component.BrickDamaged{Was: b.was, Touch: strike.Touch, Ball: strike.Ball, Double: strike.Double, Trick: strike.Trick}
			if b.becomes == levels.Empty || strike.Outright {
				w.Despawn(b.Brick)
				destroyed.Send(component.BrickDestroyed(result))
			} else {
				board.turnInto(b.Brick, b.becomes)
				damaged.Send(result)
			}
		}
	}
}
