package system_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

func TestAHeldBallWaitsOnTheFirstMarkerAndIgnoresThePaddle(t *testing.T) {
	g := start(t, gametest.Brick(1, 12, 9), gametest.Brick(1, 13, 3), gametest.Brick(2, 16, 9), gametest.Gravity(10))

	g.MovePaddle(0, 10, second)

	assert.Equal(t, frame.Serving, g.Frame().Phase)
	assert.Equal(t, geom.V(-1, -3.75), g.Ball().Position)
	assertNear(t, geom.V(-1, 0.25), g.Frame().Paddle.Position, 0.05)
}

func TestAServeGoesFromThePaddleThroughTheBall(t *testing.T) {
	g := start(t, gametest.Set("physics.ball.serve_speed", 20))
	g.MovePaddle(-4, 0, second/4)
	g.RunFor(second / 4)
	assertNear(t, geom.V(0.8, 0.6), g.Frame().Aim, 0.001)

	g.Press(frame.Serve)

	assert.Equal(t, frame.Playing, g.Frame().Phase)
	assertNear(t, geom.V(16, 12), g.Ball().Velocity, 0.02)
}

func TestAServeAtTheDrainIsMirrored(t *testing.T) {
	g := start(t, gametest.Brick(1, 12, 10), gametest.Brick(2, 8, 9))
	g.Step(frame.Input{})

	assertNear(t, geom.V(2, 6).Unit(), g.Frame().Aim, 1e-9)
}

func TestAServeAtALevelDownBrickIsTurnedAside(t *testing.T) {
	g := start(t, gametest.Brick(1, 12, 10), gametest.Brick(2, 16, 10), gametest.Brick(54, 8, 10))

	g.Press(frame.Serve)
	g.RunUntil(frame.WallHit)

	assert.Equal(t, levels.LevelDown, g.BrickAt(8, 10))
	assert.Greater(t, g.Ball().Position.Y, 14.0)
}

func TestABallServedFromInsideThePaddleStartsClearOfIt(t *testing.T) {
	g := start(t)
	g.MovePaddle(0, 2.9, second/4)
	g.RunFor(second / 4)

	g.Press(frame.Serve)

	assert.GreaterOrEqual(t, g.Ball().Position.Y-g.Frame().Paddle.Position.Y, 0.7)
}

func TestABoxedInBallCanBeServedAndBreakOut(t *testing.T) {
	g := start(t, gametest.Bricks(20, 4, 9, 6, 11), gametest.Brick(1, 5, 10))

	g.Press(frame.Serve)
	g.RunUntil(frame.PaddleHit)

	assert.GreaterOrEqual(t, g.Frame().Score, 50)
}

func TestEachNewBallIsAimedThoughThePaddleHasNotMoved(t *testing.T) {
	g := start(t, gametest.Brick(1, 12, 10), gametest.Brick(2, 16, 8))
	g.Press(frame.GiveUpBall)

	g.RunFor(2 * second)

	assertNear(t, geom.V(4, 6).Unit(), g.Frame().Aim, 1e-9)
}
