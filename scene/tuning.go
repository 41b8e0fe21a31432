//go:build cgo && !js

package scene

import (
	"carom/internal/workshop"
	"carom/scene/internal/ui/sliders"
)

// newTuningPanel returns nil for a game that cannot be tuned.
func newTuningPanel(game Inspectable) tuningPanel {
	if tunable, ok := game.(workshop.Tunable); ok {
		return sliders.New(tunable)
	}
	return nil
}
