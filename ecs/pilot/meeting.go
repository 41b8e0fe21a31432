package pilot

import (
	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
	"carom/physics/geom"
)

const (
	// A meeting further off than decideSeconds is only tentative, since the bounces before it may go otherwise.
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
	tentative        // it will meet it, but has not yet chosen the shot with care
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

func (m *meeting) planned() bool { return m.intent == tentative || m.intent == decided }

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
	if path == nil || p.now() > m.time+frame.TickSeconds || happened(p.f, frame.PaddleHit) && m.time-p.now() < slip {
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
	return p.room.Fits(spot, m.stroke.Tilt) && !p.hazardNear(spot, m.stroke.Tilt, m.at.Seconds) &&
		p.arrival(m, p.pathOf(m.ball), spot, p.here.Distance(spot)) < m.at.Seconds+grace
}

func (p *auto) spotOf(m *meeting) geom.Vec { return m.stroke.Spot(m.at.Ball, p.f.Paddle.Length) }
