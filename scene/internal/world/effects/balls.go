package effects

import (
	"math"
	"slices"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
)

// trailTicks is the length of a ball's trail.
const trailTicks = 22

// track is what a ball has been doing.
type track struct {
	// ball is as the last frame had it, when it had rolled to a rotation.
	ball   frame.Ball
	rolled model.Rotation
	// trail is where it was in its last ticks, newest first.
	trail  [trailTicks]geom.Vec
	length int
	// ticks counts those for which it has been followed.
	ticks int
}

// rolledTo returns the rotation of the ball at a nearby moment. The physics is flat, and gives only the spin about
// the upright axis: the rest is that of a ball that does not slip on the cloth.
func (t *track) rolledTo(ball *frame.Ball) model.Rotation {
	step := ball.Position.Sub(t.ball.Position)
	return t.rolled.Then(model.Over(step.Unit().Perp(), 0), step.Len()/max(ball.Radius, 0.01)).Then(model.Up, ball.Angle-t.ball.Angle)
}

// follow keeps one track for each ball, in the balls' order. A ball that has gone over the edge starts to drop.
func (e *Effects) follow(balls []frame.Ball) {
	const jump = 2.0 // further than a ball flies in a tick
	for i := range balls {
		ball := &balls[i]
		found := slices.IndexFunc(e.tracks[i:], func(t track) bool { return t.ball.ID == ball.ID })
		if found < 0 {
			found = len(e.tracks) - i
			e.tracks = append(e.tracks, track{ball: *ball, rolled: model.Unturned.Then(model.Vec3{X: 1}, 0.5).Then(model.Up, ball.Angle)})
		}
		e.tracks[i], e.tracks[i+found] = e.tracks[i+found], e.tracks[i]

		t := &e.tracks[i]
		if ball.Held || ball.Stuck || t.ball.Position.Dist(ball.Position) > jump {
			t.length = 0
		}
		copy(t.trail[1:], t.trail[:])
		t.trail[0], t.length = ball.Position, min(t.length+1, trailTicks)
		t.rolled, t.ball, t.ticks = t.rolledTo(ball), *ball, t.ticks+1
	}
	for _, gone := range e.tracks[len(balls):] {
		if gone.ball.Position.Y < model.Lip {
			e.drops[e.nextDrop] = drop{gone.ball, gone.rolled, e.now - frame.TickSeconds}
			e.nextDrop = (e.nextDrop + 1) % len(e.drops)
		}
	}
	e.tracks = e.tracks[:len(balls)]
}

// DrawBalls draws the balls of a frame, which lies at or just before the last one observed, with their trails.
func (e *Effects) DrawBalls(t *pieces.Table, balls []frame.Ball) {
	for i := range min(len(balls), len(e.tracks)) {
		ball, track := &balls[i], &e.tracks[i]
		t.Ball(ball, track.rolledTo(ball), len(balls))
		if !t.Look.Access.ReducedMotion {
			track.drawTrail(t, ball, 1+len(balls)/12)
		}
	}
	for i := range e.drops {
		e.drops[i].draw(t)
	}
}

func (t *track) drawTrail(table *pieces.Table, ball *frame.Ball, stride int) {
	light := table.BallLight(ball)
	spin := pieces.SpinOf(ball)
	light = light.Mix(pieces.SpinColour(spin), min(1, 1.5*math.Abs(spin)))
	light.A = 0.35 // mostly light, with some body so that it shows over pale things
	from, width, left := pieces.BallCentre(ball), 2.4*ball.Radius, 1.0
	for step := 1; step < t.length; step += stride { // the newest point lies ahead of the blended ball
		to, next := model.Over(t.trail[step], ball.Radius), 1-float64(step)/(trailTicks-1)
		table.Ribbon(from, to, width*(0.3+0.7*left), width*(0.3+0.7*next), light.Alpha(0.62*left*left), light.Alpha(0.62*next*next))
		from, left = to, next
	}
	if spin != 0 && stride == 1 {
		t.drawTwist(table, ball, spin)
	}
}

// drawTwist winds a thread round the trail of a spinning ball.
func (t *track) drawTwist(table *pieces.Table, ball *frame.Ball, spin float64) {
	const turnPerTick = 0.55 // radians
	tint, from := pieces.SpinColour(spin).Mix(colour.White, 0.45).Alpha(math.Abs(spin)), pieces.BallCentre(ball)
	for step := 2; step < t.length; step++ {
		left := 1 - float64(step)/(trailTicks-1)
		across := t.trail[step-1].Sub(t.trail[step]).Perp().WithLen(1.1 * ball.Radius * math.Sin(turnPerTick*float64(t.ticks-step)))
		to := model.Over(t.trail[step].Add(across), ball.Radius)
		table.Ribbon(from, to, 0.26, 0.26, tint.Alpha(left), tint.Alpha(left))
		from = to
	}
}

// drop is a drained ball on its way down the pit.
type drop struct {
	ball   frame.Ball
	rolled model.Rotation
	start  float64
}

func (d *drop) draw(t *pieces.Table) {
	const seconds, rattle = 0.9, 9.0
	age, ball := t.Now-d.start, &d.ball
	if ball.Radius == 0 || age < 0 || age > seconds {
		return
	}
	// It rattles between the pit's walls as it falls, bounces on the bottom, and rolls away into the dark.
	from, floor := pieces.BallCentre(ball), ball.Radius-model.PitDepth
	z, travelled := bounce(max(float64(from.Z)-floor, 0), 0, age)
	middle, left := (model.Lip+model.PitFront)/2, 1-age/seconds
	at := geom.V(ball.Position.X+0.3*ball.Velocity.X*travelled, middle+(ball.Position.Y-middle)*left*math.Cos(rattle*age))
	rolled := d.rolled.Then(model.Vec3{X: 1}, 2*rattle*travelled)
	t.Sphere(model.Over(insideCushions(at, ball.Radius), floor+z), ball.Radius*min(1, 4*left), rolled, 0.25+0.75*left)
}
