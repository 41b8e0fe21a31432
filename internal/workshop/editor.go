// Package workshop is what the commands do for the editor and the debug keys, beyond what package scene's API asks.
// Scene finds these interfaces by assertion, so they are no part of that API and can change.
package workshop

import (
	"context"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// EditorHost is a scene.EditorHost that can also run a level's physics in place, and have pilots measure it.
type EditorHost interface {
	// Run starts the physics with no ball, in place of any that runs. Its frames go to scene.Editor.Observe.
	Run(level levels.Level) error
	Stop()
	// Flick gives a place on a loose body a velocity.
	Flick(body frame.ID, at, velocity geom.Vec)
	// Strike hits the brick of a body with an ID, or for 0 that of the grid at a place.
	Strike(brick frame.ID, at geom.Vec)
	// Survey prepares the pilots' games of a level.
	Survey(level levels.Level) (Survey, error)
	// Config returns the player's, and the keys in it that win over a level's.
	Config() (configs.Config, configs.Pinned)
}

// Survey has the pilots play a level, on any goroutine. It calls progress, from any, with the share that is done.
type Survey func(ctx context.Context, progress func(share float64)) (Proposal, error)

// Proposal is how the pilots fared, and the goals that follow. Par is 0 if the skilled one failed too often to tell.
type Proposal struct {
	Novice, Skilled Figures
	Par             float64
	Medals          levels.Medals
}

// Figures sums up one pilot's games of a level.
type Figures struct {
	Games, Cleared int
	// Seconds is the median time, and LivesLost and Score are means.
	Seconds, LivesLost, Score float64
}
