package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/route"
	"carom/levels"
	"carom/physics/geom"
)

const (
	// fastestHand, in u/s, is a quick human's: just under 60, so that rounding cannot take it over.
	fastestHand = 59.9
	// The hand's acceleration, in u/s², when it strolls and when it is at top speed.
	gentlest, hardest = 120, 800
	// wheelSpeed is in rad/s.
	wheelSpeed = 6
	// reactionSeconds is about how long the paddle takes to be on its way after something unforeseen.
	reactionSeconds = 0.12
	// swingSeconds is how long a swing lasts before it meets the ball.
	swingSeconds = 0.1
	// floor is the lowest that the paddle's centre goes.
	floor = -levels.FieldHeight/2 + frame.PaddleRadius
)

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
	return distance/speed + min(speed/hardest, math.Sqrt(distance/hardest))
}

// lagSeconds is how far the paddle trails the hand.
func (p *auto) lagSeconds() float64 { return 0.02 * p.world.Physics.Paddle.LinearDamping }

// settleSeconds is how long the hand should rest before a ball lands, so that the paddle puts no english on it.
func (p *auto) settleSeconds() float64 { return 0.14 + 3*p.lagSeconds() }

// course returns the next point that the hand goes straight to on its trip, and how fast.
func (p *auto) course() (geom.Vec, float64) {
	const strolling, eagerness = 8, 1.6 // u/s; and how much faster than it must, which eases it in at the end
	t, at := &p.trip, p.f.Paddle.Hand
	p.hand.way.From(&p.room, t.stroke.Before(t.to, min(swingSeconds, t.lands-p.now()-p.lagSeconds()-frame.TickSeconds)))
	if t.by <= p.now() {
		return p.hand.way.Next(at), p.topSpeed()
	}
	return p.hand.way.Next(at), geom.Clamp(eagerness*p.hand.way.Distance(at)/(t.by-p.now()), strolling, p.topSpeed())
}

// move returns one tick of the hand's movement.
func (p *auto) move() frame.Input {
	next, speed := p.course()
	if p.detour.taken {
		next, speed = p.detour.via, p.topSpeed()
	}
	velocity := p.ease(next, speed)
	if p.mustWait(velocity, next) {
		velocity = geom.Vec{}
	}
	p.hand.velocity = velocity
	return frame.Input{Move: velocity.Scale(frame.TickSeconds * fastestHand / p.topSpeed()), Tilt: p.turnWheel()}
}

// ease returns the hand's next velocity on its way to a point. In the open it curves; among bricks it keeps straight.
func (p *auto) ease(next geom.Vec, speed float64) geom.Vec {
	at, was := p.f.Paddle.Hand, p.hand.velocity
	gap := next.Sub(at)
	force := gentlest + (hardest-gentlest)*min(1, max(speed, was.Len())/p.topSpeed())
	speed = min(speed, math.Sqrt(1.6*force*gap.Len()), gap.Len()*frame.TicksPerSecond)

	curving := was.Add(gap.WithLen(speed).Sub(was).Limit(force * frame.TickSeconds)).Limit(p.topSpeed())
	if stopping := curving.Scale(curving.Len()/force + frame.TickSeconds); !p.detour.taken && p.room.Clear(at, at.Add(stopping), 0) {
		return curving
	}
	return gap.WithLen(min(speed, max(0, was.Dot(gap.Unit()))+force*frame.TickSeconds))
}

// mustWait reports whether the paddle has to catch up with the hand, or come level, before it can go on safely.
func (p *auto) mustWait(velocity, next geom.Vec) bool {
	const lagging, tilted = 0.15, 0.02 // u, radians
	paddle := &p.f.Paddle
	ahead := paddle.Hand.Add(velocity.Scale(3 * frame.TickSeconds).Limit(next.Dist(paddle.Hand)))
	return math.Abs(paddle.HandAngle) > tilted && !p.room.Clear(paddle.Position, ahead, paddle.Angle) ||
		paddle.Position.Dist(paddle.Hand) > lagging && p.lagSeconds() > 0 && !p.room.Clear(paddle.Position, ahead, 0)
}

// turnWheel tilts the paddle for its stroke once it is nearly there and has room, and otherwise levels it.
func (p *auto) turnWheel() float64 {
	const near, turn = 8, wheelSpeed * frame.TickSeconds
	paddle, tilt := &p.f.Paddle, p.trip.stroke.Tilt
	if p.detour.taken || paddle.Hand.Dist(p.trip.to) > near || !p.room.Clear(paddle.Hand, p.trip.to, tilt) {
		tilt = 0
	}
	return geom.Clamp(tilt-paddle.HandAngle, -turn, turn)
}
