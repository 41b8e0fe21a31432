package pilot_test

// Each table of the Tour's first three chapters is built round one idea. These tests hold that each idea works.

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

// atRest starts a table, checks that the bodies whose names start so stay put, and returns all as they stand.
func atRest(t *testing.T, table, name string) (*gametest.Game, []frame.Body) {
	g := tourTable(t, table)
	before := slices.Clone(g.Frame().Bodies)
	g.RunFor(4 * time.Second)
	require.Zero(t, displaced(g, before, name, 0.2), "all stands until it is struck")
	return g, before
}

// furthest plays on for some seconds, and returns how far along a direction a body's place got.
func furthest(g *gametest.Game, name string, along geom.Vec, seconds float64) float64 {
	most := math.Inf(-1)
	for range int(seconds * frame.TicksPerSecond) {
		g.Step(frame.Input{})
		most = max(most, g.Body(name).Position.Dot(along))
	}
	return most
}

func TestAPlainServeScattersTheRackAndPotsOnEverySeed(t *testing.T) {
	for seed := range uint64(10) {
		g := gametest.New(t, gametest.Level(tourLevel(t, "Rack and Ruin")), gametest.Seed(seed))
		rack := slices.Clone(g.Frame().Bodies)
		g.RunFor(time.Duration(seed) * 300 * time.Millisecond)

		g.Press(frame.Serve)
		g.RunFor(3 * time.Second)

		assert.Greater(t, displaced(g, rack, "rack", 2), 20, "of 28, on seed %d", seed)
		assert.NotEmpty(t, g.Events(frame.BodyPotted), "seed %d", seed)
	}
}

func TestTheFirstTableCallsOutEachLessonInTurn(t *testing.T) {
	g := tourTable(t, "Rack and Ruin")
	novice, err := pilot.New(pilot.Novice, 1, g.Frame().Physics)
	require.NoError(t, err)
	var titles, want []string
	for g.Frame().Outcome == frame.Undecided && g.Frame().Seconds() < 120 {
		g.Step(novice.Steer(g.Frame()))
		titles = slices.Compact(append(titles, g.Frame().Boss.Phase))
	}

	for _, phase := range tourLevel(t, "Rack and Ruin").Phases {
		want = append(want, phase.Title)
	}
	require.Len(t, want, 5)
	assert.Equal(t, want, titles[1:])
	assert.Equal(t, frame.Cleared, g.Frame().Outcome)
}

func TestABlowOnOneEndOfTheCradleBurnsARibAtTheOther(t *testing.T) {
	g := tourTable(t, "Newton's Cradle")
	g.RunFor(2 * time.Second) // until the first swing has crossed over
	whole := g.Body("right fan").Bricks

	g.AddBall(gametest.At(-7.5, -0.5), gametest.Moving(14, 0))
	g.RunFor(4 * time.Second)

	assert.LessOrEqual(t, g.Body("right fan").Bricks, whole-3)
}

func TestTheCradlePassesASwingFromOneEndToTheOther(t *testing.T) {
	g := tourTable(t, "Newton's Cradle")
	before := slices.Clone(g.Frame().Bodies)
	drawnBack := -g.Body("bob 1").Position.X

	assert.InDelta(t, drawnBack, furthest(g, "bob 5", geom.V(1, 0), 3), 0.5)
	assert.Equal(t, 2, displaced(g, before, "bob", 0.6), "the middle three stay")
	assert.Empty(t, g.Events(frame.BrickDestroyed), "it takes a blow to reach the fans")
}

func TestOneDominoTopplesItsArch(t *testing.T) {
	g, before := atRest(t, "Dominoes", "middle")

	g.Fling("middle 1", 0, 0, 6)
	g.RunFor(10 * time.Second)

	assert.Greater(t, displaced(g, before, "middle", 0.5), 12, "of 15")
}

func TestThePunchBowlTurnsAStraightShotAwayAndTakesABankedOne(t *testing.T) {
	firstBlow := func(x, y, vx, vy float64) (highest float64) {
		g := tourTable(t, "Punch Bowl")
		g.AddBall(gametest.At(x, y), gametest.Moving(vx, vy))
		g.RunFor(3 * time.Second)
		highest = math.Inf(-1)
		for _, blow := range g.Events(frame.BrickDestroyed) {
			highest = max(highest, blow.At.Y)
		}
		return highest
	}
	assert.Less(t, firstBlow(5, -6, 0, 14), 0.0)
	assert.Greater(t, firstBlow(13, -9, 9, 11), 6.0)
}

func TestAnArmOfTheChandelierTipsWhenOneEndIsLightened(t *testing.T) {
	g, _ := atRest(t, "Chandelier", "")

	g.AddBall(gametest.At(18, 6.1), gametest.Moving(-14, 0))
	g.RunFor(3 * time.Second)

	assert.Greater(t, math.Abs(g.Body("right arm").Angle), 0.15)
}

func TestTheMillsSailsThrowTheBallDownOnOneSideAndUpOnTheOther(t *testing.T) {
	speedAfter := func(x, y, vy float64) float64 {
		g := tourTable(t, "Windmill")
		g.AddBall(gametest.At(x, y), gametest.Moving(0, vy))
		g.RunUntil(frame.BrickDestroyed)
		return g.Ball().Velocity.Y
	}
	assert.Less(t, speedAfter(7, 2, 16), -19.0)
	assert.Greater(t, speedAfter(-7, 8, -16), 19.0)
}

