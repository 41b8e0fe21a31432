package headless

import (
	"slices"
	"time"

	"carom/ecs/frame"
)

// Load measures how much of real time a game's ticks take on this machine. The zero value is ready to use.
type Load struct {
	// Worst is the share of real time that the heaviest second took: above 1, the game cannot keep up.
	Worst float64
	// heavy counts the seconds that were too heavy.
	heavy int
	ticks []time.Duration
}

// heavyShare of real time leaves too little for drawing, or for a slower machine.
const heavyShare = 0.5

// add takes the time of one tick. A second counts as its median tick, which other programs hardly disturb.
func (l *Load) add(tick time.Duration) {
	if l.ticks = append(l.ticks, tick); len(l.ticks) < frame.TicksPerSecond {
		return
	}
	slices.Sort(l.ticks)
	share := float64(l.ticks[len(l.ticks)/2]) / float64(frame.TickDuration)
	l.Worst, l.ticks = max(l.Worst, share), l.ticks[:0]
	if share > heavyShare {
		l.heavy++
	}
}

// TooHeavy reports whether any second took more than half of real time.
func (l *Load) TooHeavy() bool { return l.heavy > 0 }

// Hopeless reports whether so many seconds were too heavy that playing on would only waste time.
func (l *Load) Hopeless() bool {
	const enough = 10 // seconds
	return l != nil && l.heavy >= enough
}
