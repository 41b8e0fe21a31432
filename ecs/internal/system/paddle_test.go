package system_test

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

func TestThePaddleMovesOnBothAxesHoweverTheTravelIsSplit(t *testing.T) {
	for _, over := range []time.Duration{0, second / 10, second} {
		g := start(t)
		g.MovePaddle(-9, 15, over)
		g.RunFor(second / 4)

		assertNear(t, geom.V(-9, paddleY+15), g.Frame().Paddle.Position, 0.02)
	}
}

func TestTravelIntoAnObstacleIsDiscarded(t *testing.T) {
	for name, c := range map[string]struct{ push, stop geom.Vec }{
		"wall":  {geom.V(30, 0), geom.V(18.2, paddleY)},
		"brick": {geom.V(0, 20), geom.V(0, -3.3)},
		"kerb":  {geom.V(0, -9), geom.V(0, -14.7)},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, gametest.Bricks(20, 11, 8, 11, 11))
			g.MovePaddle(c.push.X, c.push.Y, second)
			assertNear(t, c.stop, g.Frame().Paddle.Position, 0.05)

			back := c.push.WithLen(-1)
			g.MovePaddle(back.X, back.Y, second/2)
			assertNear(t, c.stop.Add(back), g.Frame().Paddle.Position, 0.05)
			assert.Zero(t, g.Frame().Score)
		})
	}
}

func TestTheTiltHoldsUpTo45DegreesUntilLevelled(t *testing.T) {
	g := start(t)
	g.Step(frame.Input{Tilt: 3})
	g.RunFor(second)
	assert.InDelta(t, math.Pi/4, g.Frame().Paddle.Angle, 1e-6)

	g.Press(frame.LevelPaddle)
	g.RunFor(second / 4)
	assert.InDelta(t, 0, g.Frame().Paddle.Angle, 1e-6)
}

func TestATiltedPaddleTurnsTheBounce(t *testing.T) {
	g := start(t, gametest.NoAssists(), slick())
	g.Step(frame.Input{Tilt: geom.Radians(-20)})
	g.RunFor(second / 4)

	assert.InDelta(t, 40, lean(dropOnPaddle(g, 0).Velocity), 0.5)
}

func TestEnglishGivesSidewaysSpeedAndSpin(t *testing.T) {
	bounce := func(english float64) frame.Ball {
		g := start(t, gametest.NoAssists(), slick(), gametest.Set("physics.paddle.english", english))
		g.AddBall(gametest.At(4, paddleY+0.7+3.2), gametest.Moving(0, -16))
		g.MovePaddle(5, 0, second/4)
		require.Len(t, g.Events(frame.PaddleHit), 1)
		return g.Ball()
	}
	assert.InDelta(t, 0, bounce(0).Velocity.X, 0.01)
	assert.InDelta(t, 5, bounce(0.25).Velocity.X, 0.2)
	assert.Greater(t, bounce(0.25).Spin, 10.0)
}

func TestSlammingAWallNudgesEveryBall(t *testing.T) {
	for over, slams := range map[time.Duration]int{second / 10: 1, 2 * second: 0} {
		g := start(t, gametest.NoAssists())
		park(g)

		g.MovePaddle(25, 0, over)
		g.RunFor(second / 4)

		assert.Len(t, g.Events(frame.PaddleSlammed), slams)
		assert.InDelta(t, 2*slams, g.Ball().Velocity.X, 0.3)
	}
}

func TestASlamSaysWhichBrickItStruck(t *testing.T) {
	for travel, want := range map[float64]levels.Brick{25: levels.Solid, -25: levels.Empty} {
		g := start(t, gametest.Brick(levels.Solid, levels.Rows-2, levels.Columns-2))
		park(g)

		g.MovePaddle(travel, 0, second/10)
		g.RunFor(second / 4)

		require.Len(t, g.Events(frame.PaddleSlammed), 1)
		assert.Equal(t, want, g.Events(frame.PaddleSlammed)[0].Brick)
	}
}

func TestSizeBricksResizeThePaddleForTenSeconds(t *testing.T) {
	for kind, times := range map[levels.Brick]float64{30: 0.7, 32: 1.5} {
		g := hit(t, kind, patient())
		park(g)

		g.MovePaddle(30, 0, second)
		assert.InDelta(t, 3.6*times, g.Frame().Paddle.Length, 1e-9)
		assert.InDelta(t, 20-1.8*times, g.Frame().Paddle.Position.X, 0.05, "it collides at its new length")

		g.MovePaddle(-9, 0, 8*second+8*second/10)
		assert.InDelta(t, 3.6*times, g.Frame().Paddle.Length, 1e-9)
		g.RunFor(second / 2)
		assert.InDelta(t, 3.6, g.Frame().Paddle.Length, 1e-9)
	}
}

func TestASizeEffectReplacesTheOneBefore(t *testing.T) {
	g := hit(t, 32, gametest.Brick(30, 5, 15))
	g.RunFor(second)

	strike(t, g, 5, 15)
	assert.Equal(t, []frame.Effect{{Kind: frame.ShortPaddle, Left: 10, Total: 10}}, g.Frame().Effects)
	g.RunFor(second / 2)
	assert.InDelta(t, 2.52, g.Frame().Paddle.Length, 1e-9)
}

func TestThePaddleWaitsForRoomToGrow(t *testing.T) {
	for name, beside := range map[string]gametest.Option{"wall": gametest.Brick(0, 0, 1), "spikes": gametest.Brick(91, 18, 11)} {
		t.Run(name, func(t *testing.T) {
			g := start(t, beside)
			if name == "wall" {
				g.MovePaddle(18, 0, second)
			}
			g.Catch(levels.WidePaddle)
			place := g.Frame().Paddle.Position
			g.RunFor(second)

			assert.LessOrEqual(t, g.Frame().Paddle.Length, 4.01)
			assertNear(t, place, g.Frame().Paddle.Position, 0.02)
			assert.Equal(t, 3, g.Frame().Lives)

			g.MovePaddle(-3, 0, second)
			assert.InDelta(t, 5.4, g.Frame().Paddle.Length, 1e-9)
		})
	}
}

func TestThePaddleSpawnsClearOfABrickBesideItsMarker(t *testing.T) {
	g := start(t, gametest.Brick(2, 10, 16), gametest.Brick(91, 10, 15), gametest.Brick(90, 10, 18))
	g.RunFor(second)

	assertNear(t, geom.V(14, -0.75), g.Frame().Paddle.Position, 0.21)
	assert.Equal(t, 3, g.Frame().Lives)
}

func TestOnAFullBoardTheBricksInTheWayMakeRoom(t *testing.T) {
	g := start(t, gametest.Bricks(20, 0, 0, 19, 19))

	assertNear(t, geom.V(0, paddleY), g.Frame().Paddle.Position, 0.01)
	assert.Equal(t, levels.Empty, g.Frame().BrickAt(levels.CellAt(g.Ball().Position)).Kind)
	assert.Greater(t, g.Frame().BricksLeft, 390)
}

func TestInputThatIsNotFiniteIsDropped(t *testing.T) {
	g := start(t)
	g.Step(frame.Input{Move: geom.V(math.NaN(), math.Inf(1)), Tilt: math.NaN()})
	g.MovePaddle(2, 0, second/4)

	assertNear(t, geom.V(2, paddleY), g.Frame().Paddle.Position, 0.05)
}
