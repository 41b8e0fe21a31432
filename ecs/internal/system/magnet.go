package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

// FindMagnet makes the first magnet on the board the one that pulls, and follows it if it moves.
func FindMagnet(w *ecs.World) ecs.System {
	magnet := ecs.Resource[component.Magnet](w)
	board := newBoard(w)
	return func() {
		if magnet.Revision != board.Revision {
			*magnet = component.Magnet{Revision: board.Revision}
			for e, kind := range board.all {
				if kind.Brick == levels.Magnet {
					magnet.Active, magnet.Brick = true, e
					break
				}
			}
		}
		if magnet.Active {
			brick := board.snapshot(magnet.Brick)
			magnet.ID, magnet.At = brick.ID, brick.Middle
		}
	}
}

func wakeMagnet(w *ecs.World) brickEffect {
	events := ecs.NewWriter[frame.Event](w)
	dice := ecs.Resource[component.Dice](w)
	board := newBoard(w)
	return func(b *blow) {
		if _, another := board.pick(dice, levels.Magnet, b.Brick); another {
			return
		}
		if sleeper, ok := board.pick(dice, levels.SleepingMagnet, b.Brick); ok {
			board.turnInto(sleeper, levels.Magnet)
			woken := board.snapshot(sleeper)
			events.Send(frame.Event{Kind: frame.MagnetWoken, At: woken.Middle, ID: woken.ID})
		}
	}
}
