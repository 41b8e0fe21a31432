package system_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

func TestAMerkabaHatchesAfterHalfASecondAndDriftsSideways(t *testing.T) {
	g := hit(t, 36, patient())
	park(g)
	broken := g.Frame().Seconds()

	assert.Equal(t, geom.V(1, 6.75), g.RunUntil(frame.HazardReleased).At)
	assert.InDelta(t, 0.5, g.Frame().Seconds()-broken, 0.01)
	g.RunFor(second)
	merkaba := g.Frame().Hazards[0]
	assert.Equal(t, frame.Merkaba, merkaba.Kind)
	assert.GreaterOrEqual(t, math.Abs(merkaba.Velocity.X), 3.0)
	assert.Less(t, math.Abs(merkaba.Velocity.Y), math.Abs(merkaba.Velocity.X))
	assert.InDelta(t, math.Pi, merkaba.Angle, 0.1)
}

func TestAMerkabaIgnoresGravityBouncesBreaksNothingAndGoesAfter30Seconds(t *testing.T) {
	for _, restitution := range []float64{1, 0} {
		g := start(t, gametest.Brick(20, 5, 15), gametest.Gravity(20), gametest.Set("physics.wall.restitution", restitution))
		g.AddHazard(frame.Merkaba, 16, 6.75, 1, 0)

		assert.Equal(t, levels.Empty, g.RunUntil(frame.HazardBounced).Brick)
		assert.Equal(t, levels.Plain, g.RunUntil(frame.HazardBounced).Brick)
		assert.InDelta(t, 6.75, g.RunUntil(frame.HazardGone).At.Y, 0.01)
		assert.InDelta(t, 30, g.Frame().Seconds(), 0.01)
		assert.Equal(t, levels.Plain, g.BrickAt(5, 15))
	}
}

func TestAMerkabaBouncesOffBallsAndLeavesByTheDrain(t *testing.T) {
	g := start(t, patient(), gametest.Brick(2, 2, 10))
	park(g)
	g.AddHazard(frame.Merkaba, 0, -10, 1, 0)
	g.AddBall(gametest.At(0.3, -8), gametest.Moving(0, -16))

	g.RunUntil(frame.BallsCollided)
	assert.Less(t, g.RunUntil(frame.HazardGone).At.Y, -15.0)
	assert.Less(t, g.Frame().Seconds(), 10.0)
	assert.Equal(t, 3, g.Frame().Lives)
}

func TestAHazardKillsThePaddleOnlyAfterItsFirstMoments(t *testing.T) {
	for _, kind := range []frame.HazardKind{frame.Merkaba, frame.Skull, frame.Fragment} {
		g := start(t)
		g.AddHazard(kind, 0, paddleY, 1, 0.1)
		g.RunFor(second)
		assert.Equal(t, 3, g.Frame().Lives, kind)
		assert.Equal(t, geom.V(0, paddleY), g.Frame().Paddle.Position, "it never pushes the paddle")

		park(g)
		park(g)
		g.AddHazard(kind, -10, paddleY, 1, 0)
		assert.Equal(t, frame.HazardContact, g.RunUntil(frame.LifeLost).Cause)
		assert.Empty(t, g.Frame().Balls)
		assert.Empty(t, g.Frame().Hazards)
	}
}

func TestAHazardThatArmsOnThePaddleKillsIt(t *testing.T) {
	g := start(t)
	g.AddHazard(frame.Merkaba, -1.5, paddleY, 1, 0)

	g.RunUntil(frame.LifeLost)

	assert.InDelta(t, 0.75, g.Frame().Seconds(), 0.01)
}

func TestASkullFliesThroughBricksWrapsAndGoesAfter20Seconds(t *testing.T) {
	assert.InDelta(t, 5, hit(t, 31).Frame().Hazards[0].Velocity.Len(), 1e-9)

	g := start(t, gametest.Brick(90, 5, 15))
	g.AddHazard(frame.Skull, 0, 6.75, 1, 0)
	g.RunFor(6 * second)
	assertNear(t, geom.V(30-41.1, 6.75), g.Frame().Hazards[0].Position, 0.1)

	g.RunUntil(frame.HazardGone)
	assert.InDelta(t, 20, g.Frame().Seconds(), 0.01)
}

func TestThereAreNeverMoreThanSixSkulls(t *testing.T) {
	g := start(t, gametest.Bricks(31, 5, 5, 5, 12))
	for column := 5; column <= 12; column++ {
		strike(t, g, 5, column)
	}

	assert.Len(t, g.Frame().Hazards, 6)
}

func TestABombsFragmentsMissAStillPaddleAndLeaveTheField(t *testing.T) {
	for seed := range uint64(10) {
		g := hit(t, 40, gametest.Seed(seed), gametest.Brick(2, 8, 12))
		park(g)
		var sum geom.Vec
		for _, fragment := range g.Frame().Hazards {
			assert.InDelta(t, 8, fragment.Velocity.Len(), 1e-9)
			sum = sum.Add(fragment.Velocity)
		}
		require.Len(t, g.Frame().Hazards, 3)
		assertNear(t, geom.Vec{}, sum, 1e-9)

		g.RunFor(5 * second)
		assert.Empty(t, g.Frame().Hazards)
		assert.Equal(t, 3, g.Frame().Lives)
	}
}
