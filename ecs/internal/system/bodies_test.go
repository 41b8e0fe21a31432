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

func kinds(f *frame.Frame) (all []levels.Brick) {
	for _, brick := range f.BodyBricks {
		all = append(all, brick.Kind)
	}
	return all
}

// strikeFrom sends a ball straight up from a place, and plays up to the tick in which it strikes a brick.
func strikeFrom(t *testing.T, g *gametest.Game, x, y float64) {
	t.Helper()
	g.AddBall(gametest.At(x, y), gametest.Moving(0, 20))
	runToBlow(t, g)
}

// Each kind is struck once in a cell, and once on a fixed body in the same place.
func TestABrickOfABodyDoesAllThatItDoesInACell(t *testing.T) {
	outcome := func(g *gametest.Game) (events []frame.Event, f *frame.Frame) {
		strike(t, g, 5, 10)
		f = g.Frame()
		for _, event := range f.Events {
			// Substeps of other lengths meet the brick at other depths.
			events = append(events, frame.Event{Kind: event.Kind, Brick: event.Brick, Points: event.Points, Hazard: event.Hazard, Pickup: event.Pickup, Effect: event.Effect})
		}
		return events, f
	}
	for _, kind := range levels.Kinds() {
		level := []gametest.Option{gametest.Brick(kind.Brick, 5, 10), gametest.Brick(levels.Teleport, 2, 2), gametest.Brick(levels.SleepingMagnet, 2, 17)}
		wantEvents, want := outcome(start(t, level...))

		events, got := outcome(start(t, append(level, gametest.Bodies(`bodies: [(cells: (2, 2, 5, 17))]`))...))

		assert.Equal(t, wantEvents, events, kind.Name)
		assert.Equal(t, []int{want.Score, want.Lives, want.BricksLeft, len(want.Balls)}, []int{got.Score, got.Lives, got.BricksLeft, len(got.Balls)}, kind.Name)
		for i := range want.Balls {
			assertNear(t, want.Balls[i].Velocity, got.Balls[i].Velocity, 0.1)
		}
	}
}

func TestEventsNameTheBrickOfABodyAndWhereItStood(t *testing.T) {
	g := table(t, `bodies: [(name: "a", at: (4, 5), angle: 90, bricks: [(kind: 20, at: (0, 3), reward: Laser, colour: "#ff8000")])]`)
	brick := g.Frame().BodyBricks[0]
	require.Equal(t, 2, g.Frame().BricksLeft)
	assert.EqualValues(t, 0x80, brick.Colour.G)

	strikeFrom(t, g, 1, 0)

	destroyed := g.Events(frame.BrickDestroyed)[0]
	assert.Equal(t, brick.ID, destroyed.ID)
	assertNear(t, geom.V(1, 5), destroyed.At, 1e-9)
	assertNear(t, geom.V(1, 5), g.Frame().Pickups[0].Position, 1e-9)
	assert.Empty(t, g.Frame().Bodies, "a body goes with its last brick")
}

func TestAKickTurnsWithItsBody(t *testing.T) {
	g := table(t, `bodies: [(at: (0, 5), angle: 90, bricks: [(kind: 95, shape: Circle(1))])]`)
	g.AddBall(gametest.At(-4, 5), gametest.Moving(10, 0))

	kick := g.RunUntil(frame.BallKicked)

	assertNear(t, geom.V(-1, 0), kick.Direction, 1e-9)
	assertNear(t, geom.V(-24, 0), g.Ball().Velocity, 1e-6)
}

func TestFireCrossesBetweenTheGridAndBodiesThatNearlyTouch(t *testing.T) {
	g := start(t, gametest.Brick(20, 5, 10), gametest.Brick(20, 5, 12), gametest.Edit(func(l *levels.Level) { l.Burns = []levels.Cell{{Row: 5, Column: 10}} }),
		gametest.Bodies(`bodies: [(at: (3, 6.75), bricks: [(kind: 13, shape: Circle(0.8), burns: true)]), (at: (-1.5, 6.75), bricks: [(kind: 11)])]`))

	strike(t, g, 5, 10)
	g.RunFor(second / 2)

	assert.Equal(t, levels.Empty, g.BrickAt(5, 12))
	assert.Equal(t, []levels.Brick{11}, kinds(g.Frame()))
}

