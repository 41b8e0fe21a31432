package camera

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/physics/geom"
)

// after shows a director a frame for some seconds, with its events only once, and returns its pose.
func after(d *Director, f frame.Frame, seconds float64) Pose {
	for range int(seconds * frame.TicksPerSecond) {
		d.Observe(&f, frame.TickSeconds, false)
		f.Events = nil
	}
	_, pose := d.Poses(1)
	return pose
}

var levelStart = frame.Frame{Phase: frame.Serving, BricksLeft: 9, Events: []frame.Event{{Kind: frame.LevelStarted}}}

func TestTheCameraSweepsInAndHurriesOnceTheBallIsServed(t *testing.T) {
	var waiting, served Director
	require.Greater(t, after(&waiting, levelStart, 0.05).Eye().Sub(Overhead.Eye()).Len(), 20.0)
	assert.NotEqual(t, Overhead, after(&waiting, frame.Frame{Phase: frame.Serving}, 0.45))
	assert.Equal(t, Overhead, after(&waiting, frame.Frame{Phase: frame.Serving}, 0.75))

	after(&served, levelStart, 0.05)
	assert.Equal(t, Overhead, after(&served, frame.Frame{Phase: frame.Playing}, 0.45))
}

func TestTheCameraHoldsStillUntilTheLastBrickBreaksAndThenZoomsIn(t *testing.T) {
	var d Director
	broke := func(at geom.Vec) []frame.Event { return []frame.Event{{Kind: frame.BrickDestroyed, At: at}} }
	assert.Equal(t, Overhead, after(&d, frame.Frame{Phase: frame.Playing, BricksLeft: 1, Beacon: true, Events: broke(geom.V(-9, 2))}, 0.1))
	assert.Equal(t, Overhead, after(&d, frame.Frame{Phase: frame.Respawning, BricksLeft: 1}, 1))

	last := geom.V(12, 9)
	zoomed := after(&d, frame.Frame{Phase: frame.LevelChange, Outcome: frame.Cleared, Events: broke(last)}, 1)
	assert.InDelta(t, 0, zoomed.Target.Dist(last), 1e-9)
	assert.Less(t, zoomed.Distance, Overhead.Distance/2)
	assert.Equal(t, Overhead, after(&d, levelStart, 1.3))
}
