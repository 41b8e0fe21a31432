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

const (
	second = time.Second
	// paddleY is where the paddle starts without a marker.
	paddleY = -12.75
)

// start begins a game with a brick in the top left corner, out of the way, that keeps the level from ending.
func start(t *testing.T, options ...gametest.Option) *gametest.Game {
	t.Helper()
	return gametest.New(t, append([]gametest.Option{gametest.Brick(20, 0, 0)}, options...)...)
}

// slick takes away the ball's friction, so that a bounce is a pure reflection.
func slick() gametest.Option { return gametest.Set("physics.ball.friction", 0) }

// straight turns off steering, so that a ball can bounce up and down on the paddle's centre for ever.
func straight() gametest.Option { return gametest.Set("physics.assist.steer", 0) }

// hit plays up to the tick in which a ball, going straight up, strikes a brick in cell (5, 10), at (1, 6.75).
func hit(t *testing.T, kind levels.Brick, options ...gametest.Option) *gametest.Game {
	t.Helper()
	g := start(t, append(options, gametest.Brick(kind, 5, 10))...)
	strike(t, g, 5, 10)
	return g
}

// strike adds a ball under a cell, and plays up to the tick in which it strikes the brick there.
func strike(t *testing.T, g *gametest.Game, row, column int) {
	t.Helper()
	g.AddBall(gametest.Under(row, column))
	runToBlow(t, g)
}

func runToBlow(t *testing.T, g *gametest.Game) {
	t.Helper()
	for range frame.TicksPerSecond {
		g.Step(frame.Input{})
		for _, event := range g.Frame().Events {
			if event.Kind == frame.BrickHit || event.Kind == frame.BrickDestroyed {
				return
			}
		}
	}
	require.Fail(t, "no brick was struck in a second")
}

// park adds a ball at rest out of the way, so that losing others costs no life. It needs a level without gravity.
func park(g *gametest.Game) { g.AddBall(gametest.At(-17, 0)) }

// patient turns off the rescue, which would move a parked ball.
func patient() gametest.Option { return gametest.Set("physics.assist.rescue_seconds", 0) }

// drain loses the only ball.
func drain(g *gametest.Game) {
	g.AddBall(gametest.At(15, -14), gametest.Moving(0, -20))
	g.RunUntil(frame.LifeLost)
}

// lean returns the degrees by which a velocity leans to the right of straight up.
func lean(v geom.Vec) float64 { return math.Atan2(v.X, v.Y) * 180 / math.Pi }

// dropOnPaddle returns a ball just after it has fallen on the paddle, x from its centre.
func dropOnPaddle(g *gametest.Game, x float64, options ...gametest.BallOption) frame.Ball {
	g.AddBall(append([]gametest.BallOption{gametest.At(x, paddleY+2), gametest.Moving(0, -16)}, options...)...)
	g.RunUntil(frame.PaddleHit)
	return g.Ball()
}

func assertNear(t *testing.T, want, got geom.Vec, within float64) {
	t.Helper()
	assert.LessOrEqual(t, want.Dist(got), within, "wanted %v, got %v", want, got)
}
