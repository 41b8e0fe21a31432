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

func TestANewGameHasItsLivesAndNoPoints(t *testing.T) {
	assert.Equal(t, 3, start(t).Frame().Lives)
	assert.Zero(t, start(t).Frame().Score)
	assert.Equal(t, 1, start(t, gametest.Set("rules.lives.start", 1)).Frame().Lives)
}

func TestWhenOneOfThreeBallsDrainsTheOthersPlayOn(t *testing.T) {
	g := start(t)
	g.AddBall(gametest.At(-10, -10), gametest.Moving(0, 16))
	g.AddBall(gametest.At(10, -10), gametest.Moving(0, -20))
	g.AddBall(gametest.At(15, -10), gametest.Moving(0, 16))

	g.RunFor(second)

	require.Len(t, g.Frame().Balls, 2)
	for _, ball := range g.Frame().Balls {
		assert.InDelta(t, 6, ball.Position.Y, 0.1)
	}
	assert.Equal(t, 3, g.Frame().Lives)
	assert.Equal(t, frame.Drain, g.Events(frame.BallLost)[0].Cause)
}

func TestSeveralCausesInOneTickCostOneLife(t *testing.T) {
	g := start(t)
	g.AddBall(gametest.At(10, -14), gametest.Moving(0, -20))
	g.AddBall(gametest.At(-10, -14), gametest.Moving(0, -20))
	g.RunUntil(frame.LifeLost)

	assert.Len(t, g.Events(frame.BallLost), 2)
	assert.Equal(t, 2, g.Frame().Lives)
}

func TestNothingCostsALifeDuringARespawn(t *testing.T) {
	g := start(t)
	drain(g)

	for g.Frame().Phase == frame.Respawning {
		g.Press(frame.GiveUpBall)
	}

	assert.Equal(t, 2, g.Frame().Lives)
}

func TestARespawnShrinksRegrowsAndThenReturnsControl(t *testing.T) {
	g := start(t)
	g.MovePaddle(-5, 3, second/4)
	g.Step(frame.Input{Tilt: 0.5})
	drain(g)

	g.MovePaddle(9, 0, 9*second/10)
	f := g.Frame()
	assert.Equal(t, frame.Respawning, f.Phase)
	assert.Less(t, f.Paddle.Scale, 0.25)
	assert.Greater(t, f.Dim, 0.5)
	assert.InDelta(t, -5, f.Paddle.Position.X, 0.01)
	assert.Empty(t, f.Balls)

	g.MovePaddle(9, 0, second/2)
	g.Press(frame.Serve)
	f = g.Frame()
	assert.Equal(t, frame.Respawning, f.Phase)
	assert.Equal(t, geom.V(0, paddleY), f.Paddle.Position)
	assert.Zero(t, f.Paddle.Angle)
	assert.True(t, g.Ball().Held)

	g.RunFor(second / 10)
	f = g.Frame()
	assert.Equal(t, frame.Serving, f.Phase)
	assert.Equal(t, []float64{1, 0}, []float64{f.Paddle.Scale, f.Dim})
}

// busy is a game with something of every kind going on: effects, hazards, one about to hatch, a pickup and shots.
func busy(t *testing.T, options ...gametest.Option) *gametest.Game {
	t.Helper()
	g := hit(t, 28, append([]gametest.Option{gametest.Brick(24, 5, 13), gametest.Brick(36, 5, 16), gametest.Gravity(1)}, options...)...)
	for _, pickup := range levels.Pickups() {
		g.Catch(pickup)
	}
	strike(t, g, 5, 13)
	strike(t, g, 5, 16)
	g.AddHazard(frame.Skull, -10, 10, 1, 0)
	g.AddHazard(frame.Merkaba, -10, 5, 1, 0)
	g.AddPickup(levels.Laser, -10, 0)
	g.Press(frame.Serve)
	require.NotEmpty(t, g.Frame().Shots)
	require.Len(t, g.Frame().Effects, 9)
	return g
}

