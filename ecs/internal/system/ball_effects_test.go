package system_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

func TestSizeBricksResizeTheBallThatHit(t *testing.T) {
	for kind, radius := range map[levels.Brick]float64{33: 0.3, 35: 0.6} {
		g := hit(t, kind, gametest.Brick(34, 12, 10))
		g.Step(frame.Input{})
		assert.Equal(t, radius, g.Ball().Radius)

		runToBlow(t, g)
		assert.InDelta(t, -3+radius, g.Ball().Position.Y, 0.14, "it collides at its new size")
		g.Step(frame.Input{})
		assert.Equal(t, frame.BallRadius, g.Ball().Radius)
	}
}

func TestABallWaitsForRoomToGrow(t *testing.T) {
	g := start(t, gametest.Brick(35, 5, 10), gametest.Bricks(90, 4, 11, 9, 11), slick())
	g.AddBall(gametest.At(1.55, 4), gametest.Moving(0, 16))

	runToBlow(t, g)
	g.RunFor(second / 5)
	assert.Equal(t, frame.BallRadius, g.Ball().Radius, "it is still beside the solids")

	g.RunFor(second / 2)
	assert.Equal(t, 0.6, g.Ball().Radius)
	assert.InDelta(t, 1.55, g.Ball().Position.X, 1e-6)
}

func TestOneBallBrickLeavesOnlyTheBallThatHit(t *testing.T) {
	g := start(t, gametest.Brick(37, 5, 10))
	park(g)
	park(g)

	strike(t, g, 5, 10)

	assert.InDelta(t, 1, g.Ball().Position.X, 0.01)
	assert.Equal(t, 3, g.Frame().Lives)
}

func TestTwoBallBrickAddsAReversedBall(t *testing.T) {
	balls := hit(t, 38).Frame().Balls

	require.Len(t, balls, 2)
	assertNear(t, balls[0].Velocity.Scale(-1), balls[1].Velocity, 1e-9)
}

func TestThreeBallBrickAddsTwoInAY(t *testing.T) {
	g := hit(t, 39)
	g.RunFor(second / 2)

	var sideways []float64
	for _, ball := range g.Frame().Balls {
		assert.InDelta(t, 16, ball.Velocity.Len(), 0.1)
		sideways = append(sideways, math.Round(ball.Velocity.X))
	}
	assert.ElementsMatch(t, []float64{-8, 0, 8}, sideways)
}

func TestThereAreNeverMoreThan64Balls(t *testing.T) {
	g := start(t, gametest.Brick(39, 5, 10))
	for i := range 62 {
		g.AddBall(gametest.At(float64(i%31)-15, -4-float64(i/31)))
	}

	strike(t, g, 5, 10)

	assert.Len(t, g.Frame().Balls, 64)
}

func TestDirectionBricksTurnTheBallAndAddSpeed(t *testing.T) {
	const each = 14 / math.Sqrt2
	for kind, want := range map[levels.Brick]geom.Vec{
		43: {X: 3, Y: -30}, 44: {X: -17, Y: -16}, 45: {X: 17, Y: -16},
		46: {X: 3, Y: 30}, 47: {X: 3 + each, Y: 16 + each}, 48: {X: -3 - each, Y: 16 + each},
	} {
		g := start(t, gametest.Brick(kind, 5, 10), gametest.NoAssists(), slick())
		g.AddBall(gametest.Under(5, 10), gametest.Moving(3, 16))

		runToBlow(t, g)

		assertNear(t, want, g.Ball().Velocity, 1e-6)
	}
}

func TestBumpersPushOnlyFromTheirFaces(t *testing.T) {
	faces := map[rune]geom.Vec{'t': {Y: 1}, 'b': {Y: -1}, 'l': {X: -1}, 'r': {X: 1}}
	for kind, bumper := range map[levels.Brick]struct {
		faces string
		push  geom.Vec
	}{
		92: {"b", geom.V(0, -1)}, 93: {"tbl", geom.V(-1, 0)}, 94: {"tbr", geom.V(1, 0)},
		95: {"t", geom.V(0, 1)}, 96: {"tl", geom.V(-1, 1)}, 97: {"tr", geom.V(1, 1)},
	} {
		for name, out := range faces {
			g := start(t, gametest.Brick(kind, 5, 10), gametest.NoAssists())
			g.AddBall(gametest.At(1+2*out.X, 6.75+2*out.Y), gametest.Moving(-10*out.X, -10*out.Y))

			runToBlow(t, g)

			want := out.Scale(10)
			if strings.ContainsRune(bumper.faces, name) {
				want = want.Add(bumper.push.WithLen(14))
			}
			assertNear(t, want, g.Ball().Velocity, 1e-6)
		}
	}
}

func TestATeleportSendsTheBallToAnotherWhichBreaksInItsPlace(t *testing.T) {
	g := hit(t, 49, gametest.Brick(49, 2, 3))

	assert.Equal(t, levels.Teleport, g.BrickAt(5, 10))
	assert.Equal(t, levels.Empty, g.BrickAt(2, 3))
	assert.Equal(t, 150, g.Frame().Score)
	g.RunFor(second / 10)
	assertNear(t, geom.V(-13, 11.25-1.6), g.Ball().Position, 0.05)
}

func TestTheSlowBrickHalvesBallAndPaddleForTenSeconds(t *testing.T) {
	g := hit(t, 51, gametest.Brick(90, 12, 10), gametest.Set("physics.assist.speed_up", 0), patient())
	from := g.Ball().Position.Y

	g.MovePaddle(8, 0, second/2)
	assert.InDelta(t, 4, from-g.Ball().Position.Y, 0.1, "slower than the usual minimum")
	assert.InDelta(t, 4, g.Frame().Paddle.Position.X, 0.05)

	g.RunUntil(frame.EffectEnded)
	assert.InDelta(t, 10, g.Frame().Seconds(), 0.1)
	assert.InDelta(t, 16, g.Ball().Velocity.Len(), 0.1)
}

func TestTheScatterBrickSendsTheBallAnyWay(t *testing.T) {
	quadrants, speeds := map[[2]bool]bool{}, map[float64]bool{}
	for seed := range uint64(30) {
		v := hit(t, 52, gametest.Seed(seed)).Ball().Velocity
		quadrants[[2]bool{v.X > 0, v.Y > 0}], speeds[math.Round(v.Len())] = true, true
	}
	assert.Len(t, quadrants, 4)
	assert.Greater(t, len(speeds), 8)
}
