package replay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// The fixture must never be recorded again. It is not verified either, since the rules may change.
func TestARecordingOfFormat1StaysWatchable(t *testing.T) {
	recording, err := Read("testdata/v1.carom")
	require.NoError(t, err)
	require.Equal(t, 1442, recording.Moments())

	var f frame.Frame
	player, events := recording.NewPlayer(), 0
	for moment := range recording.Moments() {
		require.NoError(t, player.Frame(moment, &f))
		events += len(f.Events)
	}

	assert.Equal(t, 41, events)
	assert.Equal(t, uint64(0x907214f72a4f9bfd), recording.Hash())
	assert.Equal(t, frame.Level{Count: 1, Number: 7, Title: "Sampler", Author: "Carom", Ticks: 1440}, f.Level)
	assert.Equal(t, []int{1440, 600, 50, 103}, []int{f.Tick, f.Score, f.Lives, f.BricksLeft})
	assert.Equal(t, levels.Brick(38), f.Bricks[2][1].Kind)
	require.Len(t, f.Balls, 1)
	require.Len(t, f.Hazards, 3)
	assert.Equal(t, frame.Merkaba, f.Hazards[1].Kind)
	for _, pair := range [][2]geom.Vec{
		{geom.V(-7.228, -12.75), f.Paddle.Position},
		{geom.V(-6.113, -0.027), f.Balls[0].Position},
		{geom.V(16.162, -4.51), f.Balls[0].Velocity},
		{geom.V(-0.91, -2.612), f.Hazards[1].Position},
		{geom.V(0, -0.3), f.Gravity},
	} {
		assert.Less(t, pair[0].Dist(pair[1]), coarse, pair)
	}
}
