package formula

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

const (
	// guideSeconds is how long before a bounce its guide shows.
	guideSeconds = 1.0
	// glideSeconds is one step along a foreseen flight.
	glideSeconds = 1.0 / 60
)

// glide is a foreseen ball. It knows walls, gravity and spin, and no bricks.
type glide struct {
	at, velocity geom.Vec
	rim, radius  float64
}

func (g *glide) step(f *frame.Frame) {
	config := &f.Physics
	pull := f.Gravity.Add(Curve(&config.Ball, g.velocity, g.rim))
	g.at = g.at.Add(g.velocity.Scale(glideSeconds)).Add(pull.Scale(glideSeconds * glideSeconds / 2))
	g.velocity = g.velocity.Add(pull.Scale(glideSeconds))
	g.rim /= 1 + config.Ball.AngularDamping*glideSeconds
	if wall := halfWidth - g.radius; math.Abs(g.at.X) > wall && g.at.X*g.velocity.X > 0 {
		normal := geom.V(-math.Copysign(1, g.at.X), 0)
		g.at.X = 2*math.Copysign(wall, g.at.X) - g.at.X
		g.velocity.X *= -config.Ball.Restitution * config.Wall.Restitution
		g.velocity, g.rim = Bitten(&config.Ball, g.velocity, normal, g.rim)
		g.velocity = Steepened(g.velocity, normal, config.Assist.MinAngle)
	}
}

// land flies on to the top of the paddle, where that stands now, and returns how long it took. It is false for a miss.
func (g *glide) land(f *frame.Frame) (seconds float64, ok bool) {
	along := geom.Heading(f.Paddle.Angle)
	height := func() float64 { return along.Cross(g.at.Sub(f.Paddle.Position)) - frame.PaddleRadius - g.radius }
	for ; seconds < guideSeconds; seconds += glideSeconds {
		from, above := g.at, height()
		g.step(f)
		if now := height(); above > 0 && now <= 0 {
			g.at = from.Lerp(g.at, above/(above-now))
			return seconds, math.Abs(along.Dot(g.at.Sub(f.Paddle.Position))) <= f.Paddle.Length/2
		}
	}
	return 0, false
}

// bounce sends a ball that has landed off the paddle.
func (g *glide) bounce(f *frame.Frame) {
	config, paddle := &f.Physics, &f.Paddle
	along := geom.Heading(paddle.Angle)
	normal := along.Perp()
	closing := g.velocity.Sub(paddle.Velocity).Dot(normal)
	v := g.velocity.Sub(normal.Scale((1 + config.Ball.Restitution*config.Paddle.Restitution) * closing))
	share, english := 2*along.Dot(g.at.Sub(paddle.Position))/paddle.Length, English(&config.Paddle, paddle.Velocity.Dot(along))
	tempo := Tempo{Config: config, Gravity: f.Gravity, RallyTicks: f.Level.RallyTicks}
	g.velocity, g.rim = tempo.OffPaddle(v, g.at, along, paddle.Angle, share, english), g.rim+english
}

// nextOff returns the ball that will leave the paddle first, as it leaves.
func nextOff(f *frame.Frame) (first glide, found bool) {
	soonest := math.Inf(1)
	for i := range f.Balls {
		ball := &f.Balls[i]
		if ball.Stuck {
			return glide{ball.Position, geom.Heading(f.Paddle.Angle).Perp().Scale(f.Physics.Ball.ServeSpeed), 0, ball.Radius}, true
		}
		if ball.Held || ball.Velocity.Y >= 0 || f.Active(frame.StickyPaddle) {
			continue
		}
		g := glide{ball.Position, ball.Velocity.Scale(1 / ball.Pace), ball.Spin * ball.Radius / ball.Pace, ball.Radius}
		if seconds, ok := g.land(f); ok && seconds < soonest {
			first, soonest, found = g, seconds, true
		}
	}
	if found {
		first.bounce(f)
	}
	return first, found
}

// Guide appends to path the points of [frame.Frame.Guide]. It is assist.guide long, or ends at a brick of the grid.
func Guide(path []geom.Vec, f *frame.Frame) []geom.Vec {
	const mostSteps = 180 // a slow ball's is shorter
	if f.Physics.Assist.Guide == 0 {
		return path
	}
	g, found := nextOff(f)
	if !found {
		return path
	}
	for steps, length := 0, 0.0; steps < mostSteps && length < f.Physics.Assist.Guide; steps++ {
		path = append(path, g.at)
		if g.at.Y > halfHeight-g.radius || f.BrickAt(levels.CellAt(g.at)).Kind != levels.Empty {
			break
		}
		length += g.velocity.Len() * glideSeconds
		g.step(f)
	}
	return path
}
