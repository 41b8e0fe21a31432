package pilot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/pilot"
)

// replayer returns a function that has one autopilot answer every frame of a match.
func replayer(t testing.TB, m match) func() {
	var frames []frame.Frame
	m.watch = func(f *frame.Frame, _ frame.Input) {
		frames = append(frames, frame.Frame{})
		frames[len(frames)-1].CopyFrom(f)
	}
	m.play(t)
	p, err := pilot.New(pilot.Auto, m.seed, configs.Default().Physics)
	require.NoError(t, err)
	return func() {
		for i := range frames {
			p.Steer(&frames[i])
		}
	}
}

func TestSteeringAllocatesNothingOnceWarm(t *testing.T) {
	steer := replayer(t, match{level: busy(), seed: 1, seconds: 15})
	steer()
	assert.Zero(t, testing.AllocsPerRun(3, steer))
}
