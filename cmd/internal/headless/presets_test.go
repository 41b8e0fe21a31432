package headless_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

// feel is what a player would notice of a ball.
type feel struct{ meanSpeed, topSpeed, topSpin, fall float64 }

// feelOf throws the same ball, at the preset's serve speed, at a row of bricks on a level without gravity.
func feelOf(t *testing.T, preset string) (got feel) {
	t.Helper()
	config, err := configs.Load(configs.Sources{Preset: preset})
	require.NoError(t, err)
	var level levels.Level
	for column := range levels.Columns {
		level.Grid[8][column] = 13
	}
	ball := game.Launch{Position: geom.V(-15, -5), Velocity: geom.V(1, 2).WithLen(config.Physics.Ball.ServeSpeed)}
	var speeds []float64
	_, err = headless.Play(headless.Run{
		Options: game.Options{Levels: []levels.Level{level}, Solo: true, Ball: &ball, Physics: config.Physics, Rules: config.Rules},
		Pilot:   pilot.Idle, Seconds: 2,
		Watch: func(f *frame.Frame) error {
			for _, b := range f.Balls {
				speeds, got.topSpin = append(speeds, b.Velocity.Len()), max(got.topSpin, b.Spin, -b.Spin)
			}
			got.fall = -f.Gravity.Y
			return nil
		},
	})
	require.NoError(t, err)
	for _, speed := range speeds {
		got.meanSpeed, got.topSpeed = got.meanSpeed+speed/float64(len(speeds)), max(got.topSpeed, speed)
	}
	return got
}

func TestThePresetsFeelDifferent(t *testing.T) {
	arcade, pure, moon, pinball := feelOf(t, "arcade"), feelOf(t, "pure"), feelOf(t, "moon"), feelOf(t, "pinball")

	assert.Greater(t, pure.topSpin, 3*arcade.topSpin, "pure grips")
	assert.Less(t, moon.meanSpeed, 0.7*arcade.meanSpeed, "moon is slow")
	assert.Greater(t, pinball.meanSpeed, 1.25*arcade.meanSpeed, "pinball is fast")
	assert.Greater(t, pinball.topSpeed, 1.15*pinball.meanSpeed, "and its bricks kick")
	assert.Zero(t, arcade.fall)
	assert.Positive(t, moon.fall)
	assert.Greater(t, pinball.fall, 5*moon.fall)
}
