//go:build cgo || js

package render

import "carom/ecs/frame"

// clock is the time that effects run on: it follows the game's ticks, and so stops during a pause.
type clock struct {
	// before and now are the times of the last two frames, in seconds.
	before, now float64
}

// advance takes in the next frame, and reports whether it carries on from the one before.
func (c *clock) advance(from, to *frame.Frame) (continuous bool) {
	const longestGap = frame.TicksPerSecond / 2
	ticks := to.Tick - from.Tick
	continuous = c.now > 0 && ticks >= 0 && ticks <= longestGap
	if !continuous || ticks == 0 && to.Outcome != frame.Undecided && to.Phase != frame.Paused {
		ticks = 1 // the last sparks of a finished level still die down
	}
	c.before, c.now = c.now, c.now+float64(ticks)*frame.TickSeconds
	return continuous
}

// at returns the time a fraction of the way between the last two frames.
func (c *clock) at(blend float64) float64 { return c.before + (c.now-c.before)*blend }