func TestAMagnetOnABodyPullsFromWhereItIs(t *testing.T) {
	g := table(t, `bodies: [(name: "a", at: (-10, 8), path: [(20, 0)], speed: 10, bricks: [(kind: 55)])]`)
	g.RunFor(second * 3 / 2)
	g.AddBall(gametest.At(5, 2))

	g.Step(frame.Input{})

	assert.Equal(t, g.Body("a").Position, g.Frame().MagnetPlace())
	assert.Equal(t, levels.CellAt(geom.V(5, 8)), g.Frame().Magnet)
	assertNear(t, geom.V(0, 170.0/6/120), g.Ball().Velocity, 0.01)
}

func TestTheLastBricksOfABodyLightUpAndDrawTheBall(t *testing.T) {
	g := gametest.New(t, gametest.Set("physics.assist.rescue_seconds", 1), gametest.Bodies(`bodies: [(at: (5, 10), spin: 30, bricks: [(kind: 20)])]`))
	park(g)
	g.RunUntil(frame.BeaconLit)

	g.AddBall(gametest.At(0, -5), gametest.Moving(0, 16))

	g.RunUntil(frame.LevelCleared)
	assert.Less(t, g.Frame().Seconds(), 2.6)
}

func TestLifeIsNotBornOnABodyNorCountsIt(t *testing.T) {
	g := start(t, patient(), gametest.Bricks(20, 5, 9, 5, 11), gametest.Edit(func(l *levels.Level) { l.Life = true }),
		gametest.Bodies(`bodies: [(at: (1, 8.3), loose: true, bricks: [(kind: 20, shape: Circle(0.5))])]`))
	park(g)

	g.RunUntil(frame.BrickBorn)

	assert.Equal(t, []levels.Brick{0, 20, 20}, []levels.Brick{g.BrickAt(4, 10), g.BrickAt(5, 10), g.BrickAt(6, 10)})
	assert.Len(t, g.Frame().BodyBricks, 1)
}

func TestMotorsKeepTimeBeforeTheServeAndInARespawnAndStopInAPause(t *testing.T) {
	g := table(t, `bodies: [
		(name: "mill", at: (9, 5), spin: 45, bricks: [(kind: 90, shape: Box(6, 1))]),
		(name: "shuttle", at: (-15, 10), path: [(6, 0)], speed: 4, bricks: [(kind: 90)]),
		(name: "round", at: (-15, 0), path: [(4, 0), (4, 3)], loop: true, speed: 3, bricks: [(kind: 90)])]`)
	assert.Len(t, g.Frame().Rails, 1+3)
	g.RunFor(second)
	g.Press(frame.GiveUpBall)
	g.Press(frame.Pause)
	g.RunFor(second)
	g.Press(frame.Resume)
	g.RunFor(41*second - 2*frame.TickDuration)

	assert.InDelta(t, geom.Radians(45*42), g.Body("mill").Angle, 0.01)
	assertNear(t, geom.V(9, 5), g.Body("mill").Position, 1e-6)
	assertNear(t, geom.V(-15, 10), g.Body("shuttle").Position, 0.05)
	assertNear(t, geom.V(-11, 2), g.Body("round").Position, 0.05)
	assert.InDelta(t, 0, g.Body("round").Angle, 1e-6)
}

func TestABallBouncesOffAMillAsOffAWallAndDoesNotPutItOutOfStep(t *testing.T) {
	g := table(t, `bodies: [(name: "mill", at: (0, 5), spin: 0.01, bricks: [(kind: 90, shape: Box(8, 1))])]`)

	strikeFrom(t, g, 3.5, 0)
	assertNear(t, geom.V(0, -20), g.Ball().Velocity, 0.05)

	g.RunFor(second / 2)
	assert.InDelta(t, 0, g.Body("mill").Angle, 0.001)
}

