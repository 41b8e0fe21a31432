package system_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

func TestSpinBendsTheFlightAtTheRateOfTheKey(t *testing.T) {
	for _, c := range []struct{ curve, spin, degrees float64 }{{0, 20, 0}, {1, 20, -28.6}, {1, -10, 14.3}, {2, 20, -57.3}, {1, 200, -28.6}} {
		g := start(t, gametest.NoAssists(), gametest.Set("physics.ball.curve", c.curve), gametest.Set("physics.ball.angular_damping", 0))
		g.AddBall(gametest.At(0, -5), gametest.Moving(0, 16), gametest.Spinning(c.spin))

		g.RunFor(second / 2)

		assert.InDelta(t, c.degrees, lean(g.Ball().Velocity), 0.7, c)
		assert.InDelta(t, 16, g.Ball().Velocity.Len(), 0.2, c)
	}
}

// swipe has the paddle meet a falling ball in its middle, while it moves to the right.
func swipe(g *gametest.Game, speed float64) {
	const ticks = 24
	g.AddBall(gametest.At(g.Frame().Paddle.Position.X+speed*(ticks-3)*frame.TickSeconds, paddleY+0.7+16*ticks*frame.TickSeconds), gametest.Moving(0, -16))
	for range ticks + 2 {
		g.Step(frame.Input{Move: geom.V(speed*frame.TickSeconds, 0)})
	}
}

func TestASwipeSendsTheBallRoundAnObstacle(t *testing.T) {
	// A wall 6 u wide stands straight above the place of the bounce, and a brick straight behind it.
	g := start(t, gametest.Preset("tour"), gametest.Bodies(`bodies: [
		(at: (6, -3), bricks: [(kind: 90, shape: Box(3, 1))]), (at: (6, 10), bricks: [(kind: 20, shape: Box(3, 1))])]`))
	swipe(g, 34)

	g.RunUntil(frame.BrickDestroyed)

	assert.Empty(t, append(g.Events(frame.BrickHit), g.Events(frame.WallHit)...))
	assert.Equal(t, frame.CurvedShot, g.Events(frame.BonusEarned)[0].Bonus)
}

func TestSpinBitesOnACushion(t *testing.T) {
	rebound := func(bite, spin float64) frame.Ball {
		g := start(t, gametest.NoAssists(), slick(), gametest.Set("physics.ball.bite", bite), gametest.Set("physics.ball.angular_damping", 0))
		g.AddBall(gametest.At(0, 12), gametest.Moving(0, 16), gametest.Spinning(spin))
		g.RunUntil(frame.WallHit)
		return g.Ball()
	}
	assert.InDelta(t, 0, rebound(0, 20).Velocity.X, 1e-9)

	bitten := rebound(0.5, 20)

	// The top of a ball that turns anticlockwise moves left, so the top wall sends it right.
	assertNear(t, geom.V(4, -16).WithLen(16), bitten.Velocity, 0.01)
	assert.InDelta(t, 10, bitten.Spin, 0.01)
}

func TestTheGuideShowsWhereTheBallThenGoes(t *testing.T) {
	dice, shown := rand.New(rand.NewPCG(15, 1)), 0
	spread := func(most float64) float64 { return most * (2*dice.Float64() - 1) }
	for range 60 {
		g := start(t, gametest.Preset("tour"), gametest.Gravity(5*float64(dice.IntN(2))))
		g.Step(frame.Input{Tilt: spread(0.5)})
		g.RunFor(second / 4)
		g.AddBall(gametest.At(spread(2), -8), gametest.Moving(spread(4), -15), gametest.Spinning(spread(10)))
		g.Step(frame.Input{})
		guide := g.Frame().Guide
		if len(guide) == 0 || guide[0].Dist(g.Frame().Paddle.Position) > 1.6 { // the tips are round
			continue
		}
		shown++
		g.RunUntil(frame.PaddleHit)
		nearest := math.Inf(1)
		for range frame.TicksPerSecond {
			g.Step(frame.Input{})
			nearest = min(nearest, g.Ball().Position.Dist(guide[len(guide)-1]))
		}
		require.Less(t, nearest, 0.4)
		require.InDelta(t, 7, guide[0].Dist(guide[len(guide)-1]), 0.4)
	}
	assert.Greater(t, shown, 20)
}

func TestThereIsNoGuideForAMissOrWithoutTheKey(t *testing.T) {
	guide := func(x float64, options ...gametest.Option) []geom.Vec {
		g := start(t, options...)
		g.AddBall(gametest.At(x, -8), gametest.Moving(0, -16))
		return g.Frame().Guide
	}
	assert.NotEmpty(t, guide(0, gametest.Preset("tour")))
	assert.Empty(t, guide(3, gametest.Preset("tour")))
	assert.Empty(t, guide(0))
}

func TestAHeavierBallSendsABodyOffFaster(t *testing.T) {
	for _, mass := range []float64{0.5, 1, 6} {
		g := start(t, gametest.NoAssists(), slick(), gametest.Set("physics.ball.mass", mass),
			gametest.Bodies(`bodies: [(name: "a", at: (0, 0), loose: true, mass: 3, drag: 0, bricks: [(kind: 90, shape: Circle(1))])]`))

		strikeFrom(t, g, 0, -3)

		assert.InDelta(t, 2*20*mass/(mass+3), g.Body("a").Velocity.Y, 0.1)
	}
}

func TestNoBallIsSmallerThanThePhysicsCanKeepOutOfBricks(t *testing.T) {
	g := hit(t, 33, gametest.Set("physics.ball.radius", 0.3))
	g.Step(frame.Input{})

	assert.InDelta(t, 0.3, g.Ball().Radius, 0)
}

func TestTheSizesOfBallAndPaddleAreKeysThatBricksAndPickupsMultiply(t *testing.T) {
	g := start(t, gametest.Set("physics.ball.radius", 0.6), gametest.Set("physics.paddle.length", 6), gametest.Brick(33, 5, 10))
	require.InDeltaSlice(t, []float64{0.6, 6}, []float64{g.Ball().Radius, g.Frame().Paddle.Length}, 1e-9)

	g.Catch(levels.WidePaddle)
	strike(t, g, 5, 10)
	g.RunFor(second / 2)
	g.Catch(levels.MultiBall)
	g.RunFor(second / 10)

	assert.InDelta(t, 9, g.Frame().Paddle.Length, 1e-9)
	require.Len(t, g.Frame().Balls, 3)
	for _, ball := range g.Frame().Balls {
		assert.InDelta(t, 0.45, ball.Radius, 1e-9)
	}
}
