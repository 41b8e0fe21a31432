package pilot_test

// Each table of the Tour's last two chapters is built round one idea. These tests hold that each idea works.

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

// tableWithout starts a table that lacks the named bodies.
func tableWithout(t *testing.T, table string, names ...string) *gametest.Game {
	level := tourLevel(t, table)
	level.Bodies = slices.DeleteFunc(slices.Clone(level.Bodies), func(b levels.Body) bool { return slices.Contains(names, b.Name) })
	// One brick keeps the table from being cleared, and draws no ball.
	return gametest.New(t, gametest.Level(level), gametest.Brick(levels.Plain, 0, 0), gametest.Set("rules.ending.help_share", 0))
}

// nearest plays on for some seconds, and returns how close the ball came to a place.
func nearest(g *gametest.Game, place geom.Vec, seconds float64) float64 {
	least := math.Inf(1)
	for range int(seconds * frame.TicksPerSecond) {
		g.Step(frame.Input{})
		least = min(least, g.Ball().Position.Dist(place))
	}
	return least
}

func TestTheTourHasEveryBrickPickupFireAndLife(t *testing.T) {
	bricks, pickups := map[levels.Brick]bool{}, map[levels.Pickup]bool{}
	var fire, life, gravity bool
	for _, level := range tourLevels() {
		for _, body := range level.Bodies {
			for _, brick := range body.Bricks {
				bricks[brick.Kind], pickups[brick.Reward], fire = true, true, fire || brick.Burns
			}
		}
		life, gravity = life || level.Life, gravity || level.Gravity != levels.Level{}.Gravity
	}
	for _, kind := range levels.Kinds() {
		// A table is never a way back to the boss before it.
		assert.Equal(t, kind.Brick != levels.LevelDown, bricks[kind.Brick], "whether a table has brick %d, %s", kind.Brick, kind.Name)
	}
	for _, pickup := range levels.Pickups() {
		assert.True(t, pickups[pickup], "no table places %v", pickup)
	}
	assert.True(t, fire, "no table places fire")
	assert.True(t, life, "no table plays Life")
	assert.True(t, gravity, "no table has gravity")
}

func TestTheOrrerysInnerOrbitsGainOnTheOuterAndAPlanetLendsItsGravity(t *testing.T) {
	g := tourTable(t, "Orrery")
	g.RunFor(4 * time.Second)
	assert.Greater(t, g.Body("inner orbit").Angle, 1.5*g.Body("middle orbit").Angle)
	assert.Greater(t, g.Body("middle orbit").Angle, 1.5*g.Body("outer orbit").Angle)

	f := g.Frame()
	planet := f.Middle(&f.BodyBricks[slices.IndexFunc(f.BodyBricks, func(b frame.BodyBrick) bool { return b.Kind == 24 })])
	out := planet.Sub(g.Body("sun").Position).Unit()
	g.AddBall(gametest.At(planet.X+2*out.X, planet.Y+2*out.Y), gametest.Moving(-19*out.X, -19*out.Y))
	assert.Equal(t, geom.V(0, -20), g.RunUntil(frame.GravityChanged).Direction)
}

func TestTheDomeSendsUprightShotsToTheStar(t *testing.T) {
	star := tourTable(t, "The Dome").Body("star").Position
	for _, x := range []float64{-11.1, -7.3, 4, 7.3, 11.1} {
		g := tableWithout(t, "The Dome", "star", "spectra", "marble", "cup")
		g.AddBall(gametest.At(x, 0), gametest.Moving(0, 19))
		assert.Less(t, nearest(g, star, 1.5), 1.0, "from x = %v", x)
	}
}

func TestTheMoonShadesTheSunFromAllButACurvedShot(t *testing.T) {
	g := tourTable(t, "Eclipse")
	g.MovePaddle(5, 0, 200*time.Millisecond)
	g.RunFor(2 * time.Second)
	assert.InDelta(t, 5, g.Body("moon").Position.X, 0.3)

	sun := g.Body("sun").Position
	shot := func(spin float64) float64 {
		g := tableWithout(t, "Eclipse", "sun", "corona")
		g.AddBall(gametest.At(0, -12), gametest.Moving(9.6, 16.2), gametest.Spinning(spin))
		return nearest(g, sun, 1.4)
	}
	assert.Greater(t, shot(0), 8.0, "a straight shot past the moon misses the sun")
	assert.Less(t, shot(20), 2.5, "the same shot with spin finds its heart")
}

