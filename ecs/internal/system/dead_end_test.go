package system_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

// marker is where the ball waits without one of its own.
var marker = geom.V(0, -9.75)

func TestTheHeldBallGivesWayToABodyAndRollsBack(t *testing.T) {
	g := table(t, `bodies: [(name: "a", at: (-6, -9.5), path: [(12, 0)], speed: 6, bricks: [(kind: 90, shape: Circle(1))])]`)

	for range 2 * frame.TicksPerSecond {
		g.Step(frame.Input{})
		require.GreaterOrEqual(t, g.Ball().Position.Dist(g.Body("a").Position), 1.4)
	}

	assert.True(t, g.Ball().Held)
	assertNear(t, marker, g.Ball().Position, 1e-9)
}

func TestNoBodyWallsInTheServe(t *testing.T) {
	const ring = `bodies: [(name: "ring", at: (0, -9.75), loose: true, mass: 1000, bricks: [(kind: 90, shape: Arc(radius: 1.8, from: 0, to: 360, thickness: 0.5))])]`

	assert.Greater(t, start(t, gametest.Bodies(ring)).Ball().Position.Dist(marker), 2.4)

	gate := start(t, gametest.Bodies(ring+`, joints: [Hinge(a: "ring")]`))
	assert.Equal(t, marker, gate.Ball().Position, "what hangs on a joint may open")
	gate.Press(frame.Serve)
	gate.RunUntil(frame.BallReturned)
	assert.Greater(t, gate.Ball().Position.Dist(marker), 2.4)
}

func TestABallIsSqueezedOutFromUnderAnyWeight(t *testing.T) {
	g := start(t, gametest.NoAssists(), gametest.Set("physics.ball.restitution", 0), gametest.Bodies(
		`bodies: [(name: "a", at: (-10, 5), loose: true, mass: 1000, drag: 0, pull: (100, 0), bricks: [(kind: 90, shape: Box(2, 6), restitution: 0)])]`))
	g.AddBall(gametest.At(19.5, 5))

	for range frame.TicksPerSecond {
		g.Step(frame.Input{})
		inside, _ := levels.Box(2, 6).Distance(g.Ball().Position.Sub(g.Body("a").Position).Rotate(-g.Body("a").Angle))
		require.Positive(t, inside)
		require.Less(t, g.Ball().Position.X, 20.0)
	}

	assert.NotEmpty(t, g.Events(frame.BallNudged))
}

func TestThePaddlePushesAMotorBack(t *testing.T) {
	g := table(t, `bodies: [(name: "a", at: (0, -7), path: [(0, -7)], bricks: [(kind: 90, shape: Box(10, 1))])]`)
	g.RunFor(2 * second)
	require.InDelta(t, paddleY, g.Frame().Paddle.Position.Y, 0.05)

	g.MovePaddle(0, 4, second/2)

	assert.Greater(t, g.Frame().Paddle.Position.Y, paddleY+3)
}

func TestAPaddleThatABodyPinsIsFreed(t *testing.T) {
	g := start(t, gametest.Gravity(100), gametest.Bodies(`bodies: [(name: "a", at: (0, -11.9), loose: true, mass: 1000, drag: 0, pull: (0, -100),
		bricks: [(kind: 90, shape: Box(39.9, 1))])], joints: [Slide(a: "a", from: (0, 0), to: (0, -14.5))]`))

	for range 2 * frame.TicksPerSecond {
		g.Step(frame.Input{Move: geom.V(0, 0.05)})
	}

	assert.NotEmpty(t, g.Events(frame.PaddleFreed))
	assert.Greater(t, g.Frame().Paddle.Position.Y, g.Body("a").Position.Y)
}

func TestBricksThatBodiesKeepOutOfReachAreGivenUpAfterHalfAMinute(t *testing.T) {
	cage := func(kind levels.Brick, opening int) *gametest.Game {
		g := gametest.New(t, patient(), gametest.Bodies(fmt.Sprintf(`bodies: [(at: (0, 5), loose: true, bricks: [(kind: %d, shape: Circle(0.5))]),
			(at: (0, 5), bricks: [(kind: 90, shape: Arc(radius: 3, from: %d, to: 360, thickness: 0.5))])]`, kind, opening)))
		park(g)
		return g
	}
	const wafer = 57
	for _, g := range []*gametest.Game{cage(20, 10), cage(wafer, 0)} {
		g.RunUntil(frame.LevelCleared)

		assert.InDelta(t, 30, g.Frame().Seconds(), 1)
		assert.Zero(t, g.Frame().Score)
	}
	for _, g := range []*gametest.Game{cage(20, 30), cage(wafer, 180)} {
		g.RunFor(40 * second)

		assert.Equal(t, 1, g.Frame().BricksLeft)
	}
}
