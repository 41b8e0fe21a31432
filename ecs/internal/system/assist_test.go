package system_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
)

func TestABallKeepsAMinimumSpeedOnlyWithoutGravity(t *testing.T) {
	speed := func(options ...gametest.Option) float64 {
		g := start(t, options...)
		g.AddBall(gametest.Moving(0, 3))
		g.Step(frame.Input{})
		return g.Ball().Velocity.Len()
	}
	assert.InDelta(t, 9, speed(gametest.Set("physics.assist.min_speed", 9)), 0.01)
	assert.InDelta(t, 3, speed(gametest.Set("physics.assist.min_speed", 0)), 0.01)
	assert.InDelta(t, 3, speed(gametest.Gravity(2)), 0.1)
}

func TestABallRunningLevelAlongAnEmptyRowIsSteepened(t *testing.T) {
	for _, degrees := range []float64{0, 15, 30} {
		g := start(t, gametest.Set("physics.assist.min_angle", degrees))
		g.AddBall(gametest.Moving(16, 0))

		g.RunUntil(frame.WallHit)

		assert.InDelta(t, degrees, math.Abs(90+lean(g.Ball().Velocity)), 0.01)
		assert.InDelta(t, 16, g.Ball().Velocity.Len(), 0.1)
	}
}

func TestASidewaysKickIsNotSteepened(t *testing.T) {
	g := start(t, gametest.Brick(44, 5, 10))
	g.AddBall(gametest.At(-2, 6.75), gametest.Moving(16, 0))

	runToBlow(t, g)

	assert.Zero(t, g.Ball().Velocity.Y)
}

func TestTheFurtherFromTheCentreTheWiderTheBounce(t *testing.T) {
	for x, degrees := range map[float64]float64{0: 0, 0.45: 15, -0.9: -30, 1.35: 45} {
		v := dropOnPaddle(start(t), x).Velocity

		assert.InDelta(t, degrees, lean(v), 1)
		assert.InDelta(t, 16, v.Len(), 0.1)
	}
	assert.InDelta(t, 15, lean(dropOnPaddle(start(t, gametest.Set("physics.assist.steer", 0.5)), 0.9).Velocity), 1)
	assert.InDelta(t, 0, lean(dropOnPaddle(start(t, gametest.Set("physics.assist.steer", 0)), 0.9).Velocity), 1)
}

func TestASteeredBallNeverLeavesWiderThan75Degrees(t *testing.T) {
	g := start(t)
	g.Step(frame.Input{Tilt: -1})
	g.RunFor(second / 4)

	assert.InDelta(t, 75, lean(dropOnPaddle(g, 1.4).Velocity), 0.01)
}

func TestAPaddleBounceReachesTheTopRowAgainstGravity(t *testing.T) {
	peak := func(reach float64) (highest float64) {
		g := start(t, gametest.Gravity(20), gametest.Set("physics.assist.reach_top", reach))
		for dropOnPaddle(g, 0); g.Ball().Velocity.Y > 0; g.Step(frame.Input{}) {
			highest = g.Ball().Position.Y
		}
		return highest
	}
	assert.Greater(t, peak(1), 14.0)
	assert.Less(t, peak(0), 0.0)
}

func TestSpeedRisesSlowlyThroughALevel(t *testing.T) {
	for rise, want := range map[float64]float64{0: 16, 6: 18} {
		g := start(t, gametest.Set("physics.assist.speed_up", rise), straight(), patient())
		dropOnPaddle(g, 0)

		g.RunFor(20 * second)

		assert.InDelta(t, want, g.Ball().Velocity.Len(), 0.1)
	}
}

func TestExcessSpeedSettlesAway(t *testing.T) {
	for settle, want := range map[float64]float64{0: 36, 3: 17} {
		g := start(t, gametest.Set("physics.assist.settle", settle))
		g.AddBall(gametest.Moving(0, 36))

		g.RunFor(3 * second)

		assert.InDelta(t, want, g.Ball().Velocity.Len(), 0.3)
	}
}

func TestRestitutionStillShowsWithTheAssistsOn(t *testing.T) {
	for _, key := range []string{"physics.ball.restitution", "physics.paddle.restitution"} {
		assert.InDelta(t, 0.8*16, dropOnPaddle(start(t, gametest.Set(key, 0.8)), 0).Velocity.Len(), 0.1)
	}
}

// pen is a closed box of solids round the cells (5, 5) to (7, 7).
func pen() []gametest.Option {
	return []gametest.Option{gametest.Bricks(90, 4, 4, 8, 8), gametest.Bricks(0, 5, 5, 7, 7)}
}

func TestABallLoopingAmongSolidsIsNudgedAndThenServedAgainForFree(t *testing.T) {
	g := start(t, pen()...)
	g.AddBall(gametest.At(-7, 5), gametest.Moving(0, 16))

	g.RunUntil(frame.BallNudged)
	assert.InDelta(t, 10, g.Frame().Seconds(), 0.02)
	assert.Greater(t, math.Abs(g.Ball().Velocity.X), 4.0)

	g.RunUntil(frame.BallReturned)
	assert.InDelta(t, 20, g.Frame().Seconds(), 0.02)
	assert.True(t, g.Ball().Held)
	assert.Equal(t, 3, g.Frame().Lives)

	g.Press(frame.Serve)
	assert.Equal(t, frame.Playing, g.Frame().Phase)
}

func TestAnExtraBallInADeadEndJustGoes(t *testing.T) {
	g := start(t, append(pen(), gametest.Set("physics.assist.rescue_seconds", 4))...)
	g.AddBall(gametest.At(-7, 5), gametest.Moving(0, 16))
	g.AddBall(gametest.Moving(0, -16))
	g.Step(frame.Input{})
	g.AddBall(gametest.At(-7, 4), gametest.Moving(16, 0))

	g.RunFor(8*second + second/10)

	assert.False(t, g.Ball().Held)
	assert.Len(t, g.Events(frame.BallRemoved), 2)
	assert.Empty(t, g.Events(frame.BallReturned))
}

func TestTheLastBricksLightUpAndDrawBallsIn(t *testing.T) {
	play := func(options ...gametest.Option) *gametest.Game {
		g := gametest.New(t, append(options, gametest.Brick(20, 0, 13), straight())...)
		dropOnPaddle(g, 0)
		g.RunFor(14 * second)
		require.False(t, g.Frame().Beacon)
		g.RunFor(6 * second)
		return g
	}
	assert.Len(t, play().Events(frame.LevelCleared), 1)

	for name, c := range map[string]struct {
		option gametest.Option
		lit    bool
	}{
		"four are left":     {gametest.Bricks(20, 0, 14, 0, 16), false},
		"beside a 54":       {gametest.Brick(54, 1, 14), true},
		"out of sight":      {gametest.Bricks(90, 0, 12, 1, 14), true},
		"the rescue is off": {patient(), false},
	} {
		g := play(c.option)
		assert.Equal(t, c.lit, g.Frame().Beacon, name)
		assert.InDelta(t, 0, g.Ball().Position.X, 1e-6, name)
	}
}
