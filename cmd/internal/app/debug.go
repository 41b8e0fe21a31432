//go:build cgo || js

package app

import (
	"carom/ecs/frame"
	"carom/internal/workshop"
	"carom/scene"
)

// debugged is a played game as the debug keys and the tuning panel see it.
type debugged struct {
	*play
	scene.Inspectable
}

var _ workshop.Pausable = debugged{}

func (p debugged) Pause() {
	if !p.overlaid() {
		p.pause()
	}
}

func (p debugged) StepOnce() {
	if p.frame.Phase == frame.Paused {
		p.game.Step(frame.Input{Actions: frame.Resume})
		p.pause()
	}
}
