package pilot

import (
	"math"

	"carom/ecs/pilot/internal/flight"
	"carom/physics/geom"
)

// trip is where the hand is going, and the time by which it should be there. With no time, it hurries.
type trip struct {
	to geom.Vec
	by float64
	// stroke is how to hold the paddle there, for a ball that lands at a time.
	stroke flight.Stroke
	lands  float64
}

// tripToMeeting leads to the meeting. While the ball has yet to climb past it, the paddle trails the ball from below:
// one that gets above its own ball knocks it down the drain.
func (p *auto) tripToMeeting() trip {
	const trail = 3 // u
	m := &p.meeting
	spot := p.spotOf(m)
	if lowest := p.pathOf(m.ball).Lowest(m.at.Seconds); lowest < m.at.Position.Y-0.1 {
		under := geom.V(spot.X, max(floor, lowest-trail))
		if p.room.Clear(under, spot, 0) {
			return trip{to: under, by: p.now() + m.at.Seconds/4}
		}
	}
	if lane, ok := p.overtakingLane(spot); ok {
		return trip{to: lane}
	}
	early := p.settleSeconds() + 0.1
	return trip{to: spot, by: m.time - early, lands: m.time, stroke: m.stroke}
}

// overtakingLane returns a place beside the meeting's spot, for a paddle that has to get past the falling ball first.
func (p *auto) overtakingLane(spot geom.Vec) (geom.Vec, bool) {
	hand, ball := p.f.Paddle.Hand, p.pathOf(p.meeting.ball).Points[0]
	if hand.Y < ball.Position.Y-ball.Radius || ball.Velocity.Y > 0 {
		return spot, false
	}
	wide := p.room.Reach(0).X + ball.Radius + safeGap + touchGap
	lanes := [...]geom.Vec{
		{X: min(ball.Position.X, p.meeting.at.Position.X) - wide, Y: spot.Y},
		{X: max(ball.Position.X, p.meeting.at.Position.X) + wide, Y: spot.Y},
	}
	if hand.X > ball.Position.X {
		lanes[0], lanes[1] = lanes[1], lanes[0]
	}
	for _, lane := range lanes {
		if p.room.Clear(hand, lane, 0) && p.room.Clear(lane, spot, 0) {
			return lane, true
		}
	}
	return spot, false
}

// tripToWait leads to a place well under the lowest ball, for when there is no telling where it will come down.
func (p *auto) tripToWait() trip {
	const below, highest, slack = 9, -7, 4 // u
	if len(p.watched) == 0 {
		return trip{to: p.f.Paddle.Hand}
	}
	ball := p.watched[0].path.Last().Position
	place := p.here.Nearest(geom.V(ball.X/2, geom.Clamp(ball.Y-below, floor+2, highest)))
	if place.Dist(p.trip.to) < slack && p.reachable(p.trip.to) {
		place = p.trip.to
	}
	return trip{to: place, by: p.now() + 0.5}
}

// secondsTo is how long the paddle needs to get to a place, or infinity.
func (p *auto) secondsTo(place geom.Vec) float64 { return p.travelSeconds(p.here.Distance(place)) }

func (p *auto) reachable(place geom.Vec) bool { return !math.IsInf(p.here.Distance(place), 1) }
