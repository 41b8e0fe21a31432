package app

import (
	"time"

	"carom/ecs/frame"
)

// longestStep is the most time that one frame catches up. After a longer stall the game just carries on.
const longestStep = 100 * time.Millisecond

// clock turns real time into fixed ticks.
type clock struct{ owed time.Duration }

// advance returns how many ticks fall due as time passes at a speed.
func (c *clock) advance(elapsed time.Duration, speed float64) int {
	c.owed += time.Duration(float64(min(max(elapsed, 0), longestStep)) * speed)
	ticks := c.owed / frame.TickDuration
	c.owed %= frame.TickDuration
	return int(ticks)
}

// blend returns how far time has gone towards the next tick, from 0 to 1.
func (c *clock) blend() float64 { return float64(c.owed) / float64(frame.TickDuration) }