func TestAJamStallsAMotorWhichGoesOnOnceItIsCleared(t *testing.T) {
	g := start(t, gametest.Brick(20, 5, 10), gametest.Bricks(90, 4, 4, 4, 15),
		gametest.Bodies(`bodies: [(name: "a", at: (-7, 6.75), path: [(16, 0)], speed: 4, bricks: [(kind: 90)])]`))

	g.RunFor(4 * second)
	assertNear(t, geom.V(-1, 6.75), g.Body("a").Position, 0.1)
	strike(t, g, 5, 10)
	g.RunFor(second)

	assertNear(t, geom.V(3.4, 6.75), g.Body("a").Position, 0.2)
}

func TestAPusherCrushesNoBallIntoAWall(t *testing.T) {
	g := start(t, gametest.NoAssists(), gametest.Set("physics.ball.restitution", 0),
		gametest.Bodies(`bodies: [(name: "a", at: (15, 5), path: [(4, 0)], speed: 20, bricks: [(kind: 90, shape: Box(2, 6))])]`))
	g.AddBall(gametest.At(19, 5))

	g.RunFor(3 * second)

	assert.InDelta(t, 19.6, g.Ball().Position.X, 0.1)
	assert.InDelta(t, 18.2, g.Body("a").Position.X, 0.2)
}

func TestAHingeKeepsToItsLimitsAndASlideToItsLine(t *testing.T) {
	g := table(t, `bodies: [
		(name: "post", at: (-10, 8), angle: 50, bricks: [(kind: 90, shape: Circle(1))]),
		(name: "flap", at: (-8, 8), angle: 180, loose: true, drag: 0, pull: (0, -10), bricks: [(kind: 90, shape: Box(4, 0.5))]),
		(name: "bead", at: (5, 8), loose: true, drag: 0, pull: (0, -10), bricks: [(kind: 90)])],
		joints: [Hinge(a: "flap", b: "post", at: (-10, 8), limits: (-30, 10)), Slide(a: "bead", from: (3, 10), to: (10, 3))]`)

	g.RunFor(5 * second)

	assert.InDelta(t, geom.Radians(150), g.Body("flap").Angle, 0.01)
	assertNear(t, geom.V(10, 3), g.Body("bead").Position, 0.01)
}

func TestARopeGoesSlackWhereARodDoesNot(t *testing.T) {
	for joint, want := range map[string]float64{"Rope": 6, "Rod": 4} {
		g := table(t, `bodies: [(name: "a", at: (0, 4), loose: true, bricks: [(kind: 90)])], joints: [%s(a: "a", at: (0, 10))]`, joint)
		g.Fling("a", 0, math.Sqrt(2*8*2), 0)

		g.RunFor(second)

		assert.InDelta(t, want, g.Body("a").Position.Y, 0.05)
	}
}

func TestAJointSnapsAboveItsForce(t *testing.T) {
	for _, joint := range []string{"Rope", "Rod", "Hinge"} {
		for breaks, snaps := range map[int]int{190: 1, 210: 0} {
			g := table(t, `bodies: [(name: "a", at: (8, 4), loose: true, mass: 20, drag: 0, pull: (0, -10), bricks: [(kind: 90)])],
				joints: [%s(a: "a", at: (8, 10), breaks: %d)]`, joint, breaks)

			g.RunFor(3 * second)

			assert.Len(t, g.Events(frame.JointSnapped), snaps, joint)
			assert.Len(t, g.Frame().Bodies, 1-snaps, joint)
		}
	}
}

func TestWhatABodyHeldUpFallsWhenItGoesAndCostsNothingDownTheDrain(t *testing.T) {
	g := table(t, `bodies: [(name: "peg", at: (8, 10), bricks: [(kind: 20, shape: Box(6, 1))]),
		(name: "bob", at: (8, 4), loose: true, drag: 0, pull: (0, -10), bricks: [(kind: 12)])], joints: [Rope(a: "bob", b: "peg")]`)
	park(g)
	g.RunFor(2 * second)
	require.True(t, g.Body("bob").Asleep)
	bob := g.Body("bob").ID

	strikeFrom(t, g, 10.5, 8)
	assert.Empty(t, g.Frame().Joints)

	assert.Equal(t, bob, g.RunUntil(frame.BodyDrained).ID)
	assert.Equal(t, []int{25, 3, 1}, []int{g.Frame().Score, g.Frame().Lives, g.Frame().BricksLeft})
}

