//go:build cgo && !js

package scene

import "carom/scene/internal/ui/sliders"

type (
	// Tunable is a game that F2's panel can tune.
	Tunable = sliders.Host
	// TuningPreview is what that panel shows of a config.
	TuningPreview = sliders.Preview
)

// SetTunable gives F2 the game that [Window.SetInspectable] has just named.
func (w *Window) SetTunable(game Tunable) { w.debug.sliders = sliders.New(game) }
