package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

// FindMagnet makes the first magnet on the board the one that pulls.
func FindMagnet(w *ecs.World) ecs.System {
	magnet := ecs.Resource[component.Magnet](w)
	board := newBoard(w)
	seen := 0
	return func() {
		if seen == board.Revision {
			return
		}
		seen, *magnet = board.Revision, component.Magnet{}
		for cell := range levels.Cells() {
			if board.kindAt(cell).Brick == levels.Magnet {
				*magnet = component.Magnet{Cell: cell, Active: true}
				return
			}
		}
	}
}

func wakeMagnet(w *ecs.World) brickEffect {
	events := ecs.NewWriter[frame.Event](w)
	dice := ecs.Resource[component.Dice](w)
	board := newBoard(w)
	return func(b *blow) {
		if _, another := board.pick(dice, levels.Magnet, b.cell); another {
			return
		}
		if sleeper, ok := board.pick(dice, levels.SleepingMagnet, b.cell); ok {
			board.turnInto(sleeper, levels.Magnet)
			events.Send(frame.Event{Kind: frame.MagnetWoken, At: sleeper.Centre()})
		}
	}
}
