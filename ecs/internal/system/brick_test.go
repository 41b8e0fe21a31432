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

func TestEachBrickPaysItsPointsAndGoesInOneHit(t *testing.T) {
	for kind, points := range map[levels.Brick]int{
		3: 25, 20: 25, 21: 125, 22: 75, 23: 125, 24: 150, 25: 250, 26: 25, 27: 25, 28: 25, 29: 25, 30: 300, 31: 200,
		32: 225, 33: 25, 34: 25, 35: 25, 36: 75, 37: 100, 38: 100, 39: 100, 40: 100, 41: 0, 42: 90, 43: 125, 44: 125,
		45: 125, 46: 125, 47: 125, 48: 125, 49: 150, 50: 300, 51: 30, 52: 40, 54: 0, 55: 0, 56: 0, 200: 25,
	} {
		g := hit(t, kind)

		assert.Equal(t, points, g.Frame().Score, "brick %d", kind)
		assert.Equal(t, levels.Empty, g.BrickAt(5, 10), "brick %d", kind)
		assert.Len(t, g.Events(frame.BrickDestroyed), 1, "brick %d", kind)
	}
}

func TestLeftoversOfTheScoreDisplayAreEmptyCells(t *testing.T) {
	g := start(t, gametest.Brick(162, 5, 10), gametest.Brick(172, 4, 10))
	g.AddBall(gametest.Under(5, 10))

	g.RunUntil(frame.WallHit)

	assert.Equal(t, 1, g.Frame().BricksLeft)
	assert.Zero(t, g.Frame().Score)
}

func TestAMultiHitBrickStepsDownAndPaysForEachHit(t *testing.T) {
	g := start(t, gametest.Brick(13, 5, 10))
	for i, next := range []levels.Brick{12, 11, 10, 20} {
		strike(t, g, 5, 10)

		assert.Equal(t, next, g.BrickAt(5, 10))
		assert.Equal(t, 50*(i+1), g.Frame().Score)
		assert.Equal(t, 2, g.Frame().BricksLeft)
		g.RunFor(second / 5)
	}
	strike(t, g, 5, 10)
	assert.Equal(t, 225, g.Frame().Score)
	assert.Equal(t, 1, g.Frame().BricksLeft)
}

func TestSolidBricksStandAndDoNotCount(t *testing.T) {
	for kind := levels.Brick(90); kind <= 97; kind++ {
		g := hit(t, kind)

		assert.Equal(t, kind, g.BrickAt(5, 10))
		assert.Negative(t, g.Ball().Velocity.Y)
		assert.Equal(t, 1, g.Frame().BricksLeft)
		assert.Zero(t, g.Frame().Score)
	}
}

func TestTwoBallsOnOneBrickInOneTickPayOnce(t *testing.T) {
	for kind, points := range map[levels.Brick]int{20: 25, 13: 50, 41: 0} {
		g := start(t, gametest.Brick(kind, 5, 10))
		g.AddBall(gametest.At(1, 6.75-2), gametest.Moving(0, 16))
		g.AddBall(gametest.At(1, 6.75+2), gametest.Moving(0, -16))

		runToBlow(t, g)

		balls := g.Frame().Balls
		require.True(t, balls[0].Velocity.Y < 0 && balls[1].Velocity.Y > 0, "both should have bounced")
		assert.Equal(t, points, g.Frame().Score)
		if kind == 41 {
			assert.Equal(t, 4, g.Frame().Lives)
			assert.Len(t, g.Events(frame.LifeGained), 1)
		}
	}
}

func TestGravityBricksSetThePullOnBallsButNotThePaddle(t *testing.T) {
	for kind, down := range map[levels.Brick]float64{21: 0, 22: 2, 23: 10, 24: 20} {
		g := hit(t, kind, gametest.Gravity(5), gametest.NoAssists())
		before := g.Ball().Velocity.Y

		g.RunFor(second / 2)

		assert.Equal(t, geom.V(0, -down), g.Frame().Gravity)
		assert.InDelta(t, before-down/2, g.Ball().Velocity.Y, 0.01)
		assert.Equal(t, geom.V(0, paddleY), g.Frame().Paddle.Position)
	}
}

