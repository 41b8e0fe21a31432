package replay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// The fixture must never be recorded again.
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

	assert.Equal(t, 127, events)
	assert.Equal(t, uint64(0xde0e3fa9aef88492), recording.Hash())
	assert.Equal(t, frame.Level{Count: 1, Number: 7, Title: "Sampler", Author: "Carom", Ticks: 1440}, f.Level)
	assert.Equal(t, []int{1440, 2900, 50, 82}, []int{f.Tick, f.Score, f.Lives, f.BricksLeft})
	assert.Equal(t, levels.Brick(38), f.Bricks[2][1].Kind)
	require.Greater(t, len(f.Balls), 2)
	require.Greater(t, len(f.Hazards), 2)
	assert.Equal(t, frame.Fragment, f.Hazards[1].Kind)
	for _, pair := range [][2]geom.Vec{
		{geom.V(4.197, -0.237), f.Paddle.Position},
		{geom.V(19.005, 14.246), f.Balls[1].Position},
		{geom.V(-12.207, -9.133), f.Balls[1].Velocity},
		{geom.V(-3.58, 12.338), f.Hazards[1].Position},
		{geom.V(0, -0.3), f.Gravity},
	} {
		assert.Less(t, pair[0].Dist(pair[1]), coarse, pair)
	}
}
