package system_test

import (
	"fmt"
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

// With the assists off, bodies obey the laws of physics.

// table starts a game without assists on a level of these fields. Numbers are filled in as by Sprintf.
func table(t *testing.T, fields string, values ...any) *gametest.Game {
	t.Helper()
	return start(t, gametest.NoAssists(), slick(), gametest.Bodies(fmt.Sprintf(fields, values...)))
}

// period returns the mean seconds between the times that a value rises through 0, over three of them.
func period(t *testing.T, g *gametest.Game, value func() float64) float64 {
	t.Helper()
	var crossings []float64
	for last := value(); len(crossings) < 4; {
		g.Step(frame.Input{})
		now := value()
		if last < 0 && now >= 0 {
			crossings = append(crossings, g.Frame().Seconds())
		}
		last = now
		require.Less(t, g.Frame().Seconds(), 60.0, "it does not swing")
	}
	return (crossings[3] - crossings[0]) / 3
}

func TestABallAndALooseBodyKeepTheirMomentumAndEnergy(t *testing.T) {
	for _, mass := range []float64{0.5, 1, 3, 20} {
		g := table(t, `bodies: [(name: "a", at: (0, 5), loose: true, mass: %v, drag: 0, bricks: [(kind: 90, shape: Circle(1))])]`, mass)
		g.AddBall(gametest.At(0.5, 0), gametest.Moving(0, 20))

		g.RunUntil(frame.BrickHit)

		ball, body := g.Ball().Velocity, g.Body("a").Velocity
		assertNear(t, geom.V(0, 20), ball.Add(body.Scale(mass)), 1e-6)
		assert.InEpsilon(t, 400, ball.Dot(ball)+mass*body.Dot(body), 1e-6)
	}
}

func TestTwoLooseBodiesKeepTheirMomentumAndPartAsTheirRestitutionsSay(t *testing.T) {
	for own, want := range map[string]float64{"": 0.49, "restitution: 1": 1, "restitution: 0": 0} {
		g := table(t, `bodies: [
			(name: "a", at: (-4, 5), loose: true, mass: 2, drag: 0, bricks: [(kind: 90, shape: Circle(1), %[1]s)]),
			(name: "b", at: (0, 5), loose: true, mass: 5, drag: 0, bricks: [(kind: 90, shape: Circle(1), %[1]s)])]`, own)
		g.Fling("a", 10, 0, 0)

		g.RunUntil(frame.BodyKnocked)

		a, b := g.Body("a").Velocity.X, g.Body("b").Velocity.X
		assert.InDelta(t, 20, 2*a+5*b, 1e-6)
		assert.InDelta(t, want, (b-a)/10, 1e-6)
	}
}

func TestAnOffCentreBlowKeepsAngularMomentum(t *testing.T) {
	g := table(t, `bodies: [(name: "a", at: (0, 5), loose: true, mass: 3, drag: 0, bricks: [(kind: 90, shape: Box(6, 1))])]`)
	g.AddBall(gametest.At(2, 0), gametest.Moving(0, 20))

	g.RunUntil(frame.BrickHit)

	const moment = 3 * (6*6 + 1*1) / 12.0
	assert.InEpsilon(t, 2*20, 2*g.Ball().Velocity.Y+moment*g.Body("a").Spin, 1e-6)
}

func TestALooseBodyStopsInItsSpeedSquaredOverTwiceTheDrag(t *testing.T) {
	for _, drag := range []float64{4, 8, 30} {
		g := table(t, `bodies: [(name: "a", at: (-10, 5), loose: true, drag: %v, bricks: [(kind: 90, shape: Circle(1))])]`, drag)
		g.Fling("a", 12, 0, 5)

		g.RunFor(4 * second)

		assert.InEpsilon(t, 12*12/(2*drag), g.Body("a").Position.X+10, 0.02)
		assert.InEpsilon(t, 5*5*math.Sqrt(0.5)/(2*drag), g.Body("a").Angle, 0.04, "a disc's mass goes round at 0.71 of its radius")
		assert.True(t, g.Body("a").Asleep)
	}
}

func TestALooseBodyFallsByGravityAndItsPullAndTheClothHoldsItAgainstLess(t *testing.T) {
	g := start(t, gametest.Gravity(3), gametest.Bodies(`bodies: [
		(name: "free", at: (-8, 8), loose: true, drag: 0, pull: (4, 0), bricks: [(kind: 90)]),
		(name: "held", at: (8, 8), loose: true, pull: (4, 0), bricks: [(kind: 90)])]`))

	g.RunFor(2 * second)

	assertNear(t, geom.V(-8+8, 8-6), g.Body("free").Position, 0.05)
	assertNear(t, geom.V(8, 8), g.Body("held").Position, 1e-9)
}

func TestAPendulumsPeriodFollowsItsLength(t *testing.T) {
	for _, joint := range []string{"Rod", "Rope", "Hinge"} {
		for _, length := range []float64{4, 10} {
			bob := geom.V(0, -length).Rotate(0.2).Add(geom.V(0, 12))
			g := table(t, `bodies: [(name: "bob", at: (%v, %v), loose: true, drag: 0, pull: (0, -10), bricks: [(kind: 90, shape: Circle(0.3))])],
				joints: [%s(a: "bob", at: (0, 12))]`, bob.X, bob.Y, joint)

			seconds := period(t, g, func() float64 { return g.Body("bob").Position.X })

			assert.InEpsilon(t, 2*math.Pi*math.Sqrt(length/10), seconds, 0.01, joint)
			assert.InDelta(t, length, g.Body("bob").Position.Dist(geom.V(0, 12)), 0.01, joint)
		}
	}
}

func TestASpringsPeriodFollowsItsStiffnessAndTheMass(t *testing.T) {
	for _, c := range []struct{ mass, stiffness float64 }{{3, 30}, {1, 200}, {20, 50}} {
		g := table(t, `bodies: [(name: "a", at: (1, 5), loose: true, mass: %v, drag: 0, bricks: [(kind: 90)])],
			joints: [Spring(a: "a", at: (-6, 5), length: 6, stiffness: %v)]`, c.mass, c.stiffness)

		seconds := period(t, g, func() float64 { return g.Body("a").Position.X })

		assert.InEpsilon(t, 2*math.Pi*math.Sqrt(c.mass/c.stiffness), seconds, 0.01)
		assert.InEpsilon(t, math.Sqrt(c.stiffness/c.mass), g.Body("a").Velocity.X, 0.02, "it has lost no energy")
	}
}

func TestASpringsDampingTakesItsSwingAwayExponentially(t *testing.T) {
	g := table(t, `bodies: [(name: "a", at: (2, 5), loose: true, mass: 2, drag: 0, bricks: [(kind: 90)])],
		joints: [Spring(a: "a", at: (-6, 5), length: 6, stiffness: 79.46, damping: 2)]`)

	g.RunFor(2 * second) // two whole swings

	assert.InEpsilon(t, 2*math.Exp(-2.0/(2*2)*2), g.Body("a").Position.X, 0.02)
}

func TestAFaceAt45DegreesTurnsTheBallBy90(t *testing.T) {
	for _, brick := range []string{`shape: Box(6, 1), angle: 45`, `shape: Polygon([(-2, -2), (2, 2), (-2, 2)])`} {
		g := table(t, `bodies: [(at: (0, 5), bricks: [(kind: 90, %s)])]`, brick)
		g.AddBall(gametest.At(0, 0), gametest.Moving(0, 20))

		g.RunUntil(frame.BrickHit)

		assertNear(t, geom.V(20, 0), g.Ball().Velocity, 1e-6)
	}
}

func TestABricksOwnRestitutionReplacesTheConfigs(t *testing.T) {
	g := start(t, gametest.NoAssists(), gametest.Set("physics.brick.restitution", 0.5),
		gametest.Bodies(`bodies: [(at: (0, 5), bricks: [(kind: 90, shape: Circle(1.5), restitution: 1.4), (kind: 90, at: (6, 0))])]`))
	g.AddBall(gametest.At(0, 0), gametest.Moving(0, 20))
	g.AddBall(gametest.At(6, 0), gametest.Moving(0, 20))

	g.RunFor(second / 3)

	assertNear(t, geom.V(0, -28), g.Frame().Balls[0].Velocity, 1e-6)
	assertNear(t, geom.V(0, -10), g.Frame().Balls[1].Velocity, 1e-6)
}

func TestACurvedLaneTurnsABallRoundAndTakesOneBlow(t *testing.T) {
	g := start(t, slick(), gametest.Set("physics.assist.speed_up", 0),
		gametest.Bodies(`bodies: [(at: (0, 2), bricks: [(kind: 13, shape: Arc(radius: 8, from: -10, to: 190, thickness: 1))])]`))
	g.AddBall(gametest.At(7.09, 1.8), gametest.Moving(0, 16))

	for g.Ball().Position.X > 0 || g.Ball().Position.Y > 2 {
		g.Step(frame.Input{})
		require.InDelta(t, 7.1, g.Ball().Position.Dist(geom.V(0, 2)), 0.1)
	}

	assertNear(t, geom.V(0, -16), g.Ball().Velocity, 2)
	assert.InDelta(t, 16, g.Ball().Velocity.Len(), 0.2)
	assert.Len(t, g.Events(frame.BrickHit), 1)
}

func TestFlushBricksOfBodiesBounceLikeOneWall(t *testing.T) {
	wall := gametest.Bodies(`bodies: [(at: (0, 8), angle: 10, bricks: [(kind: 90, at: (-2, 0)), (kind: 90), (kind: 90, at: (2, 0)), (kind: 90, at: (4, 0))])]`)
	for i := range 100 {
		g := start(t, gametest.NoAssists(), slick(), wall)
		from, velocity := geom.V(-1+0.02*float64(i), -2).Rotate(geom.Radians(10)).Add(geom.V(0, 8)), geom.V(20, 30)
		turned := velocity.Rotate(geom.Radians(10))
		g.AddBall(gametest.At(from.X, from.Y), gametest.Moving(turned.X, turned.Y))

		g.RunUntil(frame.BrickHit)

		assertNear(t, geom.V(20, -30).Rotate(geom.Radians(10)), g.Ball().Velocity, 1e-6)
	}
}

func TestABodySlidesOverAFlushFloorWithoutCatching(t *testing.T) {
	for _, shape := range []string{"Box(2, 1.5)", "Circle(0.75)"} {
		g := start(t, gametest.Bricks(90, 10, 0, 10, 19), gametest.Bodies(fmt.Sprintf(
			`bodies: [(name: "a", at: (-15, 0.75), loose: true, drag: 0, pull: (0, -20), bricks: [(kind: 90, friction: 0, shape: %s)])]`, shape)))
		g.RunFor(second / 4)
		g.Fling("a", 10, 0, 0)

		g.RunFor(2 * second)

		assertNear(t, geom.V(5, 0.75), g.Body("a").Position, 0.1)
	}
}

func TestAStackStandsUntilItsBaseIsShotAway(t *testing.T) {
	g := start(t, gametest.NoAssists(), gametest.Set("rules.bodies.knock_speed", 0), gametest.Brick(20, 12, 15), gametest.Bricks(12, 4, 15, 11, 15),
		gametest.Bodies(`bodies: [(cells: (4, 15, 11, 15), separate: true, loose: true, drag: 0, pull: (0, -10))]`))
	built := g.Frame().Bodies
	require.Len(t, built, 8)

	g.RunFor(20 * second)
	for i, body := range g.Frame().Bodies {
		assertNear(t, built[i].Position, body.Position, 0.15)
		assert.True(t, body.Asleep)
	}
	strike(t, g, 12, 15)
	g.RunFor(3 * second)

	assert.Len(t, g.Events(frame.BodyDrained), 8)
}

func TestAChainHoldsAHundredTimesALinksMass(t *testing.T) {
	var bodies, joints string
	for i := range 10 {
		bodies += fmt.Sprintf(`(name: "%d", at: (%d.5, 12), loose: true, mass: %d, drag: 0, pull: (0, -10), bricks: [(kind: 90, shape: Box(1, 0.4))]),`, i, i, 1+i/9*99)
		if i > 0 {
			joints += fmt.Sprintf(`Hinge(a: "%d", b: "%d", at: (%d, 12)),`, i, i-1, i)
		}
	}
	g := table(t, `bodies: [%s], joints: [Hinge(a: "0", at: (0, 12)), %s]`, bodies, joints)

	var widest float64
	for range 5 * time.Second / frame.TickDuration {
		g.Step(frame.Input{})
		for _, joint := range g.Frame().Joints {
			widest = max(widest, joint.OnA.Dist(joint.OnB))
		}
	}

	assert.Less(t, widest, 0.15)
}

func TestSlowMotionHalvesTheSpeedOfBodiesOnTheSamePaths(t *testing.T) {
	const fields = `bodies: [
		(name: "bob", at: (-14, 8), loose: true, drag: 1, pull: (0, -10), bricks: [(kind: 90, shape: Circle(0.5))]),
		(name: "mill", at: (8, 5), spin: 90, path: [(5, 0)], bricks: [(kind: 90)])],
		joints: [Spring(a: "bob", at: (-10, 10), damping: 1)]`
	usual, slow := table(t, fields), table(t, fields)
	slow.Catch(levels.SlowMo)

	usual.RunFor(2*second + frame.TickDuration)
	slow.RunFor(4 * second)

	for _, name := range []string{"bob", "mill"} {
		assertNear(t, usual.Body(name).Position, slow.Body(name).Position, 0.05)
		assertNear(t, usual.Body(name).Velocity.Scale(0.5), slow.Body(name).Velocity, 0.05)
		assert.InDelta(t, usual.Body(name).Angle, slow.Body(name).Angle, 0.01)
	}
}