func TestALooseBodyCutInTwoBecomesTwoThatGoOnAsTheyMoved(t *testing.T) {
	g := table(t, `bodies: [(name: "bar", at: (0, 5), loose: true, drag: 0, mass: 400, bricks: [
		(kind: 90, at: (-2, 0)), (kind: 20), (kind: 90, at: (2, 0)), (kind: 90, at: (4, 0))])],
		joints: [Rope(a: "bar", at: (0, 12), length: 20), Hinge(a: "bar", at: (-2, 5))]`)
	before := g.Frame()
	g.Fling("bar", 0, 0.2, 0.1)

	strikeFrom(t, g, 0, 3)

	f := g.Frame()
	require.Len(t, f.Bodies, 2)
	left, right := f.Bodies[0], f.Bodies[1]
	assert.Equal(t, []string{"", "bar"}, []string{left.Name, right.Name})
	assert.InDelta(t, 100, left.Mass, 1e-9)
	assert.InDelta(t, 200, right.Mass, 1e-9)
	assertNear(t, geom.V(-2, 5), left.Position, 0.01)
	assertNear(t, geom.V(3, 5), right.Position, 0.1)
	assert.InDelta(t, 5*right.Spin, right.Velocity.Y, 0.01)
	assert.Equal(t, left.ID, f.Joints[1].A)
	assert.Equal(t, before.BodyBricks[3].ID, f.BodyBricks[2].ID)
	g.RunFor(second)
	assertNear(t, geom.V(-2, 5), g.Frame().Bodies[0].Position, 0.01)
}

func TestOnlyALooseBodyThatIsCutThroughSplits(t *testing.T) {
	const row = `(kind: 90, at: (-3, 0)), (kind: 20), (kind: 90, at: (3, 0))`
	for body, want := range map[string]int{
		`loose: true, bricks: [` + row + `]`:                                                2,
		`spin: 1, bricks: [` + row + `]`:                                                    1,
		`loose: true, bricks: [(kind: 20), (kind: 90, at: (3, 0)), (kind: 90, at: (7, 0))]`: 1,
		`loose: true, bricks: [` + row + `, (kind: 90, at: (0, 1.2), shape: Box(8, 0.9))]`:  1,
	} {
		g := table(t, `bodies: [(at: (0, 5), %s)]`, body)

		strikeFrom(t, g, 0, 2)

		assert.Len(t, g.Frame().Bodies, want, body)
	}
}

func TestAHardKnockDealsABlowToBoth(t *testing.T) {
	for speed, want := range map[float64][]levels.Brick{4.9: {12, 13}, 5.1: {11, 12}} {
		g := start(t, gametest.Brick(13, 5, 10), gametest.Bodies(`bodies: [(name: "a", at: (-3, 6.75), loose: true, drag: 0, bricks: [(kind: 12)])]`))
		g.Fling("a", speed, 0, 0)

		g.RunFor(second)

		assert.Equal(t, want, append(kinds(g.Frame()), g.BrickAt(5, 10)))
		assert.Equal(t, 100*len(g.Events(frame.BodyKnocked)), g.Frame().Score)
	}
}

// A row of three, and a pocket beyond it. The lowest is within reach of the paddle.
const row = `pockets: [(at: (0, 6), radius: 1)], bodies: [
	(name: "a", at: (0, -8), loose: true, mass: 1, drag: 0, bricks: [(kind: 90, shape: Circle(1), restitution: 1)]),
	(name: "b", at: (0, -3), loose: true, mass: 1, drag: 0, bricks: [(kind: 12, shape: Circle(1), restitution: 1)]),
	(name: "c", at: (0, 2), loose: true, mass: 1, drag: 0, bricks: [(kind: 12, shape: Circle(1), restitution: 1)])]`

