package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
	"carom/physics/geom"
)

const (
	serveShots = 120
	// The pilot takes at least aimSeconds over a serve, so that someone watching sees the aim, and at most servePatience.
	aimSeconds, servePatience = 0.5, 3
)

// serve is where the paddle is to be when it lets go of a held or stuck ball.
type serve struct {
	planned bool
	trip    trip
	began   float64
}

func (p *auto) tripToServe(ball frame.Ball) trip {
	const watchTicks = 24 // to see how the motors run
	if len(p.f.Bodies) > 0 && p.f.Level.Ticks < watchTicks {
		return trip{to: p.f.Paddle.Hand}
	}
	if !p.serve.planned {
		p.serve = serve{planned: true, began: p.now()}
		if ball.Held {
			p.serve.trip = p.aimHeld(ball)
		} else {
			p.serve.trip = p.aimStuck(ball)
		}
	}
	return p.serve.trip
}

// aimHeld finds the best place to serve from. The ball leaves along the line from the paddle through it.
func (p *auto) aimHeld(held frame.Ball) trip {
	const nearest, furthest = 2.5, 25 // u from the ball
	best, bestScore, world := p.f.Paddle.Hand, hopeless, p.world.Later(aimSeconds)
	for range serveShots {
		// Most places tried are near the ball, but the paddle may be shut away from it.
		far := p.dice.Float64()
		spot := p.here.Nearest(held.Position.Add(geom.Heading(p.between(-math.Pi, math.Pi)).Scale(nearest + furthest*far*far)))
		line := held.Position.Sub(spot)
		ball := flight.Ball{Position: held.Position, Velocity: line.WithLen(p.world.Physics.Ball.ServeSpeed), Radius: held.Radius}
		if world.Fly(ball, shotSeconds, &p.trial); line.Len() < nearest || turnedAside(&p.trial) {
			continue
		}
		score := p.judgeWithErrors(&world, ball, spot, 0) - awkwardness(flight.Stroke{}, spot, p.here.Distance(spot))
		if score > bestScore {
			best, bestScore = spot, score
		}
	}
	return trip{to: best, by: p.now() + aimSeconds}
}

// turnedAside reports whether the game would turn a serve aside, because it leads straight to the drain or a trap.
func turnedAside(path *flight.Path) bool {
	return path.End == flight.Drained && path.Last().Bounced == 0 ||
		path.End == flight.SentBack && path.Points[len(path.Points)-2].Bounced == 0
}

// aimStuck finds the best tilt for a ball on a sticky paddle, which leaves along the paddle's normal.
func (p *auto) aimStuck(stuck frame.Ball) trip {
	paddle := &p.f.Paddle
	seat := stuck.Position.Sub(paddle.Position).Rotate(-paddle.Angle)
	best, bestScore := 0.0, hopeless
	for range manyShots {
		tilt := p.between(-frame.MaxTilt, frame.MaxTilt)
		ball := flight.Ball{Position: paddle.Hand.Add(seat.Rotate(tilt)), Radius: stuck.Radius}
		ball.Velocity = flight.Stroke{Tilt: tilt}.Normal().Scale(p.world.Cruise())
		if !p.room.Fits(paddle.Hand, tilt) {
			continue
		}
		if score := p.judgeWithErrors(&p.world, ball, paddle.Hand, 0); score > bestScore {
			best, bestScore = tilt, score
		}
	}
	return trip{to: paddle.Hand, stroke: flight.Stroke{Tilt: best}}
}

func (p *auto) readyToServe() bool {
	if !p.serve.planned {
		return false
	}
	paddle, trip, waited := &p.f.Paddle, p.serve.trip, p.now()-p.serve.began
	const hair = 0.01 // u, and radians
	aimed := paddle.Position.Dist(trip.to) < hair && math.Abs(paddle.Angle-trip.stroke.Tilt) < hair
	if p.f.Phase == frame.Playing { // the ball is stuck, and others may be falling
		return aimed || waited > aimSeconds || len(p.watched) > 0
	}
	return aimed && waited > aimSeconds || waited > servePatience
}

// ballIsLost reports whether nothing has come of the ball for so long, in a game that rescues none, that a life is
// worth spending on a new serve. Call it once a tick.
func (p *auto) ballIsLost() bool {
	const longest = 40 // seconds
	if p.idle += frame.TickSeconds; happened(p.f, frame.PaddleHit) || happened(p.f, frame.BrickDestroyed) {
		p.idle = 0
	}
	return p.world.Physics.Assist.RescueSeconds == 0 && p.f.Lives > 1 && p.idle > longest
}
