package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
	"carom/ecs/pilot/internal/route"
	"carom/levels"
	"carom/physics/geom"
)

const (
	// fastestHand, in u/s, is a quick human's: just under 60, so that rounding cannot take it over.
	fastestHand = 59.9
	// easyHand, in u/s, is how fast it moves when there is no hurry.
	easyHand = 18
	// handAcceleration is in u/s², and wheelSpeed in rad/s.
	handAcceleration = 800
	wheelSpeed       = 6
	// reactionSeconds is about how long the paddle takes to be on its way after something unforeseen.
	reactionSeconds = 0.12
	// swingSeconds is how long a swing lasts before it meets the ball.
	swingSeconds = 0.1
	// floor is the lowest that the paddle's centre goes.
	floor = -levels.FieldHeight/2 + frame.PaddleRadius
)

// trip is where the hand is going.
type trip struct {
	to geom.Vec
	// by is the time when it should be there. ends is when the ball lands, on a trip to a meeting.
	by, ends    float64
	tilt, swing float64
}

// hand is the state of the pilot's hand.
type hand struct {
	velocity geom.Vec
	// way knows the way to the end of the trip.
	way route.Flood
}

// topSpeed is how fast the paddle can be moved at present.
func (p *auto) topSpeed() float64 {
	if p.f.Active(frame.Slowed) {
		return fastestHand / 2
	}
	return fastestHand
}

// travelSeconds is how long the hand needs for a distance, with starting and stopping.
func (p *auto) travelSeconds(distance float64) float64 {
	speed := p.topSpeed()
	return distance/speed + min(speed/handAcceleration, math.Sqrt(distance/handAcceleration))
}

// settleSeconds is how long the paddle should rest before a ball lands, so that it puts no english on it.
func (p *auto) settleSeconds() float64 { return 0.14 + 0.06*p.world.Physics.Paddle.LinearDamping }

// course returns the next point that the hand goes straight to on its trip, and how fast.
func (p *auto) course() (geom.Vec, float64) {
	t, at := &p.trip, p.f.Paddle.Hand
	to, left := t.to, t.ends-p.now()
	if t.swing > 0 {
		lag := 0.02 * p.world.Physics.Paddle.LinearDamping
		to = to.Sub(flight.Stroke{Tilt: t.tilt}.Normal().Scale(t.swing * min(swingSeconds, left-lag-frame.TickSeconds)))
	}
	p.hand.way.From(&p.room, to)
	next := p.hand.way.Next(at)
	needed := 1.3 * p.hand.way.Distance(at) / max(t.by-p.now(), frame.TickSeconds)
	return next, geom.Clamp(needed, easyHand, p.topSpeed())
}

// move returns one tick of the hand's movement. It keeps to straight lines, and eases into and out of them.
func (p *auto) move() frame.Input {
	paddle := &p.f.Paddle
	next, speed := p.course()
	tilt := p.trip.tilt
	if p.detour.taken {
		next, speed = p.detour.via, p.topSpeed()
	}
	if tilt != 0 && !p.room.Clear(paddle.Hand, p.trip.to, tilt) || paddle.Hand.Dist(p.trip.to) > 8 {
		tilt = 0
	}

	gap := next.Sub(paddle.Hand)
	speed = min(speed, max(0, p.hand.velocity.Dot(gap.Unit()))+handAcceleration*frame.TickSeconds, math.Sqrt(2*handAcceleration*gap.Len()))
	step := gap.Limit(speed * frame.TickSeconds)
	if p.mustWait(step, next) {
		step = geom.Vec{}
	}
	p.hand.velocity = step.Scale(frame.TicksPerSecond)

	const turn = wheelSpeed * frame.TickSeconds
	return frame.Input{Move: step.Scale(fastestHand / p.topSpeed()), Tilt: geom.Clamp(tilt-paddle.HandAngle, -turn, turn)}
}

// mustWait reports whether the paddle has to catch up with the hand, or come level, before it can go on safely.
func (p *auto) mustWait(step, next geom.Vec) bool {
	paddle := &p.f.Paddle
	ahead := paddle.Hand.Add(step.Scale(3).Limit(next.Dist(paddle.Hand)))
	if math.Abs(paddle.Angle) > 0.02 && math.Abs(paddle.Angle-p.trip.tilt) > 0.02 && paddle.HandAngle != 0 &&
		!p.room.Clear(paddle.Position, ahead, paddle.Angle) {
		return true
	}
	return paddle.Position.Dist(paddle.Hand) > 0.15 && !p.room.Clear(paddle.Position, ahead, 0)
}