func TestAChainOfKnocksIntoAPocketPaysByWhatBeganIt(t *testing.T) {
	const knocks, pot = 3 * 50, 50
	for want, begin := range map[int]func(*gametest.Game){
		knocks + 2*pot: func(g *gametest.Game) { g.AddBall(gametest.At(0, -10), gametest.Moving(0, 12)) },
		knocks + pot:   func(g *gametest.Game) { g.Fling("a", 0, 12, 0) },
		0:              func(g *gametest.Game) { g.MovePaddle(0, 4, second/3) },
	} {
		g := table(t, row)
		c := g.Body("c").ID
		begin(g)

		potted := g.RunUntil(frame.BodyPotted)

		assert.Equal(t, c, potted.ID)
		assert.Equal(t, want, g.Frame().Score)
		assert.Len(t, g.Frame().Bodies, 2)
		assert.Equal(t, 2, g.Frame().BricksLeft)
	}
}

func TestAFastBodyDoesNotSkipASmallPocket(t *testing.T) {
	for x, potted := range map[float64]int{0.15: 1, 0.25: 0} {
		g := table(t, `pockets: [(at: (%v, 5.25), radius: 0.2)], bodies: [(name: "a", at: (0, 0), loose: true, drag: 0, bricks: [(kind: 90)])]`, x)
		g.Fling("a", 0, 60, 0)

		g.RunFor(second / 6)

		assert.Len(t, g.Events(frame.BodyPotted), potted)
	}
}

func TestBallsRollOverPocketsAndMotorsPassThem(t *testing.T) {
	g := table(t, `pockets: [(at: (0, 5), radius: 2)], bodies: [(at: (0, 5), spin: 10, bricks: [(kind: 20, at: (5, 0))])]`)
	g.AddBall(gametest.At(0, 0), gametest.Moving(0, 20))

	g.RunUntil(frame.WallHit)

	assert.Len(t, g.Frame().Bodies, 1)
}

func TestBodiesEarnNothingOnceTheGameIsLost(t *testing.T) {
	g := start(t, gametest.Lives(1), gametest.Bodies(row))
	g.Press(frame.GiveUpBall)
	g.Fling("a", 0, 12, 0)

	g.RunUntil(frame.BodyPotted)

	assert.Zero(t, g.Frame().Score)
}

const spikesComing = `bodies: [(at: (8, -12.75), path: [(-10, 0)], bricks: [(kind: 91)])]`

func TestADeadlyBrickThatMovesKillsAtATouch(t *testing.T) {
	g := table(t, spikesComing)
	g.Press(frame.Serve)

	assert.Equal(t, frame.DeadlyBrick, g.RunUntil(frame.LifeLost).Cause)
}

func TestADeadlyBrickThatMovesSparesAPlayerWhoHasNotServed(t *testing.T) {
	g := table(t, spikesComing)
	g.RunFor(10 * time.Second)

	assert.Equal(t, frame.Serving, g.Frame().Phase)
	assert.Empty(t, g.Events(frame.LifeLost))
}

func TestANewLevelAndTheCheatLeaveNothingOfTheOldBodies(t *testing.T) {
	g := start(t, gametest.Cheat(), gametest.Bodies(row+`, joints: [Rod(a: "a", b: "b")]`), gametest.NextLevel(), gametest.Brick(20, 0, 0))

	g.Press(frame.RemoveBricks)
	assert.Equal(t, []levels.Brick{90}, kinds(g.Frame()))
	assert.Empty(t, g.Frame().Joints)

	g.RunUntil(frame.LevelStarted)
	f := g.Frame()
	assert.Equal(t, "0 0 0 1", fmt.Sprint(len(f.Bodies), len(f.BodyBricks), len(f.Pockets), f.BricksLeft))
}

func TestSavingTheLevelPutsItsBodiesUpAgain(t *testing.T) {
	g := table(t, row)
	g.Fling("a", 5, 0, 0)
	g.RunFor(second)
	edited := levels.Level{Bodies: []levels.Body{{Name: "new", Loose: true, Bricks: []levels.BodyBrick{{Kind: 20}}}}}

	require.NoError(t, g.Game().Apply(frame.Change{Level: &edited}))
	edited.Bodies = []levels.Body{{Angle: math.NaN(), Bricks: []levels.BodyBrick{{Kind: 20}}}}
	require.ErrorContains(t, g.Game().Apply(frame.Change{Level: &edited}), "angle")
	g.Step(frame.Input{})

	assert.Equal(t, []frame.Body{g.Body("new")}, g.Frame().Bodies)
}