// assertCalm checks that nothing is left of a busy game, or comes of it later.
func assertCalm(t *testing.T, g *gametest.Game) {
	t.Helper()
	g.RunFor(3 * second)
	f := g.Frame()
	assert.Equal(t, frame.Serving, f.Phase)
	assert.True(t, g.Ball().Held)
	assert.Zero(t, len(f.Hazards)+len(f.Pickups)+len(f.Shots)+len(f.Effects))
	assert.Equal(t, []float64{frame.PaddleLength, 1, 0, 1}, []float64{f.Paddle.Length, f.Paddle.Scale, f.Dim, g.Ball().Pace})
	drain(g) // no shield is left either
}

func TestALostLifeClearsTheFieldButKeepsBricksScoreAndMultiplier(t *testing.T) {
	g := busy(t)
	before := g.Frame()

	g.Press(frame.GiveUpBall)

	after := g.Frame()
	assert.Equal(t, 2, after.Lives)
	assert.Equal(t, geom.V(0, -1), after.Gravity)
	assert.Equal(t, []int{before.Score, 3, 1}, []int{after.Score, after.Multiplier, after.BricksLeft})
	assertCalm(t, g)
}

func TestTheGameIsOverOnceAtNoLives(t *testing.T) {
	g := start(t)
	for range 3 {
		require.Empty(t, g.Events(frame.GameLost))
		drain(g)
		g.RunFor(2 * second)
	}
	g.Press(frame.GiveUpBall | frame.Serve | frame.Pause)
	g.RunFor(5 * second)

	assert.Len(t, g.Events(frame.GameLost), 1)
	assert.Equal(t, frame.GameOver, g.Frame().Phase)
	assert.Equal(t, frame.Lost, g.Frame().Outcome)
	assert.Zero(t, g.Frame().Lives)
}

func TestADeadlyBrickKillsAPaddleThatRunsIntoItAtAnySpeed(t *testing.T) {
	for _, kind := range []levels.Brick{42, 91} {
		for _, over := range []time.Duration{0, second / 2, 8 * second} {
			g := start(t, gametest.Bricks(kind, 16, 8, 16, 11), gametest.Brick(1, 10, 3))

			g.MovePaddle(0, 3, over)
			g.RunFor(second / 4)

			require.Len(t, g.Events(frame.LifeLost), 1)
			assert.Equal(t, frame.DeadlyBrick, g.Events(frame.LifeLost)[0].Cause)
			assert.Equal(t, kind, g.BrickAt(16, 9))
		}
	}
}

func TestACarefulHandPassesATunnelOfSpikes(t *testing.T) {
	g := start(t, gametest.Bricks(91, 4, 8, 16, 11), gametest.Bricks(57, 4, 9, 16, 10),
		gametest.Bricks(90, 1, 15, 3, 17), gametest.Brick(1, 2, 16))

	// The hand wavers 0.35 u to each side, where there is only 0.2.
	for tick := range 6 * frame.TicksPerSecond {
		g.Step(frame.Input{Move: geom.V(0.35*0.05*math.Cos(0.05*float64(tick)), 4*frame.TickSeconds)})
	}

	assert.Empty(t, g.Events(frame.LifeLost))
	assert.Equal(t, 1, g.Frame().BricksLeft)
}

func TestEachMilestoneGivesOneLife(t *testing.T) {
	g := hit(t, 20, gametest.Score(4990), gametest.Brick(20, 5, 15))
	strike(t, g, 5, 15)
	assert.Equal(t, 4, g.Frame().Lives)
	assert.Len(t, g.Events(frame.MilestoneReached), 1)

	every100 := gametest.Set("rules.score.milestone", 100)
	assert.Equal(t, 5, hit(t, 31, every100).Frame().Lives, "a jump over two")
	assert.Equal(t, 5, hit(t, 30, every100).Frame().Lives, "up to the limit")
	assert.Equal(t, 6, hit(t, 30, every100, gametest.Set("rules.lives.max", 9)).Frame().Lives)
	assert.Equal(t, 3, hit(t, 30, gametest.Set("rules.score.milestone", 0)).Frame().Lives)
}
