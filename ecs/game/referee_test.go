package game_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/game/gametest"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

// referee checks, frame by frame, what must never happen in any game.
type referee struct {
	game    *game.Game
	physics configs.Physics

	// stalled counts the ticks since the last sign that the game can go on.
	stalled int
	// last is the frame before.
	last frame.Frame
}

func (r *referee) watch(f *frame.Frame) error {
	err := errors.Join(r.paddle(f), r.progress(f), r.bodies(f))
	for _, ball := range f.Balls {
		err = errors.Join(err, r.ball(f, ball), r.passage(f, ball))
	}
	for _, hazard := range f.Hazards {
		if !within(hazard.Position, 2) || hazard.Kind == frame.Merkaba && inBrick(f, hazard.Position) {
			err = errors.Join(err, fmt.Errorf("a hazard is where it cannot be: %+v", hazard))
		}
	}
	if f.Tick%frame.TicksPerSecond == 0 {
		err = errors.Join(err, r.leaks(f))
	}
	r.last.CopyFrom(f)
	return err
}

// within is false for a point that is not finite.
func within(p geom.Vec, margin float64) bool {
	return math.Abs(p.X) <= levels.FieldWidth/2+margin && math.Abs(p.Y) <= levels.FieldHeight/2+margin
}

func inBrick(f *frame.Frame, p geom.Vec) bool {
	return f.BrickAt(levels.CellAt(p)).Kind != levels.Empty || slices.ContainsFunc(f.BodyBricks, func(brick frame.BodyBrick) bool {
		position, angle := f.Pose(&brick)
		distance, _ := brick.Shape.Distance(p.Sub(position).Rotate(-angle))
		return distance < 0
	})
}

// bodies checks that every brick of a body that can move is on the table, or hangs over its open edge.
func (r *referee) bodies(f *frame.Frame) error {
	for _, brick := range f.BodyBricks {
		body := f.Body(brick.Body)
		if body == nil || !geom.Finite(body.Velocity.Len()+body.Spin+body.Angle) {
			return fmt.Errorf("a brick's body is missing or not finite: %+v", body)
		}
		position, angle := f.Pose(&brick)
		p := position.Add(brick.Shape.Middle().Rotate(angle))
		if body.Motion != levels.Fixed && !within(geom.V(p.X, max(p.Y, 0)), 1) {
			return fmt.Errorf("a body has gone into a wall: %+v, with a brick at %v", body, p)
		}
	}
	for _, joint := range f.Joints {
		if f.Body(joint.A) == nil || joint.B != 0 && f.Body(joint.B) == nil || !joint.OnA.Add(joint.OnB).Finite() {
			return fmt.Errorf("a joint has outlived its body: %+v", joint)
		}
	}
	return nil
}

func (r *referee) ball(f *frame.Frame, ball frame.Ball) error {
	p := ball.Position
	draining := p.Y < 0 && within(geom.V(p.X, p.Y+1), 0)
	switch {
	case !within(p, 0) && !draining:
		return fmt.Errorf("a ball has left the field: %+v", ball)
	case !(ball.Velocity.Len() <= r.physics.Ball.MaxSpeed*max(1, ball.Pace)+1e-6) || !geom.Finite(ball.Spin+ball.Angle):
		return fmt.Errorf("a ball moves too fast: %+v", ball)
	case inBrick(f, p):
		return fmt.Errorf("a ball is inside a brick: %+v", ball)
	default:
		return nil
	}
}

// passage checks that a ball has not gone from over the straight part of the paddle to under it, or back, in a tick.
// A held ball ignores the paddle, and a teleport or a way out of a squeeze may lead anywhere.
func (r *referee) passage(f *frame.Frame, ball frame.Ball) error {
	i := slices.IndexFunc(r.last.Balls, func(was frame.Ball) bool { return was.ID == ball.ID })
	jumped := func(e frame.Event) bool {
		return e.Kind == frame.BallTeleported || e.Kind == frame.PaddleFreed || e.Kind == frame.BallNudged && len(f.Bodies) > 0
	}
	if i < 0 || r.last.Balls[i].Held || slices.ContainsFunc(f.Events, jumped) {
		return nil
	}
	if math.Abs(f.Paddle.Angle-r.last.Paddle.Angle) > 1 { // a heavy body has spun it, and its sides mean nothing
		return nil
	}
	side := func(ball frame.Ball, paddle frame.Paddle) float64 {
		seen := ball.Position.Sub(paddle.Position).Rotate(-paddle.Angle)
		if math.Abs(seen.X) >= paddle.Length/2-frame.PaddleRadius {
			return 0
		}
		return seen.Y
	}
	if was := r.last.Balls[i]; side(was, r.last.Paddle)*side(ball, f.Paddle) < 0 {
		return fmt.Errorf("a ball went through the paddle: from %+v by %+v to %+v by %+v", was, r.last.Paddle, ball, f.Paddle)
	}
	return nil
}

