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

func TestAHeavyBallPloughsThroughWhatItBreaksAndBouncesOffTheRest(t *testing.T) {
	g := start(t, gametest.Bricks(20, 5, 10, 8, 10), gametest.Brick(11, 4, 10))
	g.Catch(levels.HeavyBall)
	g.AddBall(gametest.Under(8, 10))

	g.RunUntil(frame.BrickHit)

	assert.Len(t, g.Events(frame.BrickDestroyed), 4)
	assertNear(t, geom.V(0, -16), g.Ball().Velocity, 0.1)
}

func TestAHeavyBallStrikesABodyHarder(t *testing.T) {
	g := table(t, `bodies: [(name: "a", at: (0, 0), loose: true, mass: 8, drag: 0, bricks: [(kind: 90, shape: Circle(1))])]`)
	g.Catch(levels.HeavyBall)

	strikeFrom(t, g, 0, -3)

	assert.InDelta(t, 20, g.Body("a").Velocity.Y, 0.1)
}

func TestABlastFreesAndThrowsTheBricksRoundTheNextHit(t *testing.T) {
	for name, onBody := range map[string]string{"in cells": ``, "on a fixed body": `bodies: [(cells: (5, 7, 6, 13))]`} {
		g := start(t, paying(gametest.Bricks(12, 5, 7, 6, 13), gametest.Brick(90, 5, 10), gametest.Bodies(onBody))...)
		g.Catch(levels.Blast)
		left := g.Frame().BricksLeft

		strike(t, g, 6, 10)

		require.Len(t, g.Events(frame.BlastWentOff), 1, name)
		assert.False(t, g.Frame().Active(frame.Blast))
		assert.Len(t, g.Events(frame.BrickLoosened), 9, "all within reach but the solid one, "+name)
		assert.Equal(t, left, g.Frame().BricksLeft, name)
		assert.Equal(t, frame.Cannon, g.RunUntil(frame.BonusEarned).Bonus, name)
	}
}

func TestACutFreesTheLowestBricksAsBars(t *testing.T) {
	g := start(t, gametest.Bricks(20, 3, 4, 5, 15), gametest.Brick(90, 9, 1), gametest.Edit(func(l *levels.Level) {
		l.Rewards = []levels.Reward{{Cell: levels.Cell{Row: 5, Column: 4}, Pickup: levels.Laser}}
	}))

	g.Catch(levels.Cut)
	g.RunFor(2 * second)

	f := g.Frame()
	assert.Equal(t, []int{4, 12, 37}, []int{len(f.Bodies), len(f.BodyBricks), f.BricksLeft})
	assert.Equal(t, []levels.Brick{20, levels.Empty, 90}, []levels.Brick{g.BrickAt(4, 4), g.BrickAt(5, 4), g.BrickAt(9, 1)})
	assert.Equal(t, levels.Laser, f.BodyBricks[0].Reward)

	strikeFrom(t, g, f.Middle(&f.BodyBricks[3]).X, 0)
	g.RunUntil(frame.BodyKnocked)
}

func TestAFreedBrickKeepsTheRowThatGivesItItsColour(t *testing.T) {
	for name, onBody := range map[string]string{"in cells": ``, "on a fixed body": `bodies: [(cells: (4, 4, 5, 9))]`} {
		g := start(t, gametest.Bricks(20, 4, 4, 5, 9), gametest.Bodies(onBody))

		g.Catch(levels.Cut)
		g.RunFor(second)

		var rows []int
		for _, brick := range g.Frame().BodyBricks {
			rows = append(rows, brick.Row)
		}
		assert.Equal(t, []int{5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4}, rows, name)
	}
}

func TestATractorAttractsUntilTheServeButtonMakesItRepel(t *testing.T) {
	shifts := func(repel bool) (ball, pickup, body float64) {
		g := start(t, patient(), gametest.Bodies(`bodies: [(name: "a", at: (-8, -8), loose: true, bricks: [(kind: 90)])]`))
		g.Catch(levels.Tractor)
		g.AddBall(gametest.At(6, -2), gametest.Moving(0, -16))
		g.AddPickup(levels.Laser, -4, -2)
		if repel {
			g.Press(frame.Serve)
		}
		g.RunFor(second / 2)
		require.Equal(t, repel, g.Frame().Paddle.Repels)
		return 6 - g.Ball().Position.X, g.Frame().Pickups[0].Position.X + 4, g.Body("a").Position.X + 8
	}
	for repel, sign := range map[bool]float64{false: 1, true: -1} {
		ball, pickup, body := shifts(repel)
		assert.Greater(t, min(sign*ball, sign*pickup, sign*body), 1.0, "%v %v %v", ball, pickup, body)
	}
}

func TestTheRisksMakePlayHarderAndDoublePoints(t *testing.T) {
	g := start(t, gametest.Bricks(20, 5, 8, 5, 12))
	g.Catch(levels.Overdrive)
	strike(t, g, 5, 8)
	assert.InDelta(t, 24, g.Ball().Velocity.Len(), 0.1)

	g.Catch(levels.Landslide)
	strike(t, g, 5, 12)
	assert.Equal(t, geom.V(0, -7), g.Frame().Gravity)

	assert.Equal(t, []int{50, 100}, points(g.Events(frame.BrickDestroyed)))
	g.RunUntil(frame.LifeLost)
	g.Step(frame.Input{})
	assert.Zero(t, g.Frame().Gravity.Len())
}

func TestPhysicalPickupsDropOnlyWhereTheRulesAsk(t *testing.T) {
	physical := func(share float64) (count int) {
		g := start(t, gametest.Bricks(20, 2, 0, 11, 19), gametest.Set("rules.pickups.reward_chance", 1), gametest.Set("rules.pickups.physical_share", share))
		for cell := range levels.Cells() {
			if g.Frame().BrickAt(cell).Reward >= levels.HeavyBall {
				count++
			}
		}
		return count
	}
	assert.Zero(t, physical(0))
	assert.InDelta(t, 100, physical(0.5), 25)
}

func TestATractorLeavesTheThrowOfABlastAlone(t *testing.T) {
	g := start(t, gametest.Brick(20, 10, 10), gametest.Brick(20, 10, 11))
	g.Catch(levels.Tractor)
	g.Catch(levels.Blast)

	strike(t, g, 10, 10)
	g.Step(frame.Input{})

	assert.Greater(t, g.Frame().Bodies[0].Velocity.X, 15.0)
}
