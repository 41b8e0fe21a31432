package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// These are not systems. Tests, experiments and the editor call them between ticks.

// Flick strikes a loose body at a place, as a ball might have.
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

// Strike deals a blow to the brick of a body with an ID, or for 0 to the grid's at a place.
func Strike(w *ecs.World, id frame.ID, at geom.Vec) {
	board := newBoard(w)
	var brick ecs.Entity
	if cell := levels.CellAt(at); id == 0 && cell.Inside() {
		brick = board.entityAt(cell)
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

// Fling sets the velocity and spin of the loose body of that name, as if nothing had touched it, and reports whether
// there is one.
func Fling(w *ecs.World, name string, velocity geom.Vec, spin float64) bool {
	r := newRigging(w)
	for _, e := range r.Assemblies {
		if assembly := r.assemblies.Get(e); assembly.Name == name && r.loose.Has(e) {
			r.space.World.SetVelocity(assembly.Handle, velocity, spin)
			*r.motions.Get(e) = component.Motion(r.space.World.State(assembly.Handle))
			return true
		}
	}
	return false
}

// PutBallInPlay adds a moving ball at the nearest free place, in place of the held ball if there is one.
// It does nothing unless the player has the paddle.
func PutBallInPlay(w *ecs.World, motion component.Motion) {
	play := ecs.Resource[component.Play](w)
	if !play.Phase.InControl() {
		return
	}
	w.Despawn(ecs.NewQuery1[component.Held](w).First())
	balls := newBalls(w)
	balls.launch(balls.add(motion, balls.config.Ball.Radius), motion.Velocity)
	phaseOwner(w)(ballServed)
}
