package system_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/physics/geom"
)

// With the assists off, each key of physics.toml obeys a law of physics.

func pure(t *testing.T, settings map[string]float64, options ...gametest.Option) *gametest.Game {
	t.Helper()
	options = append(options, gametest.NoAssists(), gametest.Set("physics.ball.angular_damping", 0))
	for key, value := range settings {
		options = append(options, gametest.Set("physics."+key, value))
	}
	return start(t, options...)
}

// surfaces gives, for each table of physics.toml, a place 1 u from one such surface, and the way to it.
var surfaces = map[string]struct {
	from  geom.Vec
	rise  float64
	event frame.EventKind
}{
	"wall":   {geom.V(10, 14), 1, frame.WallHit},
	"brick":  {geom.V(1, 5), 1, frame.BrickHit},
	"paddle": {geom.V(0, paddleY+1.3), -1, frame.PaddleHit},
}

// bounceOff sends a ball at a surface at 20 u/s, and sideways at vx.
func bounceOff(t *testing.T, table string, vx float64, settings map[string]float64) frame.Ball {
	t.Helper()
	surface := surfaces[table]
	g := pure(t, settings, gametest.Brick(90, 5, 10))
	g.AddBall(gametest.At(surface.from.X-0.03*vx, surface.from.Y), gametest.Moving(vx, 20*surface.rise))
	g.RunUntil(surface.event)
	return g.Ball()
}

func TestTheReboundRatioIsTheProductOfTheRestitutions(t *testing.T) {
	for table := range surfaces {
		for _, pair := range [][2]float64{{1, 1}, {0.5, 1}, {1, 0.5}, {0.8, 0.5}, {1.2, 1.5}, {0, 2}} {
			ball := bounceOff(t, table, 0, map[string]float64{"ball.restitution": pair[0], table + ".restitution": pair[1]})

			assert.InDelta(t, pair[0]*pair[1], ball.Velocity.Len()/20, 0.01, "%s %v", table, pair)
		}
	}
}

func TestFrictionTradesSidewaysSpeedForSpin(t *testing.T) {
	// A sliding ball loses friction times its change of normal speed, 40 u/s, until it rolls at two thirds of its speed.
	for table := range surfaces {
		for pair, lost := range map[[2]float64]float64{{0, 2}: 0, {2, 0}: 0, {0.5, 0.1}: 2, {0.1, 0.5}: 2, {2, 2}: 4} {
			ball := bounceOff(t, table, 12, map[string]float64{"ball.friction": pair[0], table + ".friction": pair[1]})

			assert.InDelta(t, 12-lost, ball.Velocity.X, 0.2, "%s %v", table, pair)
			assert.InDelta(t, surfaces[table].rise*2*lost/ball.Radius, ball.Spin, 1, "%s %v", table, pair)
		}
	}
}

func TestDampingDecaysSpeedAndSpinExponentially(t *testing.T) {
	for _, rate := range []float64{0, 0.5, 3} {
		g := pure(t, map[string]float64{"ball.linear_damping": rate, "ball.angular_damping": 2 * rate})
		g.AddBall(gametest.Moving(10, 0), gametest.Spinning(30))

		g.RunFor(second)

		assert.InEpsilon(t, 10*math.Exp(-rate), g.Ball().Velocity.X, 0.01)
		assert.InEpsilon(t, 30*math.Exp(-2*rate), g.Ball().Spin, 0.01)
	}
}

func TestPaddleDampingMakesItTrailTheHand(t *testing.T) {
	g := pure(t, map[string]float64{"paddle.linear_damping": 10, "paddle.angular_damping": 5})

	g.Step(frame.Input{Move: geom.V(5, 0), Tilt: 0.5})
	g.RunFor(second/5 - frame.TickDuration)

	assert.InDelta(t, 5*(1-math.Exp(-1)), g.Frame().Paddle.Position.X, 0.05)
	assert.InDelta(t, 0.5*(1-math.Exp(-2)), g.Frame().Paddle.Angle, 0.01)
}

func TestFallTimeFollowsGravity(t *testing.T) {
	for _, scale := range []float64{0.5, 1, 4} {
		g := pure(t, map[string]float64{"world.gravity_scale": scale}, gametest.Gravity(10))
		g.AddBall(gametest.At(0, paddleY+0.7+15))

		g.RunUntil(frame.PaddleHit)

		assert.InDelta(t, math.Sqrt(2*15/(10*scale)), g.Frame().Seconds(), 0.01)
	}
}

func TestNoBallGoesFasterThanTheTopSpeed(t *testing.T) {
	g := pure(t, map[string]float64{"ball.max_speed": 25})
	g.AddBall(gametest.Moving(1000, 0))

	g.RunFor(second / 2)

	assert.InDelta(t, 12.5, g.Ball().Position.X, 0.1)
}

func TestAChangeOfConfigReachesBodiesAlreadyInPlay(t *testing.T) {
	g := pure(t, nil)
	g.AddBall(gametest.Moving(0, 20))
	changed := configs.Default().Physics
	changed.Assist, changed.Ball.Restitution, changed.Wall.Restitution = configs.Assist{}, 0.5, 0.5

	require.NoError(t, g.Game().Apply(frame.Change{Physics: &changed}))
	changed.Wall.Restitution = math.NaN()
	require.ErrorContains(t, g.Game().Apply(frame.Change{Physics: &changed}), "wall.restitution")
	g.RunUntil(frame.WallHit)

	assert.InDelta(t, -5, g.Ball().Velocity.Y, 0.01)
}
