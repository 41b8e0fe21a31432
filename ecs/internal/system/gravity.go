package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

// levelGravity returns the gravity that a level starts with, and returns to when a life is lost.
func levelGravity(level *levels.Level) component.Gravity {
	if level.Gravity.Wanders() {
		return component.Gravity{Wandering: true}
	}
	return component.Gravity{Pull: level.Gravity.Pull()}
}

// GravityInForce returns the pull on balls and loose bodies, in u/s².
func GravityInForce(config *configs.Physics, gravity *component.Gravity) geom.Vec {
	return config.World.Gravity(gravity.Pull).Sub(geom.V(0, gravity.Tip))
}

// ChangeGravity applies the last gravity brick of the tick.
func ChangeGravity(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.GravityRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	gravity := ecs.Resource[component.Gravity](w)
	return func() {
		if request, ok := requests.Last(); ok {
			*gravity = component.Gravity{Pull: request.Pull, Wandering: request.Wandering}
			events.Send(frame.Event{Kind: frame.GravityChanged, Direction: request.Pull})
		}
	}
}

// WanderGravity draws a new gravity about every second while it wanders.
func WanderGravity(w *ecs.World) ecs.System {
	gravity := ecs.Resource[component.Gravity](w)
	dice := ecs.Resource[component.Dice](w)
	return func() {
		if !gravity.Wandering {
			return
		}
		if gravity.RedrawIn--; gravity.RedrawIn <= 0 {
			const sideways, mostUp, mostDown = 5, 2, 15 // u/s²
			gravity.Pull = geom.V(between(dice, -sideways, sideways), between(dice, -mostDown, mostUp))
			gravity.RedrawIn = ticks(between(dice, 0.8, 1.2))
		}
	}
}
