package trace_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/trace"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

func TestALineHasThePromisedShape(t *testing.T) {
	var out strings.Builder

	require.NoError(t, trace.NewWriter(&out).Write(&frame.Frame{
		Tick: 150, Phase: frame.Playing, Level: frame.Level{Number: 4}, Score: 25, Lives: 3, BricksLeft: 23,
		Paddle: frame.Paddle{Position: geom.V(0.5, -12), Angle: 0.25, Length: 3.6},
		Balls:  []frame.Ball{{Position: geom.V(1, 2), Velocity: geom.V(3, -16), Radius: 0.4, Spin: 7}},
		Bodies: []frame.Body{
			{Name: "post"},
			{Name: "mill", Motion: levels.Driven, Position: geom.V(9, 1), Velocity: geom.V(2, 3), Angle: 0.5, Spin: 0.79, Bricks: 3},
		},
		Hazards: []frame.Hazard{{Kind: frame.Merkaba, Position: geom.V(3, 4)}},
		Events:  []frame.Event{{Kind: frame.BrickDestroyed, Brick: 20}, {Kind: frame.BallLost, Cause: frame.Drain}},
	}))

	assert.JSONEq(t, `{"t": 1.25, "phase": "playing", "level": 4, "score": 25, "lives": 3, "cheat": false, "bricks_left": 23,
		"paddle": {"x": 0.5, "y": -12, "angle": 0.25, "length": 3.6},
		"balls": [{"x": 1, "y": 2, "vx": 3, "vy": -16, "r": 0.4, "spin": 7}],
		"bodies": [{"name": "mill", "x": 9, "y": 1, "angle": 0.5, "vx": 2, "vy": 3, "spin": 0.79, "bricks": 3}],
		"hazards": [{"kind": "merkaba", "x": 3, "y": 4}],
		"events": [{"kind": "brick_destroyed", "brick": 20}, {"kind": "ball_lost", "cause": "drain"}]}`, out.String())
}

func TestAPauseWritesOneLineAndLosesNoEvent(t *testing.T) {
	var out strings.Builder
	w := trace.NewWriter(&out)

	for _, f := range []frame.Frame{
		{Events: []frame.Event{{Kind: frame.GameStarted}}},
		{Tick: 1},
		{Tick: 1, Phase: frame.Paused},
		{Tick: 1, Phase: frame.Paused, Events: []frame.Event{{Kind: frame.Beep}}},
		{Tick: 1, Phase: frame.Paused},
		{Tick: 2},
	} {
		require.NoError(t, w.Write(&f))
	}

	assert.Regexp(t, `^.*"serving".*game_started.*\n.*"paused".*"balls":\[\],"hazards":\[\],"events":\[\]\}\n.*"serving".*beep.*\n$`, out.String())
}
