package flight_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/ecs/pilot/internal/flight"
	"carom/levels"
	"carom/physics/geom"
)

// These tests hold the pilot's picture of the physics against the real game, so that neither changes alone.

func start(t *testing.T, options ...gametest.Option) *gametest.Game {
	return gametest.New(t, append(options, gametest.Brick(levels.Plain, 0, 0))...)
}

func see(g *gametest.Game) *flight.World {
	world := flight.NewWorld(configs.Physics{})
	world.See(g.Frame())
	return &world
}

func body(fields string) gametest.Option { return gametest.Bodies("bodies: [(" + fields + ")]") }

func foresee(g *gametest.Game, seconds float64) *flight.Path {
	var path flight.Path
	see(g).Fly(flight.BallOf(g.Ball()), seconds, &path)
	return &path
}

func TestAFlightIsForeseenToWithinTheBallsWidth(t *testing.T) {
	for name, c := range map[string]struct {
		board    gametest.Option
		velocity geom.Vec
	}{
		"off two walls":   {gametest.Gravity(0), geom.V(12, 11)},
		"too flat":        {gametest.Gravity(0), geom.V(16, 1)},
		"too fast":        {gametest.Gravity(0), geom.V(30, 12)},
		"under gravity":   {gametest.Gravity(10), geom.V(12, 14)},
		"past a magnet":   {gametest.Brick(levels.Magnet, 5, 11), geom.V(9, 13)},
		"off a row":       {gametest.Bricks(levels.Plain, 3, 0, 3, 19), geom.V(9, 13)},
		"off a corner":    {gametest.Brick(levels.Solid, 5, 13), geom.V(0, 16)},
		"kicked":          {gametest.Bricks(44, 1, 0, 1, 19), geom.V(5, 15)},
		"turning gravity": {gametest.Bricks(22, 2, 0, 2, 19), geom.V(5, 15)},
		"off a slope":     {body(`at: (5, 5), angle: 30, bricks: [(kind: 90, shape: Box(8, 1))]`), geom.V(0, 16)},
		"off a bumper":    {body(`at: (5.3, 8), bricks: [(kind: 90, shape: Circle(2), restitution: 1.4)]`), geom.V(0, 16)},
		"round a curve":   {body(`at: (-2, 2), bricks: [(kind: 90, shape: Arc(9, 0, 120, 1), friction: 0)]`), geom.V(0, 16)},
		"off a sail":      {body(`at: (1, 8), spin: -20, bricks: [(kind: 90, shape: Box(13, 1))]`), geom.V(0, 16)},
		"off a pusher":    {body(`at: (5, 10), path: [(0, -8)], speed: 4, bricks: [(kind: 90, shape: Box(8, 1))]`), geom.V(0, 16)},
		"off a puck":      {body(`at: (5.65, 5), loose: true, bricks: [(kind: 90, shape: Circle(1))]`), geom.V(0, 30)},
		"kicked askew":    {body(`at: (5, 9), angle: 20, bricks: [(kind: 92, shape: Box(8, 1))]`), geom.V(0, 16)},
		"its own physics": {gametest.Bodies(`physics: {"ball.linear_damping": 1, "assist.min_speed": 0}`), geom.V(12, 11)},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, c.board)
			g.AddBall(gametest.At(5.65, -4), gametest.Moving(c.velocity.X, c.velocity.Y))
			g.RunFor(100 * time.Millisecond) // for motors to get up to speed
			path := foresee(g, 1.5)

			g.RunFor(1500 * time.Millisecond)

			assert.Less(t, path.At(1.5).Dist(g.Ball().Position), 2*frame.BallRadius)
		})
	}
}

