package game_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/internal/bodyedit"
	"carom/levels"
	"carom/physics/geom"
)

// benchOf returns a bench, and the function that runs it for some seconds.
func benchOf(t *testing.T, level levels.Level) (*game.Bench, func(seconds float64) *frame.Frame) {
	t.Helper()
	config := configs.Default()
	bench, err := game.NewBench(game.Options{Levels: []levels.Level{level}, Physics: config.Physics, Rules: config.Rules})
	require.NoError(t, err)
	return bench, func(seconds float64) *frame.Frame {
		var f frame.Frame
		for range int(seconds * frame.TicksPerSecond) {
			bench.Step()
		}
		bench.Frame(&f)
		require.Empty(t, f.Balls)
		require.Equal(t, frame.Undecided, f.Outcome)
		return &f
	}
}

func TestAFlickMovesThePlaceThatItStrikes(t *testing.T) {
	bench, run := benchOf(t, levels.Level{Bodies: []levels.Body{{Loose: true, Bricks: []levels.BodyBrick{{Kind: levels.Solid, Shape: levels.Box(6, 1)}}}}})
	bench.Flick(run(3).Bodies[0].ID, geom.V(3, 0), geom.V(0, 8)) // asleep by now

	body := run(0).Bodies[0]
	assert.InDelta(t, 8, body.Velocity.Y+3*body.Spin, 1e-6)
	assert.Greater(t, run(0.5).Bodies[0].Angle, 0.3)
}

func TestABenchOutlastsAHitOnAnyBrick(t *testing.T) {
	for _, kind := range levels.Kinds() {
		level := levels.Level{Bodies: []levels.Body{{Bricks: []levels.BodyBrick{{Kind: kind.Brick}}}}}
		level.Grid[2][2] = kind.Brick
		bench, run := benchOf(t, level)
		bench.Strike(run(0).BodyBricks[0].ID, geom.Vec{})
		bench.Strike(0, levels.Cell{Row: 2, Column: 2}.Centre())
		bench.Strike(0, geom.V(99, 99))
		if f := run(1); kind.Brick == levels.Plain {
			assert.Zero(t, f.BricksLeft)
		}
	}
}

func TestEachMachineHoldsTogetherByItself(t *testing.T) {
	for _, machine := range bodyedit.Machines() {
		var level levels.Level
		machine.Paste(&level, 0)
		_, run := benchOf(t, level)
		before, after := run(0), run(5)
		require.Len(t, after.BodyBricks, len(before.BodyBricks), machine.Name)
		for i, body := range after.Bodies {
			if machine.Name != "Pendulum" {
				assert.InDelta(t, 0, body.Position.Dist(before.Bodies[i].Position), 0.3, machine.Name)
			}
		}
	}
}

func TestTheGateSwingsShutAgain(t *testing.T) {
	var level levels.Level
	bodyedit.Machines()[5].Paste(&level, 0)
	bench, run := benchOf(t, level)
	bench.Flick(run(0).Bodies[1].ID, geom.V(-0.5, 0), geom.V(0, 15))
	assert.Greater(t, run(0.2).Bodies[1].Angle, 0.3)
	assert.InDelta(t, 0, run(5).Bodies[1].Angle, 0.1)
}

func TestABenchOutlastsAMultiBallThatFallsOnItsPaddle(t *testing.T) {
	brick := levels.BodyBrick{Kind: levels.Plain, Reward: levels.MultiBall}
	bench, run := benchOf(t, levels.Level{Bodies: []levels.Body{{Bricks: []levels.BodyBrick{brick}}}})

	bench.Strike(run(0).BodyBricks[0].ID, geom.Vec{})

	assert.True(t, slices.ContainsFunc(run(3).Events, func(e frame.Event) bool { return e.Kind == frame.PickupCaught }))
}