func TestAWoodBowlsThePinsOverAndComesBack(t *testing.T) {
	g, before := atRest(t, "Skittle Alley", "")

	g.Press(frame.Serve)
	g.RunUntil(frame.BodyKnocked)
	g.MovePaddle(10, 0, 200*time.Millisecond) // or it would bowl again
	g.RunFor(6 * time.Second)

	assert.Greater(t, displaced(g, before, "middle pins", 1), 10, "of 15")
	assert.NotEmpty(t, g.Events(frame.BodyPotted))
	assert.Zero(t, displaced(g, before, "middle wood", 2))
}

func TestABlowUnderASeesawThrowsItsTumblerIntoTheBalloons(t *testing.T) {
	g := tourTable(t, "Tumblers")
	require.Greater(t, furthest(g, "left inner tumbler", geom.V(0, 1), 4), 0.0, "one tumbler lands and throws the other")
	g.RunFor(20 * time.Second)
	require.Empty(t, g.Events(frame.BrickDestroyed))
	low := "left inner tumbler"
	if g.Body("left outer tumbler").Position.Y < g.Body(low).Position.Y {
		low = "left outer tumbler"
	}

	g.AddBall(gametest.At(g.Body(low).Position.X, -8), gametest.Moving(0, 16))

	assert.Greater(t, furthest(g, low, geom.V(0, 1), 2), 4.5)
}

func TestAChairFliesOffWhenItsChainIsBroken(t *testing.T) {
	g := tourTable(t, "Flying Chairs")
	g.RunFor(5 * time.Second)
	require.Empty(t, g.Events(frame.BrickHit), "the chairs clear the lights and each other")
	chain := g.Body("chain 1")
	at, towards := chain.Place(geom.V(0, 1)), geom.V(0, -16).Rotate(chain.Angle)

	g.AddBall(gametest.At(at.X, at.Y), gametest.Moving(towards.X, towards.Y))
	g.RunUntil(frame.BrickDestroyed)
	g.RunFor(time.Second)

	assert.Greater(t, g.Body("chair 1").Position.Dist(g.Body("ride").Position), 9.0)
}

func TestThePinballLaneCarriesTheBallRoundTheTopOfASlopingTable(t *testing.T) {
	g := tourTable(t, "Full Tilt")
	g.AddBall(gametest.At(19.5, -2), gametest.Moving(0, 26))
	for g.Ball().Position.X > 8 && g.Frame().Seconds() < 2 {
		g.Step(frame.Input{})
	}

	assert.Greater(t, g.Ball().Position.Y, 13.0)
	assert.Less(t, g.Ball().Velocity.X, -12.0)
	assert.Equal(t, geom.V(0, -6), g.Frame().Gravity)
}

func TestOneMotorTurnsEveryCogByTheRatioOfItsTeeth(t *testing.T) {
	g := tourTable(t, "Gear Train")
	before := slices.Clone(g.Frame().Bodies)
	g.RunFor(20 * time.Second)

	const teethPassed = 12 * 20 * 24 / 360.0
	for i, cog := range g.Frame().Bodies[:7] {
		teeth := float64(cog.Bricks-1) / 2
		if cog.Name == "left" || cog.Name == "right" {
			teeth = -teeth
		}
		assert.InDelta(t, teethPassed, teeth*(cog.Angle-before[i].Angle)/(2*math.Pi), 0.5, cog.Name)
	}
	assert.Empty(t, g.Events(frame.BrickHit), "the teeth do not wear")
}

func TestTheRollersCarryAFallenCrateToTheFurnace(t *testing.T) {
	level := tourLevel(t, "Conveyor")
	level.Bodies = slices.DeleteFunc(slices.Clone(level.Bodies), func(b levels.Body) bool { return b.Name == "left shelf 1" })
	g := gametest.New(t, gametest.Level(level))

	g.RunFor(8 * time.Second)

	assert.Len(t, g.Events(frame.BodyPotted), 4)
}

func TestEachArchStandsUntilItsKeystoneGoes(t *testing.T) {
	for arch, under := range map[string]geom.Vec{"great arch": geom.V(0, 8), "left arch": geom.V(-13.9, 2), "right arch": geom.V(13.9, 2)} {
		g, before := atRest(t, "Keystone", "")

		g.AddBall(gametest.At(under.X, under.Y), gametest.Moving(0, 16))
		g.RunFor(4 * time.Second)

		assert.Greater(t, displaced(g, before, arch, 2), 6, arch)
	}
}

func TestBurningAChockRaisesItsLeafOfTheBridge(t *testing.T) {
	g, before := atRest(t, "Drawbridge", "right")

	g.AddBall(gametest.At(16.8, -7), gametest.Moving(0, 16))
	g.RunFor(3 * time.Second)

	assert.Less(t, g.Body("right leaf").Angle, -0.7)
	assert.InDelta(t, 0, g.Body("left leaf").Angle, 0.02)
	assert.Equal(t, 3, displaced(g, before, "right traffic", 2))
}

func TestTheFuseDropsTheWreckingBallThroughTheTower(t *testing.T) {
	g := tourTable(t, "Demolition")
	before := slices.Clone(g.Frame().Bodies)
	g.RunFor(5 * time.Second)
	require.Zero(t, displaced(g, before, "", 0.2), "all stands until the fuse is lit")

	g.Press(frame.Serve)
	g.RunUntil(frame.BrickIgnited)
	for g.Body("bob").Position.X < 0 && g.Frame().Seconds() < 15 {
		g.Step(frame.Input{})
	}
	require.Zero(t, displaced(g, before, "tower", 2))
	assert.Greater(t, g.Body("bob").Velocity.X, 12.0)
	g.RunFor(2 * time.Second)

	assert.Greater(t, displaced(g, before, "tower", 2), 17/2, "most of the tower")
}
