package system_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
)

// These are the limits of the assists, as the help of their keys gives them.

func TestABallStoppedDeadStaysAtRestInSpiteOfTheFloor(t *testing.T) {
	g := start(t, gametest.Set("physics.wall.restitution", 0))
	g.AddBall(gametest.At(0, 10), gametest.Moving(0, 16))

	g.RunFor(2 * second)

	assert.InDelta(t, 0, g.Ball().Velocity.Len(), 1e-6)
}

func TestAnyDownhillTurnsTheFloorOff(t *testing.T) {
	g := start(t, gametest.Set("physics.world.downhill", 0.01))
	g.AddBall(gametest.Moving(0, 3))

	g.RunFor(second)

	assert.InDelta(t, 3, g.Ball().Velocity.Len(), 0.1)
}

func TestASlowBallIsNudgedInFreeFlight(t *testing.T) {
	g := start(t, gametest.Set("physics.assist.min_speed", 0))
	g.AddBall(gametest.Moving(0, 0.5))

	g.RunUntil(frame.BallNudged)

	assert.InDelta(t, 10, g.Frame().Seconds(), 0.01)
	assert.Empty(t, g.Events(frame.WallHit))
}

func TestReachTopAllowsForNoDrag(t *testing.T) {
	launch := func(drag float64) float64 {
		g := start(t, gametest.Set("physics.world.downhill", 20), gametest.Set("physics.ball.linear_damping", drag))
		g.AddBall(gametest.At(0, -10), gametest.Moving(0, -5))
		g.RunUntil(frame.PaddleHit)
		return g.Ball().Velocity.Y
	}

	assert.InDelta(t, launch(0), launch(1), 0.1)
}

func TestThePaddlesLiftIsScaledByItsRestitution(t *testing.T) {
	g := start(t, gametest.Set("physics.assist.min_speed", 1), gametest.Set("physics.paddle.restitution", 0.5))
	g.AddBall(gametest.At(0, -10), gametest.Moving(0, -4))

	g.RunUntil(frame.PaddleHit)

	assert.InDelta(t, 8, g.Ball().Velocity.Y, 0.1)
}
