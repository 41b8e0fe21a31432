package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// Flick strikes a loose body at a place, as a ball might have. It is for an editor, between ticks.
func Flick(w *ecs.World, body frame.ID, at, velocity geom.Vec) {
	r := newRigging(w)
	for _, e := range r.Assemblies {
		if assembly, loose := r.assemblies.Get(e), r.loose.Get(e); assembly.ID == body && loose != nil {
			r.space.World.Push(assembly.Handle, at, velocity)
			*r.motions.Get(e) = component.Motion(r.space.World.State(assembly.Handle))
			loose.Sent = component.Sent{By: component.SentByBall, Tick: ecs.Resource[component.Clock](w).Ticks}
		}
	}
}

// Strike deals a blow to the brick of a body with an ID, or for 0 to the grid's at a place. It is for an editor too.
func Strike(w *ecs.World, id frame.ID, at geom.Vec) {
	board := newBoard(w)
	var brick ecs.Entity
	if cell := levels.CellAt(at); id == 0 && cell.Inside() {
		brick = board.Entities[cell.Row][cell.Column]
	}
	for _, e := range board.Parts {
		if board.parts.Get(e).ID == id {
			brick = e
		}
	}
	if board.bricks.Has(brick) {
		ecs.NewWriter[component.BrickStruck](w).Send(component.BrickStruck{Brick: brick, Touch: physics.Touch{Point: at, Normal: up}})
	}
}
