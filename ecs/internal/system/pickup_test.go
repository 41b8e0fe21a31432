package system_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

func reward(row, column int, pickup levels.Pickup) gametest.Option {
	return gametest.Edit(func(l *levels.Level) {
		l.Rewards = append(l.Rewards, levels.Reward{Cell: levels.Cell{Row: row, Column: column}, Pickup: pickup})
	})
}

func TestARewardFallsThroughBricksAndWorksWhenCaught(t *testing.T) {
	g := hit(t, 20, reward(5, 10, levels.WidePaddle), gametest.Brick(90, 12, 10))

	assert.Equal(t, levels.WidePaddle, g.RunUntil(frame.PickupCaught).Pickup)
	g.RunFor(second / 2)

	assert.InDelta(t, 5.4, g.Frame().Paddle.Length, 1e-9)
	assert.Empty(t, g.Frame().Pickups)
}

func TestAMultiHitBrickKeepsItsRewardToTheEnd(t *testing.T) {
	g := hit(t, 10, reward(5, 10, levels.Laser))

	assert.Empty(t, g.Frame().Pickups)
	assert.Equal(t, levels.Laser, g.Frame().Bricks[5][10].Reward)
}

func TestAMissedPickupDoesNothing(t *testing.T) {
	g := start(t)
	g.AddPickup(levels.Shield, 10, 0)

	g.RunFor(3 * second)

	assert.Empty(t, g.Frame().Pickups)
	assert.Empty(t, g.Frame().Effects)
}

func TestEachTimedPickupLastsItsTime(t *testing.T) {
	for pickup, seconds := range map[levels.Pickup]float64{
		levels.WidePaddle: 10, levels.Shield: 15, levels.SlowMo: 8, levels.Laser: 10, levels.StickyPaddle: 15,
	} {
		g := start(t)
		g.Catch(pickup)
		g.RunFor(second)
		g.Catch(pickup)

		g.RunUntil(frame.EffectEnded)

		assert.InDelta(t, 1+seconds, g.Frame().Seconds(), 0.03, "a second %v starts the time again", pickup)
	}
}

func TestMultiBallAddsTwoBallsEvenToAHeldOne(t *testing.T) {
	g := start(t)
	g.Catch(levels.MultiBall)
	assert.Len(t, g.Frame().Balls, 3)

	g.RunFor(second / 2)
	g.Catch(levels.MultiBall)
	g.RunFor(second / 4)
	require.Len(t, g.Frame().Balls, 5)
	for _, ball := range g.Frame().Balls {
		assert.InDelta(t, 16, ball.Velocity.Len(), 0.1)
	}
}

func TestAShieldClosesTheDrainWhileItLasts(t *testing.T) {
	g := start(t, patient())
	g.Catch(levels.Shield)
	g.AddBall(gametest.At(10, 0), gametest.Moving(0, -16))

	g.RunUntil(frame.LifeLost)

	assert.Greater(t, g.Frame().Seconds(), 15.0)
	assert.GreaterOrEqual(t, len(g.Events(frame.ShieldHit)), 4)
}

func TestSlowMoHalvesEverythingButThePaddle(t *testing.T) {
	g := start(t, gametest.Gravity(8), gametest.NoAssists())
	g.Catch(levels.SlowMo)
	g.AddBall(gametest.At(10, 0), gametest.Moving(6, 0))
	g.AddHazard(frame.Skull, -10, 5, 1, 0)
	g.AddPickup(levels.Laser, -10, 5)

	g.MovePaddle(5, 0, second)

	f := g.Frame()
	assertNear(t, geom.V(13, -1), f.Balls[0].Position, 0.02)
	assertNear(t, geom.V(-7.5, 5), f.Hazards[0].Position, 0.02)
	assertNear(t, geom.V(-10, 1.5), f.Pickups[0].Position, 0.02)
	assert.InDelta(t, 5, f.Paddle.Position.X, 0.05)
}

// shoot fires once at a brick above the paddle's right tip.
func shoot(t *testing.T, kind levels.Brick) *gametest.Game {
	t.Helper()
	g := start(t, gametest.Brick(kind, 5, 10), gametest.Brick(20, 4, 10))
	park(g)
	g.Catch(levels.Laser)
	g.Press(frame.Serve)
	g.RunFor(second)
	assert.Empty(t, g.Frame().Shots)
	assert.Equal(t, levels.Plain, g.BrickAt(4, 10), "a shot stops at the first brick")
	return g
}

