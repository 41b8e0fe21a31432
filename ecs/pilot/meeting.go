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
	// Closer than commitSeconds, it is too late to think again.
	commitSeconds = 0.2
	// drift, in u, is how far a ball may stray from where it was expected before its shot is chosen again.
	drift = 0.2
)

// meeting is where, when and how the paddle is to hit a ball.
type meeting struct {
	planned, decided bool
	ball             frame.ID
	// at is the ball at that moment, and judged where it was expected when the stroke was chosen.
	at     flight.Point
	judged geom.Vec
	time   float64
	stroke flight.Stroke
}

// planMeeting keeps the meeting while it holds, and otherwise looks for a new one.
func (p *auto) planMeeting() {
	m := &p.meeting
	m.planned = m.planned && p.followBall()
	if m.planned && m.at.Seconds < commitSeconds {
		return
	}
	ball := p.mostPressing()
	if ball == nil {
		m.planned = false
		return
	}
	m.planned = m.planned && m.ball == ball.id
	if !m.planned || m.at.Position.Dist(m.judged) > drift || !m.decided && m.at.Seconds < decideSeconds || !p.stillOn() {
		p.searchMeetings(ball)
	}
}

// followBall moves the meeting to where its ball will now fall through the same height, and reports whether it will.
func (p *auto) followBall() bool {
	const slip = 0.25 // seconds by which it may be early or late
	m := &p.meeting
	path := p.pathOf(m.ball)
	if path == nil || p.now() > m.time+frame.TickSeconds || p.happened(frame.PaddleHit) && m.time-p.now() < commitSeconds {
		return false
	}
	height := m.at.Position.Y
	for i := 1; i < len(path.Points); i++ {
		before, after := &path.Points[i-1], &path.Points[i]
		if before.Position.Y < height || after.Position.Y >= height || math.Abs(p.now()+after.Seconds-m.time) > slip {
			continue
		}
		share := (before.Position.Y - height) / (before.Position.Y - after.Position.Y)
		m.at = *before
		m.at.Position = geom.V(before.Position.Lerp(after.Position, share).X, height)
		m.at.Seconds += share * (after.Seconds - before.Seconds)
		if after.Bounced == before.Bounced {
			m.at.Velocity = before.Velocity.Lerp(after.Velocity, share)
		}
		m.time = p.now() + m.at.Seconds
		return true
	}
	return false
}

// stillOn reports whether the paddle can still be at the meeting in time, and live.
func (p *auto) stillOn() bool {
	m := &p.meeting
	spot := p.spotOf(m)
	return p.room.Clear(spot, spot, m.stroke.Tilt) && p.travelSeconds(p.here.Distance(spot)) < m.at.Seconds+0.05 &&
		!p.haunted(spot, m.stroke.Tilt, m.at.Seconds)
}

func (p *auto) spotOf(m *meeting) geom.Vec { return m.stroke.Spot(m.at.Ball, p.f.Paddle.Length) }

func (p *auto) tripToMeeting() trip {
	m := &p.meeting
	spot := p.spotOf(m)
	if p.f.Phase == frame.Playing && !p.room.Clear(spot, spot, 0) {
		spot = p.here.Nearest(spot)
	}
	return trip{to: spot, by: m.time - p.settleSeconds() - 0.15, ends: m.time, tilt: m.stroke.Tilt, swing: m.stroke.Swing}
}

// tripToWait leads to a place well under the lowest ball, for when there is no telling where it will come down.
func (p *auto) tripToWait() trip {
	const below, slack = 9, 3 // u
	if len(p.watched) == 0 {
		return trip{to: p.f.Paddle.Hand}
	}
	ball := p.watched[0].path.Last().Position
	place := p.here.Nearest(geom.V(0.6*ball.X, geom.Clamp(ball.Y-below, floor+2, -6)))
	if place.Dist(p.trip.to) < slack && !math.IsInf(p.here.Distance(p.trip.to), 1) {
		place = p.trip.to
	}
	return trip{to: place, by: p.now() + 0.6}
}