func (r *referee) paddle(f *frame.Frame) error {
	shrinking := f.Paddle.Scale < 1 && len(f.Bodies) > 0 // it has no body, so theirs may pass through it
	if p := f.Paddle; !within(p.Position, 0) || !geom.Finite(p.Angle) || !shrinking && inBrick(f, p.Position) {
		return fmt.Errorf("the paddle is where it cannot be: %+v", p)
	}
	return nil
}

// progress checks that there is a life and a ball to play, and that it is not left to go nowhere.
func (r *referee) progress(f *frame.Frame) error {
	if (f.Phase == frame.Serving || f.Phase == frame.Playing) && len(f.Balls) == 0 && f.BricksLeft > 0 { // a collapse needs none
		return errors.New("there is no ball to play")
	}
	if (f.Lives < 1) != (f.Phase == frame.GameOver) {
		return fmt.Errorf("there are %d lives, and the phase is %v", f.Lives, f.Phase)
	}
	r.stalled += f.Tick - r.last.Tick
	for _, event := range f.Events {
		if event.Kind == frame.PaddleHit || event.Kind == frame.BallServed || event.Kind == frame.LevelStarted ||
			event.Kind == frame.BrickDestroyed || event.Kind == frame.BrickHit && event.Brick.Kind().BallBreaks() {
			r.stalled = 0
		}
	}
	for _, ball := range f.Balls {
		if ball.Position.Dist(f.Paddle.Position) < f.Paddle.Length {
			r.stalled = 0 // it may be resting on the paddle
		}
	}
	const serving = 10 // seconds for a respawn, and for the pilot to line up
	if patience := r.physics.Assist.RescueSeconds; patience > 0 && float64(r.stalled)*frame.TickSeconds > 2*patience+serving {
		return fmt.Errorf("nothing has happened for %d ticks", r.stalled)
	}
	return nil
}

// leaks checks that the bodies and entities are those that the frame shows.
func (r *referee) leaks(f *frame.Frame) error {
	const edges, paddle = 5, 1
	w := r.game.World()
	shown := edges + paddle + len(f.Balls) + len(f.Hazards) + len(f.Pickups) + len(f.Shots) + len(f.Effects) +
		len(f.Bodies) + len(f.BodyBricks) + len(f.Joints)
	for cell := range levels.Cells() {
		if f.BrickAt(cell).Kind != levels.Empty {
			shown++
		}
	}
	if hatching := ecs.NewQuery1[component.Hatching](w).Count(); w.Len() != shown+hatching {
		return fmt.Errorf("there are %d entities, but the frame shows %d", w.Len()-hatching, shown)
	}
	world, simple := ecs.Resource[component.Space](w).World, ecs.NewQuery1[component.Body](w).Count()
	has, owned := [...]int{world.Len(), world.Shapes(), world.Joints()}, [...]int{simple + len(f.Bodies), simple + len(f.BodyBricks), len(f.Joints)}
	if has != owned {
		return fmt.Errorf("there are %v bodies, shapes and joints, but entities own %v", has, owned)
	}
	return nil
}

func TestTheRefereeObjectsToEachFault(t *testing.T) {
	for want, spoil := range map[string]func(*frame.Frame){
		"left the field":     func(f *frame.Frame) { f.Balls[0].Position.X = math.NaN() },
		"too fast":           func(f *frame.Frame) { f.Balls[0].Velocity.X = 41 },
		"inside a brick":     func(f *frame.Frame) { f.Balls[0].Position = levels.Cell{}.Centre() },
		"through the paddle": func(f *frame.Frame) { f.Balls[0].Position.Y -= 2 },
		"the paddle is":      func(f *frame.Frame) { f.Paddle.Position.X = 21 },
		"a hazard is":        func(f *frame.Frame) { f.Hazards = []frame.Hazard{{Position: geom.V(30, 0)}} },
		"no ball":            func(f *frame.Frame) { f.Balls = nil },
		"0 lives":            func(f *frame.Frame) { f.Lives = 0 },
		"nothing has":        func(f *frame.Frame) { f.Tick, f.Events, f.Paddle.Position.X = 1e4, nil, 10 },
		"entities":           func(f *frame.Frame) { f.Bricks[0][0] = frame.Brick{} },
		"a ball is inside":   func(f *frame.Frame) { f.Balls[0].Position = f.Bodies[0].Position },
		"not finite":         func(f *frame.Frame) { f.Bodies[0].Spin = math.Inf(1) },
		"into a wall":        func(f *frame.Frame) { f.Bodies[0].Position.X = 22 },
		"outlived":           func(f *frame.Frame) { f.Joints[0].B = 99 },
		"shapes and joints":  func(f *frame.Frame) { f.Joints, f.Shots = nil, make([]frame.Shot, 1) },
	} {
		g := gametest.New(t, gametest.Brick(20, 0, 0),
			gametest.Bodies(`bodies: [(name: "a", at: (5, 5), loose: true, bricks: [(kind: 90)])], joints: [Hinge(a: "a")]`))
		g.AddBall(gametest.At(0, g.Frame().Paddle.Position.Y+1))
		judge, f := referee{game: g.Game(), physics: configs.Default().Physics}, g.Frame()
		require.NoError(t, judge.watch(f))

		spoil(f)

		assert.ErrorContains(t, judge.watch(f), want)
	}
}
