package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
)

const (
	shotRadius    = 0.15
	shotSpeed     = 45 // u/s
	reloadSeconds = 0.2
)

// FireLaser sends a shot from each end of the paddle at a click, while the laser lasts.
func FireLaser(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	shots := ecs.Components[component.Shot](w)
	input := ecs.Resource[frame.Input](w)
	effects := ecs.Resource[component.Effects](w)
	reloading, spawner, paddle := newTimed[component.Reloading](w), newSpawner(w), findPaddle(w)
	return func() {
		if !input.Actions.Has(frame.Serve) || !running(effects, frame.Laser) || reloading.Has(paddle.entity()) {
			return
		}
		centre, along, reach := paddle.motion().Position, paddle.along(), paddle.length()/2-frame.PaddleRadius
		for _, offset := range [...]float64{-reach, reach} {
			motion := component.Motion{Position: centre.Add(along.Scale(offset)), Velocity: along.Perp().Scale(shotSpeed)}
			e, id := spawner.spawn(motion, shotSpeed)
			shots.Add(e, component.Shot{ID: id})
			spawner.embody(e, physics.Shot, shotRadius)
		}
		reloading.addFor(paddle.entity(), component.Reloading{}, reloadSeconds)
		events.Send(frame.Event{Kind: frame.ShotFired, At: centre, Direction: along.Perp()})
	}
}

// StrikeWithShots ends each shot at the first thing it meets, and strikes that if it is a brick that shots damage.
func StrikeWithShots(w *ecs.World) ecs.System {
	bricks := contactsOf[component.Shot, component.Brick](w)
	walls := contactsOf[component.Shot, component.Wall](w)
	struck := ecs.NewWriter[component.BrickStruck](w)
	events := ecs.NewWriter[frame.Event](w)
	board := newBoard(w)
	return func() {
		for _, contact := range bricks.Read() {
			if !w.Alive(contact.A) {
				continue
			}
			w.Despawn(contact.A)
			if board.kindOf(contact.B).Has(levels.ShotProof | levels.Unbreakable) {
				events.Send(brickEvent(frame.BrickHit, board.snapshot(contact.B), contact.Touch))
			} else {
				struck.Send(component.BrickStruck{Brick: contact.B, Touch: contact.Touch})
			}
		}
		for _, contact := range walls.Read() {
			w.Despawn(contact.A)
		}
	}
}
