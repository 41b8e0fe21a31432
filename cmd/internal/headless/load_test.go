package headless

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

func TestALoadIgnoresHiccupsAndEndsAHopelessRun(t *testing.T) {
	var load Load
	for tick := range 2 * frame.TicksPerSecond {
		load.add([]time.Duration{time.Second, time.Millisecond, time.Millisecond}[tick%3])
	}
	assert.False(t, load.TooHeavy())
	assert.InDelta(t, 0.12, load.Worst, 1e-3)

	for range 10 * frame.TicksPerSecond {
		load.add(2 * frame.TickDuration)
	}
	assert.True(t, load.TooHeavy())
	config := configs.Default()
	result, err := Play(Run{Pilot: pilot.Idle, Seconds: 5, Load: &load, Options: game.Options{
		Levels: levels.Campaign(), Physics: config.Physics, Rules: config.Rules,
	}})
	require.NoError(t, err)
	assert.Zero(t, result.Seconds)
}
