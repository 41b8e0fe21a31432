package fx

import (
	"slices"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/pieces"
)

// trailTicks is the length of a ball's trail.
const trailTicks = 22

// trail is where a ball was in its last ticks, newest first.
type trail struct {
	ball   frame.ID
	points [trailTicks]geom.Vec
	length int
}

// follow keeps one trail for each ball, in the balls' order.
func (e *Effects) follow(balls []frame.Ball) {
	const jump = 2.0 // further than a ball flies in a tick
	for i, ball := range balls {
		found := slices.IndexFunc(e.trails[i:], func(t trail) bool { return t.ball == ball.ID })
		if found < 0 {
			found = len(e.trails) - i
			e.trails = append(e.trails, trail{ball: ball.ID})
		}
		e.trails[i], e.trails[i+found] = e.trails[i+found], e.trails[i]

		t := &e.trails[i]
		if ball.Held || ball.Stuck || t.points[0].Dist(ball.Position) > jump {
			t.length = 0
		}
		copy(t.points[1:], t.points[:])
		t.points[0], t.length = ball.Position, min(t.length+1, trailTicks)
	}
	e.trails = e.trails[:len(balls)]
}

func (e *Effects) drawTrails(t *pieces.Table, balls []frame.Ball) {
	if t.Look.Access.ReducedMotion {
		return
	}
	stride := 1 + len(balls)/12
	for i := range min(len(balls), len(e.trails)) {
		ball, trail := &balls[i], &e.trails[i]
		light := t.BallLight(ball)
		light.A = 0.35 // mostly light, with some body so that it shows over pale bricks
		from, unit := t.Place(ball.Position)
		width, left := 3*ball.Radius*unit, 1.0
		for step := 1; step < trail.length; step += stride { // the newest point lies ahead of the blended ball
			to, _ := t.Place(trail.points[step])
			next := 1 - float64(step)/(trailTicks-1)
			t.Ribbon(from, to, width*(0.3+0.7*left), width*(0.3+0.7*next), light.Alpha(0.62*left*left), light.Alpha(0.62*next*next))
			from, left = to, next
		}
	}
}