func TestTheLastGravityBrickHolds(t *testing.T) {
	g := hit(t, 25, gametest.Brick(22, 5, 15))
	strike(t, g, 5, 15)

	g.RunFor(second)

	assert.Equal(t, geom.V(0, -2), g.Frame().Gravity)
	assert.False(t, g.Frame().Wandering)
}

func TestALevelsGravityPullsDownAndLeft(t *testing.T) {
	g := start(t, gametest.Edit(func(l *levels.Level) { l.Gravity = levels.Gravity{Down: 3, Height: -9.8, Left: 4} }))
	g.AddBall()

	g.RunFor(second)

	assertNear(t, geom.V(-4, -3), g.Ball().Velocity, 0.1)
}

func TestWanderingGravityIsRedrawnAboutEverySecond(t *testing.T) {
	standIn := gametest.Edit(func(l *levels.Level) { l.Gravity = levels.Gravity{Down: -1, Height: -0.5} })
	byBrick := hit(t, 25)
	byBrick.Catch(levels.Shield)
	for _, g := range []*gametest.Game{byBrick, start(t, standIn)} {
		seen := map[geom.Vec]bool{}
		for range 100 {
			g.RunFor(second / 10)
			pull := g.Frame().Gravity
			seen[pull] = true
			require.True(t, pull.Y <= 2 && pull.Y >= -15 && math.Abs(pull.X) <= 5, "%v", pull)
		}
		assert.InDelta(t, 10, len(seen), 2)
	}
}

func TestAMultiplierCountsFromTheNextBrick(t *testing.T) {
	for times := 1; times <= 4; times++ {
		g := hit(t, 27, gametest.Brick(levels.Brick(25+times), 5, 13), gametest.Brick(20, 5, 16))
		strike(t, g, 5, 13)
		strike(t, g, 5, 16)

		assert.Equal(t, 25+2*25+times*25, g.Frame().Score)
		assert.Equal(t, times, g.Frame().Multiplier)
	}
}

func TestAnExtraLifeBrickStopsAtTheLimit(t *testing.T) {
	g := hit(t, 41)
	assert.Equal(t, 4, g.Frame().Lives)
	assert.Equal(t, levels.Brick(41), g.Events(frame.LifeGained)[0].Brick)

	assert.Equal(t, 5, hit(t, 41, gametest.Lives(5)).Frame().Lives)
}

func TestAQuestionTurnsIntoAnyBrickButALevelUp(t *testing.T) {
	became, paid := map[levels.Brick]bool{}, map[int]bool{}
	for seed := range uint64(250) {
		g := hit(t, 53, gametest.Seed(seed))
		kind, score := g.BrickAt(5, 10), g.Frame().Score
		became[kind], paid[score] = true, true

		require.True(t, kind >= 10 && kind <= 13 || kind >= 20 && kind <= 52 && kind != 50, "became %d", kind)
		require.True(t, score >= 25 && score <= 300, "paid %d", score)
	}
	assert.Len(t, became, 36)
	assert.Greater(t, len(paid), 100)
}

func TestAMagnetPullsBallsByTheirDistance(t *testing.T) {
	for distance, pull := range map[float64]float64{3: 30, 7: 170.0 / 7, 10: 8.5, 12.5: 0} {
		g := start(t, gametest.Brick(55, 5, 10), gametest.Brick(56, 5, 19), gametest.NoAssists())
		g.AddBall(gametest.At(1-distance, 6.75))

		g.Step(frame.Input{})

		assertNear(t, geom.V(pull, 0), g.Ball().Velocity.Scale(frame.TicksPerSecond), 0.01)
	}
}