func TestSpinSizesAndPickupsAreForeseen(t *testing.T) {
	puck := body(`at: (9.5, 3), loose: true, bricks: [(kind: 90, shape: Circle(1))]`)
	for name, c := range map[string]struct {
		board  []gametest.Option
		spin   float64
		pickup levels.Pickup
	}{
		"curving left":        {spin: 20},
		"curving into a wall": {spin: -20},
		"a small ball grows":  {board: []gametest.Option{gametest.Set("physics.ball.radius", 0.3), gametest.Bricks(35, 6, 0, 6, 19)}},
		"a massive ball":      {board: []gametest.Option{gametest.Set("physics.ball.mass", 10), puck}},
		"ploughing":           {board: []gametest.Option{gametest.Bricks(levels.Plain, 6, 0, 7, 19)}, pickup: levels.HeavyBall},
		"heavy on a puck":     {board: []gametest.Option{puck}, pickup: levels.HeavyBall},
		"drawn in":            {board: []gametest.Option{gametest.Bricks(levels.Solid, 8, 0, 8, 19)}, pickup: levels.Tractor},
		"in overdrive":        {pickup: levels.Overdrive},
		"in a landslide":      {pickup: levels.Landslide},
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, append([]gametest.Option{gametest.Preset("tour"), gametest.Set("rules.ending.help_share", 0)}, c.board...)...)
			g.AddBall(gametest.At(5.65, -4), gametest.Moving(9, 13), gametest.Spinning(c.spin))
			if c.pickup != 0 {
				g.Catch(c.pickup)
			}
			g.RunFor(50 * time.Millisecond)
			path := foresee(g, 1.2)

			g.RunFor(1200 * time.Millisecond)

			assert.Less(t, path.At(1.2).Dist(g.Ball().Position), 2*frame.BallRadius)
			assert.InDelta(t, g.Ball().Radius, path.Last().Radius, 1e-9)
		})
	}
}

func TestAFlightEndsWhereItsOutcomeIsKnownOrCannotBe(t *testing.T) {
	for brick, end := range map[levels.Brick]flight.End{
		levels.Plain: flight.Drained, levels.LevelDown: flight.SentBack, levels.LevelUp: flight.Won, levels.Teleport: flight.Diced,
	} {
		g := start(t, gametest.Brick(brick, 10, 3))
		g.AddBall(gametest.Under(10, 3))
		path := foresee(g, 3)
		assert.Equal(t, end, path.End, "brick %d", brick)
		assert.Len(t, path.Hits, 1, "brick %d", brick)
	}
}

func TestAStrokeSendsTheBallWhereForeseen(t *testing.T) {
	for _, gravity := range []float64{0, 10} {
		for _, stroke := range []flight.Stroke{{}, {Share: 0.7}, {Share: -0.4}, {Tilt: 0.4}, {Share: 0.5, Tilt: -0.3}} {
			g := start(t, gametest.Gravity(gravity))
			g.AddBall(gametest.At(3, 8), gametest.Moving(-4, -15))
			g.Step(frame.Input{})
			landing, falls := foresee(g, 2).FallThrough(-8, 0, 2)
			require.True(t, falls)
			want := see(g).Strike(landing.Ball, stroke).Velocity

			g.Step(frame.Input{Move: stroke.Spot(landing.Ball, frame.PaddleLength).Sub(g.Frame().Paddle.Hand), Tilt: stroke.Tilt})
			g.RunUntil(frame.PaddleHit)

			assert.InDelta(t, want.Angle(), g.Ball().Velocity.Angle(), geom.Radians(2), "%+v under gravity %v", stroke, gravity)
			assert.InEpsilon(t, want.Len(), g.Ball().Velocity.Len(), 0.03, "%+v under gravity %v", stroke, gravity)
		}
	}
}

func TestTheSlopeStillPullsAfterAGravityBrick(t *testing.T) {
	g := start(t, gametest.Set("physics.world.downhill", 4), gametest.Brick(21, 2, 10))
	g.AddBall(gametest.Under(2, 10))
	path := foresee(g, 1)

	g.RunFor(time.Second)

	assert.Less(t, path.At(1).Dist(g.Ball().Position), 2*frame.BallRadius)
}
