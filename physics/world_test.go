package physics_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/physics"
	"carom/physics/geom"
)

const tick = 1.0 / 120

var (
	cell        = geom.V(2, 1.5)
	ballShape   = physics.Shape{Kind: physics.Ball, Radius: 0.4}
	brickShape  = physics.Shape{Kind: physics.Brick, Size: cell}
	paddleShape = physics.Shape{Kind: physics.Paddle, Radius: 0.3, Size: geom.V(3.6, 0)}
	perfect     = configs.Surface{Restitution: 1}
)

// newWorld returns a world in which everything is of one material, and nothing is damped.
func newWorld(surface configs.Surface) *physics.World {
	return physics.NewWorld(configs.Physics{
		Ball: configs.Ball{Surface: surface}, Paddle: configs.Paddle{Surface: surface}, Brick: surface, Wall: surface,
	})
}

func at(x, y float64) physics.State { return physics.State{Position: geom.V(x, y)} }

func run(w *physics.World, ticks int) (began []physics.Contact) {
	for range ticks {
		w.Step(tick)
		for _, contact := range w.Contacts() {
			if contact.Began {
				began = append(began, contact)
			}
		}
	}
	return began
}

func TestAFlushRowOfBricksBouncesLikeOneWall(t *testing.T) {
	w := newWorld(perfect)
	for x := -20.0; x <= 20; x += 2 {
		w.Add(brickShape, at(x, 0))
	}
	dice := rand.New(rand.NewPCG(1, 1))
	for range 1000 {
		velocity := geom.Heading(geom.Radians(15 + 150*dice.Float64())).Scale(40)
		ball := w.Add(ballShape, physics.State{Position: geom.V(2*dice.Float64(), -1.5), Velocity: velocity})
		run(w, 8)
		require.InDelta(t, 0, w.State(ball).Velocity.Dist(geom.V(velocity.X, -velocity.Y)), 1e-9)
		w.Remove(ball)
	}
}

func TestACornerBouncesAgainOnceItsNeighbourHasGone(t *testing.T) {
	w := newWorld(perfect)
	w.Add(brickShape, at(0, 0))
	w.Remove(w.Add(brickShape, at(2, 0)))
	ball := w.Add(ballShape, physics.State{Position: geom.V(1.2, -2), Velocity: geom.V(0, 20)})

	run(w, 20)

	assert.Greater(t, w.State(ball).Velocity.X, 10.0)
}

func TestAContactIsReportedOnceWithItsNormalAndSpeed(t *testing.T) {
	w := newWorld(perfect)
	brick := w.Add(brickShape, at(0, 0))
	ball := w.Add(ballShape, physics.State{Position: geom.V(0, -3), Velocity: geom.V(1, 20)})

	contacts := run(w, 60)

	require.Len(t, contacts, 1)
	assert.Equal(t, []physics.Handle{ball, brick}, []physics.Handle{contacts[0].A, contacts[0].B})
	assert.InDelta(t, -1, contacts[0].Normal.Y, 1e-9)
	assert.InDelta(t, -0.75, contacts[0].Point.Y, 0.02)
	assert.InDelta(t, 20, contacts[0].Speed, 1e-9)
}

func TestThePaddleGivesAFullReboundAlongItsLength(t *testing.T) {
	for _, x := range []float64{0, 0.7, 1.4} {
		w := newWorld(perfect)
		w.Add(paddleShape, at(0, 0))
		ball := w.Add(ballShape, physics.State{Position: geom.V(x, 2), Velocity: geom.V(0, -40)})

		run(w, 20)

		assert.InDelta(t, 40, w.State(ball).Velocity.Y, 0.1)
	}
}

func TestThePaddleCrossesTheFieldInAFifthOfASecondAndStops(t *testing.T) {
	w := newWorld(perfect)
	paddle := w.Add(paddleShape, at(-18, 0))
	w.Aim(paddle, geom.V(18, 0), 0.5)

	run(w, 24)

	assert.InDelta(t, 18, w.State(paddle).Position.X, 0.01)
	assert.InDelta(t, 0.5, w.State(paddle).Angle, 0.01)
}