func TestTheBlackHoleBendsAShotAndSwallowsAStar(t *testing.T) {
	g := tableWithout(t, "Black Hole", "star")
	g.AddBall(gametest.At(6, -6), gametest.Moving(0, 19))
	g.RunFor(900 * time.Millisecond)
	assert.Less(t, g.Ball().Velocity.X, -8.0)

	g, _ = atRest(t, "Black Hole", "star")
	star := g.Frame().Bodies[slices.IndexFunc(g.Frame().Bodies, func(b frame.Body) bool { return b.Name == "star" })].Position
	out := star.Sub(g.Body("hole").Position).Unit()
	g.AddBall(gametest.At(star.X+1.4*out.X, star.Y+1.4*out.Y), gametest.Moving(-19*out.X, -19*out.Y))
	g.RunFor(time.Second)
	assert.NotEmpty(t, g.Events(frame.BodyPotted))
}

func TestAConstellationSwingsFromItsPinThroughTheSmallStars(t *testing.T) {
	g, before := atRest(t, "Constellations", "")

	g.Fling("scorpion 7", 14, -10, 0)
	g.RunFor(2 * time.Second)

	assert.GreaterOrEqual(t, displaced(g, before, "scorpion", 0.5), 4, "of 9")
	assert.Zero(t, displaced(g, before, "scorpion 1", 0.01))
	assert.NotEmpty(t, g.Events(frame.BrickDestroyed))
}

func TestAJellyGivesToABlowAndTakesItsShapeAgain(t *testing.T) {
	g := tourTable(t, "Jellyfish")
	width := func() float64 { return g.Body("great 3.1").Position.Dist(g.Body("great 3.3").Position) }
	g.RunFor(3 * time.Second)
	rest, least := width(), math.Inf(1)

	g.Fling("great 3.1", 16, 0, 0)
	for range frame.TicksPerSecond / 2 {
		g.Step(frame.Input{})
		least = min(least, width())
	}
	g.RunFor(4 * time.Second)

	assert.Less(t, least, rest-0.5)
	assert.InDelta(t, rest, width(), 0.3)
}

func TestAMineWhoseMooringBreaksRisesAndSinksAShip(t *testing.T) {
	g, _ := atRest(t, "Minefield", "mine")
	mooring := g.Body("mooring 4").Position

	for _, blow := range []frame.EventKind{frame.BrickHit, frame.BrickDestroyed} {
		g.AddBall(gametest.At(mooring.X, mooring.Y-1.2), gametest.Moving(0, 21))
		g.RunUntil(blow)
		g.RunFor(100 * time.Millisecond)
	}
	g.Catch(levels.Shield)
	blast := g.RunUntil(frame.HazardReleased)
	g.RunFor(time.Second)

	assert.Greater(t, blast.At.Y, 8.0, "it was moored at 3.4")
	assert.Greater(t, len(g.Events(frame.BrickIgnited)), 4)
}

func TestTheReefSpreadsFromItsRoots(t *testing.T) {
	births := func(roots bool) (born int) {
		level := tourLevel(t, "Living Reef")
		for cell := range levels.Cells() {
			if isRoot := level.Grid.At(cell) != levels.Plain; !isRoot || !roots {
				level.Grid.Set(cell, levels.Empty)
			}
		}
		g := gametest.New(t, gametest.Level(level))
		g.AddBall(gametest.At(-15, -6), gametest.Moving(0, 0.1))
		g.Catch(levels.Shield)
		g.RunFor(3 * time.Second)
		return len(g.Events(frame.BrickBorn))
	}
	assert.Greater(t, births(true), 8, "with all the coral cut back")
	assert.Zero(t, births(false))
}

func TestTheSwellsCrestTravelsFromColumnToColumn(t *testing.T) {
	g := tourTable(t, "Groundswell")
	last := 0.0
	for _, column := range []string{"column 5", "column 6", "column 7", "column 8"} {
		for g.Body(column).Velocity.Y <= 0 && g.Frame().Seconds() < 10 {
			g.Step(frame.Input{})
		}
		for g.Body(column).Velocity.Y > 0 && g.Frame().Seconds() < 10 {
			g.Step(frame.Input{})
		}
		if last > 0 {
			assert.InDelta(t, 0.4, g.Frame().Seconds()-last, 0.15, column)
		}
		last = g.Frame().Seconds()
	}
}

func TestAHoleInTheWreckSpillsEmeraldsOntoThePaddle(t *testing.T) {
	g := tourTable(t, "The Wreck")
	g.RunFor(4 * time.Second)
	require.Empty(t, g.Events(frame.BodyDrained), "the hull holds its cargo")

	g.AddBall(gametest.At(-1.2, -3), gametest.Moving(0, 21))
	g.Catch(levels.Shield)
	g.RunFor(4 * time.Second)

	assert.True(t, slices.ContainsFunc(g.Events(frame.BrickDestroyed), func(e frame.Event) bool { return e.Brick.Kind().Has(levels.PaddleOnly) }))
}
