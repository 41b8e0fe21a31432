package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

// StrikeWithPockets takes each loose body whose centre of mass has entered a pocket, and destroys its bricks: for
// double points if a ball sent it, and for nothing and with no effects if the paddle did.
func StrikeWithPockets(w *ecs.World) ecs.System {
	bodies := ecs.NewQuery2[component.Assembly, component.Loose](w)
	struck := ecs.NewWriter[component.BrickStruck](w)
	removals := ecs.NewWriter[component.RemovalRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	play, board := ecs.Resource[component.Play](w), newBoard(w)
	pot := func(e ecs.Entity, assembly *component.Assembly, loose *component.Loose, pocket *frame.Pocket) {
		motion := board.motions.Get(e)
		events.Send(frame.Event{
			Kind: frame.BodyPotted, ID: assembly.ID, At: pocket.Position, Direction: motion.Position.Sub(pocket.Position), Speed: motion.Velocity.Len(),
		})
		removals.Send(component.RemovalRequested{Assembly: e})
		if !earns(loose, play) {
			return
		}
		trick := trickBy(loose, frame.Pot)
		for _, brick := range assembly.Bricks {
			struck.Send(component.BrickStruck{Brick: brick, Outright: true, Double: loose.Sent.By == component.SentByBall, Trick: trick})
			if !board.kindOf(brick).Has(levels.Unbreakable) {
				trick = frame.NoBonus // one for each body
			}
		}
	}
	return func() {
		if len(board.Pockets) == 0 {
			return
		}
		bodies.Each(func(e ecs.Entity, assembly *component.Assembly, loose *component.Loose) {
			for i := 0; i < len(board.Pockets) && !loose.Asleep; i++ {
				if pocket := &board.Pockets[i]; entered(pocket, loose.Was, loose.Centre) {
					pot(e, assembly, loose, pocket)
					return
				}
			}
		})
	}
}

// entered reports whether the line between two points passes through a pocket.
func entered(pocket *frame.Pocket, from, to geom.Vec) bool {
	line, towards := to.Sub(from), pocket.Position.Sub(from)
	if along := towards.Dot(line); along >= line.Dot(line) {
		towards = towards.Sub(line)
	} else if along > 0 {
		towards = towards.Sub(line.Scale(along / line.Dot(line)))
	}
	return towards.Dot(towards) < pocket.Radius*pocket.Radius
}
