//go:build cgo && !js

package app

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/career"
	"carom/ecs/frame"
	"carom/internal/costtest"
	"carom/levels"
)

const countedFrames = 60

// steadyAllocations counts those of a second of the whole loop, once it is steady.
func (b *bench) steadyAllocations() (ours map[string]int64, engines int64) {
	b.wait(4 * time.Second)
	return costtest.Allocations(func() {
		for range countedFrames {
			b.frameOf(framePeriod)
		}
	})
}

func TestOurCodeAllocatesNothingInASteadyFrame(t *testing.T) {
	b := newBench(t)
	ours, _ := b.steadyAllocations()
	assert.Empty(t, ours, "waiting to serve")

	rally := levels.Level{Number: 1} // the ball goes up and down between the paddle and a solid brick
	rally.Grid[0][0], rally.Grid[12][9], rally.Grid[15][9], rally.Grid[18][9] = levels.Plain, 90, levels.BallMarker, levels.PaddleMarker
	require.NoError(t, b.Play(&career.Pack{ID: "rally", Levels: []levels.Level{rally}}, 0))
	b.act(frame.Serve)
	ours, _ = b.steadyAllocations()
	require.Equal(t, frame.Playing, b.play().frame.Phase)
	assert.Empty(t, ours, "in a rally")

	b.act(frame.Pause)
	ours, _ = b.steadyAllocations()
	assert.Empty(t, ours, "paused")
}

// paddleProgress moves the mouse, and returns how much of the change that this brings to the screen is there after each frame.
func (b *bench) paddleProgress(frames int) (shares []float64) {
	// The round trip waits for the X server to take in the last frame.
	look := func() []byte {
		b.display.Xdotool("getmouselocation")
		return b.display.Screen(image.Rect(40, benchHeight/2, 340, benchHeight)).Pix
	}
	b.wait(5 * time.Second)
	before := look()
	b.display.Xdotool("mousemove_relative", "32", "0")
	var steps [][]byte
	for range frames {
		b.frameOf(framePeriod)
		steps = append(steps, look())
	}
	b.wait(time.Second)
	after := look()

	// Only the paddle is white on green, which changes red by more than half its range.
	const strong = 140
	for _, step := range steps {
		changing, changed := 0.0, 0.0
		for i := 0; i < len(step); i += 4 {
			if was, will := float64(before[i]), float64(after[i]); max(was-will, will-was) > strong {
				changing++
				changed += min(max((float64(step[i])-was)/(will-was), 0), 1)
			}
		}
		require.Greater(b.t, changing, 10.0)
		shares = append(shares, changed/changing)
	}
	return shares
}

func TestAMouseMovementIsOnScreenWithinTwoFrames(t *testing.T) {
	assert.Greater(t, newBench(t).paddleProgress(2)[1], 0.5)
}

// BenchmarkLoop reports the engines' allocations in a steady frame, and how much of a mouse movement of one field unit
// shows on the screen one, two and three frames later, at 60 frames a second.
func BenchmarkLoop(b *testing.B) {
	game := newBench(b)
	shares := game.paddleProgress(3)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*shares[0], "%shown-frame1")
	b.ReportMetric(100*shares[1], "%shown-frame2")
	b.ReportMetric(100*shares[2], "%shown-frame3")
	_, engines := game.steadyAllocations()
	b.ReportMetric(float64(engines)/countedFrames, "engine-allocs/frame")
}
