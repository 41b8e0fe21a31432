package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

const burnSeconds = 0.15

// SpreadFire ignites the plain and multi-hit neighbours of each burnable brick destroyed.
func SpreadFire(w *ecs.World) ecs.System {
	destroyed := ecs.NewReader[component.BrickDestroyed](w)
	events := ecs.NewWriter[frame.Event](w)
	burning, board := newTimed[component.Burning](w), newBoard(w)
	return func() {
		for _, hit := range destroyed.Read() {
			if !hit.Was.Burnable {
				continue
			}
			var beside [8]ecs.Entity
			for _, e := range board.neighbours(beside[:0], hit.Was) {
				if board.kindOf(e).Has(levels.Ordinary) && !burning.Has(e) {
					brick := board.snapshot(e)
					burning.addFor(e, component.Burning{}, burnSeconds)
					events.Send(frame.Event{Kind: frame.BrickIgnited, At: brick.Middle, Brick: brick.Kind, ID: brick.ID})
				}
			}
		}
	}
}

// StrikeWithFire destroys each brick that has burnt for long enough.
func StrikeWithFire(w *ecs.World) ecs.System {
	burnt := ecs.NewReader[component.Expired[component.Burning]](w)
	struck := ecs.NewWriter[component.BrickStruck](w)
	return func() {
		for _, fire := range burnt.Read() {
			struck.Send(component.BrickStruck{Brick: fire.Entity, Outright: true})
		}
	}
}
