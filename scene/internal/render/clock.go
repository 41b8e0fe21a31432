//go:build cgo || js

package render

import (
	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/world/theme"
)

// clock is the time that effects run on: it follows the game's ticks, and so stops during a pause.
type clock struct {
	// before and now are the times of the last two frames, in seconds.
	before, now float64
	// tiltBefore and tilt are where the camera was at those times, from 0 (overhead) to 1.
	tiltBefore, tilt float64
}

// advance takes in the next frame, and reports whether it carries on from the one before.
func (c *clock) advance(from, to *frame.Frame, options Options) (continuous bool) {
	const longestGap, swingSeconds = frame.TicksPerSecond / 2, 0.45
	ticks := to.Tick - from.Tick
	continuous = c.now > 0 && ticks >= 0 && ticks <= longestGap
	if !continuous || ticks == 0 && to.Phase.Finished() {
		ticks = 1 // the last sparks of a finished game still die down
	}
	elapsed := float64(ticks) * frame.TickSeconds
	c.before, c.now = c.now, c.now+elapsed

	c.tiltBefore = c.tilt
	c.tilt += min(max(tiltOf(options)-c.tilt, -elapsed/swingSeconds), elapsed/swingSeconds)
	if !continuous {
		c.aim(options)
	}
	return continuous
}

// aim ends the camera's swing at once.
func (c *clock) aim(options Options) { c.tiltBefore, c.tilt = tiltOf(options), tiltOf(options) }

// at returns the time, and the camera's tilt, a fraction of the way between the last two frames.
func (c *clock) at(blend float64) (now, tilt float64) {
	tilt = c.tiltBefore + (c.tilt-c.tiltBefore)*blend
	return c.before + (c.now-c.before)*blend, tilt * tilt * (3 - 2*tilt)
}

func tiltOf(options Options) float64 {
	if options.Tilted {
		return 1
	}
	return 0
}

// dresser keeps the look last asked for, since working one out may read files.
type dresser struct {
	order order
	known bool
	look  theme.Look
}

type order struct {
	pack   *theme.Pack
	number int
	asked  levels.Presentation
	access configs.Accessibility
}

func (r *Renderer) lookOf(number int, asked levels.Presentation) *theme.Look {
	d, wanted := &r.dresser, order{r.pack, number, asked, r.options.Accessibility}
	if !d.known || d.order != wanted {
		d.order, d.known, d.look = wanted, true, r.pack.Look(number, asked, wanted.access)
	}
	return &d.look
}
