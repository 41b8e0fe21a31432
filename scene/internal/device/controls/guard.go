package controls

import (
	"time"

	"carom/scene/internal/device/platform"
)

// ServeGuard keeps presses that were meant to serve or fire from working the buttons that appear as a game ends.
type ServeGuard struct{ left time.Duration }

// serveGap is longer than the time between two presses of someone who is hurrying a serve.
const serveGap = 600 * time.Millisecond

// Raise starts guarding.
func (g *ServeGuard) Raise() { g.left = serveGap }

// Advance lets time pass.
func (g *ServeGuard) Advance(elapsed time.Duration) { g.left -= elapsed }

// Swallows reports whether an event belongs to a run of serves that has had no gap since the guard was raised.
func (g *ServeGuard) Swallows(event platform.Event, bindings *Bindings) bool {
	if g.left <= 0 || event.Kind != platform.Press {
		return false
	}
	if bindings.ActionOf(event) != Serve { // the player has seen the buttons
		g.left = 0
		return false
	}
	g.left = serveGap
	return true
}
