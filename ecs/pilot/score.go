package pilot

import (
	"math"

	"carom/ecs/pilot/internal/flight"
	"carom/physics/geom"
)

// wayRound is how many u further the paddle goes when it has to overtake the ball.
const wayRound = 8

// score weighs what a meeting gains against what may go wrong with it, in bricks as [auto.judge] does.
func (p *auto) score(m *meeting, path *flight.Path) float64 {
	const glancing = 0.15 // the least share of a ball's speed that must be into the paddle
	spot, stroke, seconds := p.spotOf(m), m.stroke, m.at.Seconds
	if -m.at.Velocity.Unit().Dot(stroke.Normal()) < glancing || !p.room.Clear(stroke.Before(spot, swingSeconds), spot, stroke.Tilt) {
		return hopeless
	}
	distance := p.here.Distance(spot)
	if math.IsInf(distance, 1) {
		return hopeless
	}
	world := p.world.After(path, seconds)
	shot := p.judgeWithErrors(&world, world.Strike(m.at.Ball, stroke), spot, seconds)
	return p.gains(path, seconds, 0) + shot + p.leisure(seconds) - p.risk(m, path, spot, distance) - awkwardness(stroke, spot, distance)
}

// leisure is the worth of the time before a meeting, while there are wafers to fetch in it.
func (p *auto) leisure(seconds float64) float64 {
	const perSecond, enough = 0.5, 1.5
	if !p.board.anyWafers {
		return 0
	}
	return perSecond * min(seconds, enough)
}

// risk is the cost of the ways in which a meeting may be missed.
func (p *auto) risk(m *meeting, path *flight.Path, spot geom.Vec, distance float64) float64 {
	const (
		rushCost = 8   // a second, for being on the move as the ball lands
		lateCost = 200 // a second, for not being there at all
		// A ball that comes off a bounce less than blindSeconds before leaves no time to correct for it.
		blindSeconds, blindCost = 0.25, 2
		// A paddle more than strandedFrom u from home may not get back for a ball that does something unforeseen.
		strandedFrom, strandedCost = 25, 0.03
	)
	spare := m.at.Seconds - p.arrival(m, path, spot, distance)
	risk := rushCost*max(0, p.settleSeconds()-spare) + lateCost*max(0, -spare)
	if m.at.Bounced > 0 {
		risk += blindCost * max(0, blindSeconds-(m.at.Seconds-m.at.Bounced)) * (2 - m.at.Trust)
	}
	if p.hazardNear(spot, m.stroke.Tilt, m.at.Seconds) {
		risk += drainCost
	}
	if away := p.home.Distance(spot); !math.IsInf(away, 1) {
		risk += strandedCost * max(0, away-strandedFrom)
	}
	return risk
}

// arrival returns the seconds until the paddle can be at a meeting's spot without touching anything on the way.
func (p *auto) arrival(m *meeting, path *flight.Path, spot geom.Vec, distance float64) float64 {
	const (
		closingTime = 0.2  // seconds from trailing a rising ball to being in place
		crawl       = 0.15 // seconds for each of the first u, when it is being held up
	)
	if ball := path.Points[0].Position.Sub(p.f.Paddle.Hand); ball.Y < 0.5 && math.Abs(ball.X) < wayRound {
		distance += wayRound
	}
	arrival := p.travelSeconds(distance) + p.heldUp*crawl*min(distance, wayRound)
	for i := 0; i < len(path.Points) && path.Points[i].Seconds < m.at.Seconds; i++ {
		if point := &path.Points[i]; point.Position.Y < m.at.Position.Y {
			arrival = max(arrival, point.Seconds+closingTime)
		}
	}
	return arrival
}

// awkwardness makes the pilot play as people do, where it costs little: low on the field but not at the very
// edge, with the middle of a level paddle, and without rushing about.
func awkwardness(stroke flight.Stroke, spot geom.Vec, distance float64) float64 {
	const lowest, highest = floor + 2, -8 // u
	height := 0.15*max(0, lowest-spot.Y) + 0.04*max(0, spot.Y-highest)
	return height + 0.005*distance + 0.1*math.Abs(stroke.Tilt) + 0.1*stroke.Share*stroke.Share
}