func TestABrickCornerStopsATiltedPaddleOfAnyLength(t *testing.T) {
	for _, length := range []float64{2.52, 3.6, 5.4} {
		for _, angle := range []float64{-0.7, -0.3, 0.3, 0.7} {
			w := newWorld(perfect)
			w.Add(brickShape, at(0, 0))
			normal := geom.Heading(angle).Perp()
			corner := geom.V(math.Copysign(1, angle), -0.75)
			paddle := w.Add(paddleShape, physics.State{Position: corner.Sub(normal.Scale(3)), Angle: angle})
			w.Resize(paddle, physics.Shape{Kind: physics.Paddle, Radius: 0.3, Size: geom.V(length, 0)})
			w.Aim(paddle, corner.Add(normal.Scale(5)), angle)

			run(w, 60)

			assert.InDelta(t, 0.3, corner.Sub(w.State(paddle).Position).Dot(normal), 0.03)
		}
	}
}

func TestABouncerSensesThePaddleWithoutPushingIt(t *testing.T) {
	w := newWorld(perfect)
	paddle := w.Add(paddleShape, at(0, 0))
	bouncer := w.Add(physics.Shape{Kind: physics.Bouncer, Radius: 0.5}, physics.State{Position: geom.V(0, 2), Velocity: geom.V(0, -8)})

	contacts := run(w, 60)

	require.Len(t, contacts, 1)
	assert.False(t, contacts[0].Solid)
	assert.Equal(t, physics.State{}, w.State(paddle))
	assert.InDelta(t, -2, w.State(bouncer).Position.Y, 1e-6)
}

func TestValuesThatAreNotFiniteAreIgnored(t *testing.T) {
	w := newWorld(perfect)
	paddle, ball := w.Add(paddleShape, at(0, 0)), w.Add(ballShape, at(0, 5))
	for _, bad := range []float64{math.NaN(), math.Inf(1)} {
		w.Aim(paddle, geom.V(bad, 0), 0)
		w.Aim(paddle, geom.V(1, 0), bad)
		w.SetVelocity(ball, geom.V(bad, 0), 0)
		w.SetDrive(ball, physics.Drive{Pull: geom.V(0, bad), MaxSpeed: 10})
		w.Teleport(ball, geom.V(bad, 0))
		w.Resize(ball, physics.Shape{Kind: physics.Ball, Radius: bad})
		assert.Zero(t, w.Add(ballShape, at(bad, 0)))
	}

	run(w, 10)

	assert.Equal(t, at(0, 0), w.State(paddle))
	assert.Equal(t, at(0, 5), w.State(ball))
}

func TestAStaleHandleDoesNotReachTheBodyInItsSlot(t *testing.T) {
	w := newWorld(perfect)
	old := w.Add(ballShape, at(0, 0))
	w.Remove(old)
	fresh := w.Add(ballShape, at(3, 0))
	require.Equal(t, old.Index(), fresh.Index())

	w.Teleport(old, geom.V(9, 9))
	w.Remove(old)

	assert.Equal(t, 1, w.Len())
	assert.Equal(t, at(3, 0), w.State(fresh))
}

func TestQueriesFindGrazesAndRespectKinds(t *testing.T) {
	w := newWorld(perfect)
	brick, ball := w.Add(brickShape, at(0, 0)), w.Add(ballShape, at(1.3, -3))

	first, _ := w.Sweep(geom.V(1.3, -9), geom.V(1.3, 9), 0.4, physics.Brick)
	assert.Equal(t, brick, first)
	first, _ = w.Sweep(geom.V(1.3, -9), geom.V(1.3, 9), 0.4, physics.Brick|physics.Ball)
	assert.Equal(t, ball, first)
	_, found := w.Sweep(geom.V(1.5, -9), geom.V(1.5, 9), 0.4, physics.Brick)
	assert.False(t, found)

	assert.True(t, w.Overlaps(paddleShape, at(2.7, 0), physics.Brick, physics.Handle{}))
	assert.False(t, w.Overlaps(paddleShape, at(2.9, 0), physics.Brick, physics.Handle{}))
	assert.True(t, w.Overlaps(brickShape, at(1, -3), physics.Ball, physics.Handle{}))
	assert.False(t, w.Overlaps(ballShape, at(1.3, -3), physics.Ball, ball))
}