func TestShotsHitBricksAsABallWouldButLeaveBallsAlone(t *testing.T) {
	assert.Equal(t, 25, shoot(t, 20).Frame().Score)
	assert.Equal(t, levels.Brick(12), shoot(t, 13).BrickAt(5, 10))
	assert.Equal(t, geom.V(0, -10), shoot(t, 23).Frame().Gravity)
	for _, kind := range []levels.Brick{35, 37, 39, 46, 51, 52} {
		g := shoot(t, kind)

		assert.Equal(t, levels.Empty, g.BrickAt(5, 10))
		assert.Equal(t, frame.Ball{ID: g.Ball().ID, Position: geom.V(-17, 0), Radius: 0.4, Pace: 1}, g.Ball())
	}
}

func TestSomeBricksAreSolidToShots(t *testing.T) {
	for _, kind := range []levels.Brick{49, 50, 54, 57, 90} {
		assert.Equal(t, kind, shoot(t, kind).BrickAt(5, 10))
	}
}

func TestOnlyALoadedLaserFires(t *testing.T) {
	g := start(t)
	park(g)
	g.Press(frame.Serve)
	assert.Empty(t, g.Frame().Shots)

	g.Catch(levels.Laser)
	for range frame.TicksPerSecond {
		g.Press(frame.Serve)
	}
	assert.Len(t, g.Events(frame.ShotFired), 5)
}

func stuck(t *testing.T, options ...gametest.Option) *gametest.Game {
	t.Helper()
	g := start(t, options...)
	g.Catch(levels.StickyPaddle)
	require.True(t, dropOnPaddle(g, 1).Stuck)
	return g
}

func TestAStuckBallRidesThePaddleAndLeavesAlongItsNormal(t *testing.T) {
	g := stuck(t)
	g.MovePaddle(5, 2, second/2)
	assertNear(t, geom.V(6, paddleY+2.75), g.Ball().Position, 0.1)

	g.Step(frame.Input{Tilt: geom.Radians(-30)})
	g.RunFor(second / 2)
	g.Press(frame.Serve)
	g.RunFor(second / 10)

	assert.False(t, g.Ball().Stuck)
	assert.InDelta(t, 30, lean(g.Ball().Velocity), 0.1)
	assert.InDelta(t, 16, g.Ball().Velocity.Len(), 0.1)
}

func TestAStuckBallLeavesByItselfAfterTwoSeconds(t *testing.T) {
	g := stuck(t)
	landed := g.Frame().Seconds()

	g.RunUntil(frame.BallServed)

	assert.InDelta(t, 2, g.Frame().Seconds()-landed, 0.01)
}

func TestAStuckBallIsNotCarriedIntoABrickNorLeftUnderThePaddle(t *testing.T) {
	for _, speed := range []float64{10, 100, 2000} {
		g := stuck(t, gametest.Bricks(90, 10, 0, 10, 19))

		for g.Ball().Stuck {
			g.Step(frame.Input{Move: geom.V(0, speed*frame.TickSeconds)})
		}

		assert.Less(t, g.Frame().Seconds(), 1.5)
		assert.Less(t, g.Ball().Position.Y, -1.5-0.39)
		assert.Greater(t, g.Ball().Position.Y, g.Frame().Paddle.Position.Y)
	}
}

func TestABallRammedByAStickyPaddleIsNotDroppedUnderIt(t *testing.T) {
	for _, y := range []float64{-1.92, -2.1, -2.3, -2.5} { // the solid row's face is at -1.5
		g := start(t, gametest.Bricks(90, 10, 0, 10, 19))
		g.Catch(levels.StickyPaddle)
		g.AddBall(gametest.At(0, y))

		for range frame.TicksPerSecond / 4 {
			g.Step(frame.Input{Move: geom.V(0, 2)})
			require.Greater(t, g.Ball().Position.Y, g.Frame().Paddle.Position.Y, "from y = %v", y)
		}
	}
}

func TestAStuckBallWhoseSeatIsTakenLeavesFromThePaddlesTop(t *testing.T) {
	g := stuck(t, patient(), gametest.Bricks(90, 15, 0, 15, 19))
	g.MovePaddle(0, 2.2, second/2)
	seat := g.Ball().Position
	// These leave no room on the top within 1.5 u, which is how far it is to the underside.
	for _, aside := range []float64{-0.9, 0, 0.9} {
		g.AddBall(gametest.At(seat.X+aside, seat.Y+0.15))
	}

	g.Press(frame.Serve)

	require.Len(t, g.Events(frame.BallServed), 1)
	assert.Greater(t, g.Events(frame.BallServed)[0].At.Y, g.Frame().Paddle.Position.Y)
}