func TestBreakingTheMagnetWakesOneSleeper(t *testing.T) {
	woken := map[levels.Cell]bool{}
	for seed := range uint64(12) {
		g := hit(t, 55, gametest.Bricks(56, 1, 5, 1, 6), gametest.Seed(seed))
		g.Step(frame.Input{})

		assert.ElementsMatch(t, []levels.Brick{55, 56}, []levels.Brick{g.BrickAt(1, 5), g.BrickAt(1, 6)})
		assert.Equal(t, levels.Magnet, g.Frame().BrickAt(g.Frame().Magnet).Kind)
		woken[g.Frame().Magnet] = true
	}
	assert.Len(t, woken, 2)

	last := hit(t, 55)
	last.Step(frame.Input{})
	assert.False(t, last.Frame().Magnetic)
}

func TestOnlyThePaddleBreaksAWafer(t *testing.T) {
	g := hit(t, 57)
	assert.Equal(t, levels.Brick(57), g.BrickAt(5, 10))
	assert.Negative(t, g.Ball().Velocity.Y)

	g = start(t, gametest.Brick(57, 18, 13))
	g.MovePaddle(6, 0, second/2)

	assert.Equal(t, levels.Empty, g.BrickAt(18, 13))
	assert.Equal(t, 250, g.Frame().Score)
	assert.Equal(t, frame.Playing, g.Frame().Phase, "eating it serves")
	assert.InDelta(t, 6, g.Frame().Paddle.Position.X, 0.2, "the paddle goes on through")
}

func TestThePaddleEatsAWaferThatLiesFlushBetweenSolids(t *testing.T) {
	g := start(t, gametest.Bricks(90, 15, 5, 15, 15), gametest.Brick(57, 15, 14))
	g.MovePaddle(0, 5, second/2)
	require.Equal(t, levels.Brick(57), g.BrickAt(15, 14))

	g.MovePaddle(9, 0, second)

	assert.Equal(t, levels.Empty, g.BrickAt(15, 14))
}

func TestFireSpreadsFromABurnableBrickToOrdinaryNeighbours(t *testing.T) {
	burns := gametest.Edit(func(l *levels.Level) { l.Burns = []levels.Cell{{Row: 5, Column: 10}, {Row: 5, Column: 11}} })
	g := hit(t, 20, burns, gametest.Bricks(20, 5, 11, 5, 13), gametest.Brick(13, 4, 9), gametest.Brick(41, 4, 10))
	require.True(t, g.Frame().Bricks[4][9].Burning)
	lit := g.Frame().Seconds()

	g.RunUntil(frame.BrickDestroyed)
	assert.InDelta(t, 0.15, g.Frame().Seconds()-lit, 0.01)
	assert.Equal(t, levels.Empty, g.BrickAt(4, 9), "fire takes all stages at once")

	g.RunFor(second / 2)
	assert.Equal(t, levels.Empty, g.BrickAt(5, 12), "the second burnable brick passes it on")
	assert.Equal(t, levels.Plain, g.BrickAt(5, 13))
	assert.Equal(t, levels.Brick(41), g.BrickAt(4, 10))
}

func TestTheDiceGiveRewardsAndFireOnlyToOrdinaryBricks(t *testing.T) {
	count := func(options ...gametest.Option) (rewards, burns int) {
		f := start(t, append(options, gametest.Bricks(11, 0, 0, 9, 19), gametest.Bricks(21, 10, 0, 10, 19))...).Frame()
		for cell := range levels.Cells() {
			if f.BrickAt(cell).Reward != levels.NoPickup {
				rewards++
			}
			if f.BrickAt(cell).Burnable {
				burns++
			}
		}
		return rewards, burns
	}
	rewards, burns := count(gametest.Set("rules.pickups.reward_chance", 0.5), gametest.Set("rules.pickups.burn_chance", 1))
	assert.InDelta(t, 100, rewards, 25)
	assert.Equal(t, 200, burns)

	rewards, burns = count(gametest.Set("rules.pickups.burn_chance", 1),
		gametest.Edit(func(l *levels.Level) { l.RewardChance, l.BurnChance = new(1.0), new(0.0) }))
	assert.Equal(t, []int{200, 0}, []int{rewards, burns}, "the level's chances win")
}
