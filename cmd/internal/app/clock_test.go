package app

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
)

func TestTheGameRunsAtItsSpeedAtAnyFrameRate(t *testing.T) {
	for _, speed := range []float64{1, 0.5} {
		for _, fps := range []int{10, 60, 75, 144, 1000} {
			var c clock
			ticks := 0
			for range 10 * fps {
				ticks += c.advance(time.Second/time.Duration(fps), speed)
			}
			assert.InDelta(t, 10*frame.TicksPerSecond*speed, float64(ticks)+c.blend(), 0.01, "%d frames a second", fps)
		}
	}
}

func TestAStallIsCaughtUpByATenthOfASecondAtMost(t *testing.T) {
	var c clock
	assert.Equal(t, 12, c.advance(time.Hour, 1))
	assert.Zero(t, c.advance(-time.Hour, 1))
	assert.Zero(t, c.advance(frame.TickDuration/4, 1))
	assert.InDelta(t, 0.25, c.blend(), 0.001)
}
