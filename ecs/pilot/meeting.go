package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
	"carom/physics/geom"
)

const (
	// A meeting further off than decideSeconds is only pencilled in, since the bounces before it may go otherwise.
	decideSeconds = 1.1
	// Closer than commitSeconds, it is too late to look for a better shot.
	commitSeconds = 0.3
	// drift, in u, is how far a ball may stray from where it was expected before its shot is chosen again.
	drift = 0.25
)

// intent is what the pilot means to do about a ball.
type intent uint8

const (
	undecided intent = iota
	pencilled        // it will meet it, but has not yet chosen the shot with care
	decided          // it will meet it
	passing          // it will let it by, to a brick beyond which there is no telling
)

// meeting is where, when and how the paddle is to hit a ball.
type meeting struct {
	intent intent
	ball   frame.ID
	// at is the ball at that time, and judged where it was expected when the stroke was chosen.
	at     flight.Point
	judged geom.Vec
	time   float64
	stroke flight.Stroke
}

func (m *meeting) planned() bool { return m.intent == pencilled || m.intent == decided }

func (m *meeting) with(ball frame.ID) bool { return m.planned() && m.ball == ball }

// planMeeting keeps the meeting while it holds, and otherwise looks for a new one.
func (p *auto) planMeeting() {
	m := &p.meeting
	if m.planned() && !p.followBall() {
		m.intent = undecided
	}
	holds := m.planned() && p.canKeep(m)
	if holds && m.at.Seconds < commitSeconds {
		return
	}
	ball := p.mostPressing()
	if ball == nil || ball.id != m.ball {
		m.intent, holds = undecided, false
	}
	switch {
	case ball == nil:
	case m.intent == passing && p.now() < m.time && passable(&ball.path):
	case holds && m.at.Position.Dist(m.judged) < drift && (m.intent == decided || m.at.Seconds > decideSeconds):
	default:
		p.searchMeetings(ball)
	}
}

// followBall moves the meeting to where its ball will now fall through the same height, and reports whether it will.
func (p *auto) followBall() bool {
	const slip = 0.25 // seconds by which it may be early or late
	m := &p.meeting
	path := p.pathOf(m.ball)
	if path == nil || p.now() > m.time+frame.TickSeconds || p.happened(frame.PaddleHit) && m.time-p.now() < slip {
		return false
	}
	at, falls := path.FallThrough(m.at.Position.Y, m.time-p.now()-slip, m.time-p.now()+slip)
	if falls {
		m.at, m.time = at, p.now()+at.Seconds
	}
	return falls
}

// canKeep reports whether the paddle can still be at a meeting in time, and live.
func (p *auto) canKeep(m *meeting) bool {
	const grace = 0.05 // seconds
	spot := p.spotOf(m)
	return p.room.Fits(spot, m.stroke.Tilt) && !p.haunted(spot, m.stroke.Tilt, m.at.Seconds) &&
		p.arrival(m, p.pathOf(m.ball), spot, p.here.Distance(spot)) < m.at.Seconds+grace
}

func (p *auto) spotOf(m *meeting) geom.Vec { return m.stroke.Spot(m.at.Ball, p.f.Paddle.Length) }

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
	wide := p.room.Reach(0).X + ball.Radius + berth + shave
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
