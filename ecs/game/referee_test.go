package game_test

import (
	"errors"
	"fmt"
	"math"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/game"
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
}

func (r *referee) watch(f *frame.Frame) error {
	err := errors.Join(r.paddle(f), r.progress(f))
	for _, ball := range f.Balls {
		err = errors.Join(err, r.ball(f, ball))
	}
	for _, hazard := range f.Hazards {
		if !within(hazard.Position, 2) || hazard.Kind == frame.Merkaba && f.BrickAt(levels.CellAt(hazard.Position)).Kind != 0 {
			err = errors.Join(err, fmt.Errorf("a hazard is where it cannot be: %+v", hazard))
		}
	}
	if f.Tick%frame.TicksPerSecond == 0 {
		err = errors.Join(err, r.leaks(f))
	}
	return err
}

// within is false for a point that is not finite.
func within(p geom.Vec, margin float64) bool {
	return math.Abs(p.X) <= levels.FieldWidth/2+margin && math.Abs(p.Y) <= levels.FieldHeight/2+margin
}

func (r *referee) ball(f *frame.Frame, ball frame.Ball) error {
	p := ball.Position
	draining := p.Y < 0 && within(geom.V(p.X, p.Y+1), 0)
	switch {
	case !within(p, 0) && !draining:
		return fmt.Errorf("a ball has left the field: %+v", ball)
	case !(ball.Velocity.Len() <= r.physics.Ball.MaxSpeed+1e-6) || !geom.Finite(ball.Spin+ball.Angle):
		return fmt.Errorf("a ball moves too fast: %+v", ball)
	case f.BrickAt(levels.CellAt(p)).Kind != levels.Empty:
		return fmt.Errorf("a ball is inside a brick: %+v", ball)
	default:
		return nil
	}
}

func (r *referee) paddle(f *frame.Frame) error {
	if p := f.Paddle; !within(p.Position, 0) || !geom.Finite(p.Angle) || f.BrickAt(levels.CellAt(p.Position)).Kind != 0 {
		return fmt.Errorf("the paddle is where it cannot be: %+v", p)
	}
	return nil
}

// progress checks that there is a ball to play, and that it is not left to go nowhere.
func (r *referee) progress(f *frame.Frame) error {
	if (f.Phase == frame.Serving || f.Phase == frame.Playing) && len(f.Balls) == 0 {
		return errors.New("there is no ball to play")
	}
	r.stalled++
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
	shown := edges + paddle + len(f.Balls) + len(f.Hazards) + len(f.Pickups) + len(f.Shots) + len(f.Effects)
	for cell := range levels.Cells() {
		if f.BrickAt(cell).Kind != levels.Empty {
			shown++
		}
	}
	if hatching := ecs.NewQuery1[component.Hatching](w).Count(); w.Len() != shown+hatching {
		return fmt.Errorf("there are %d entities, but the frame shows %d", w.Len()-hatching, shown)
	}
	if bodies, owned := ecs.Resource[component.Space](w).World.Len(), ecs.NewQuery1[component.Body](w).Count(); bodies != owned {
		return fmt.Errorf("there are %d bodies, but entities own %d", bodies, owned)
	}
	return nil
}
