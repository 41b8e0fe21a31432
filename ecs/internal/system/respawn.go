package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
)

const (
	shrinkTicks = frame.TicksPerSecond
	regrowTicks = frame.TicksPerSecond / 2
	// respawnDim is how dark the view gets, at the moment the paddle is gone.
	respawnDim = 0.6
)

// BeginRespawn clears the field of all but bricks, and takes the paddle out of play.
func BeginRespawn(w *ecs.World) ecs.System {
	scheduled := ecs.NewReader[component.RespawnScheduled](w)
	bodies := ecs.Components[component.Body](w)
	transition := ecs.Resource[component.Transition](w)
	gravity := ecs.Resource[component.Gravity](w)
	campaign := ecs.Resource[component.Campaign](w)
	paddle, sweep, advance := findPaddle(w), sweeper(w), phaseOwner(w)
	return func() {
		for range scheduled.Read() {
			sweep()
			bodies.Remove(paddle.entity())
			*gravity = levelGravity(currentLevel(campaign))
			*transition = component.Transition{}
			advance(respawnBegan)
		}
	}
}

// ReplacePaddle puts a new paddle and ball on their markers, once the old paddle has shrunk away.
func ReplacePaddle(w *ecs.World) ecs.System {
	play := ecs.Resource[component.Play](w)
	transition := ecs.Resource[component.Transition](w)
	starter := newStarter(w)
	return func() {
		if play.Phase == frame.Respawning && transition.Ticks == shrinkTicks {
			starter.placePaddle()
			starter.placeBall(false)
		}
	}
}

// AnimateRespawn shrinks the old paddle while the view dims, and grows the new one while it clears.
func AnimateRespawn(w *ecs.World) ecs.System {
	transition := ecs.Resource[component.Transition](w)
	paddle := findPaddle(w)
	easeOut := func(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }
	return func() {
		if transition.Ticks < shrinkTicks {
			progress := float64(transition.Ticks) / shrinkTicks
			paddle.state().Scale, transition.Dim = 1-progress*progress, respawnDim*progress
		} else {
			progress := float64(transition.Ticks-shrinkTicks) / regrowTicks
			paddle.state().Scale, transition.Dim = easeOut(progress), respawnDim*(1-progress)
		}
	}
}

// ReturnControl lets the player serve once the new paddle has grown.
func ReturnControl(w *ecs.World) ecs.System {
	advance := phaseOwner(w)
	transition := ecs.Resource[component.Transition](w)
	return func() {
		if transition.Ticks++; transition.Ticks > shrinkTicks+regrowTicks {
			advance(respawnEnded)
		}
	}
}
