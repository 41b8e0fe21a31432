package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/physics/geom"
)

// This is all that the expert has over the skilled pilot: it aims with the wheel, and swipes to curve a shot.

const (
	// These are in degrees. Any more tilt leaves too little paddle under the ball.
	widestLean, widestTilt, swipeTilt = 45, 30, 20
	// swipeSpeed, in u/s, is that of a stroke with spin.
	swipeSpeed = 28
	// curveWorth is what a brick is worth to a curved shot, which earns a bonus.
	curveWorth = 1.1
)

// chooseTiltedStroke picks the best of the straight and curved shots.
// Wobble is how far, in radians, a shot strays.
func (p *person) chooseTiltedStroke(from geom.Vec, radius, wobble float64) stroke {
	const guidedWobble, swipeWobble = 0.6, 1.4 // the guide takes some of it away, and a moving paddle adds some
	best := p.survey(from, radius, 0).best(widestLean, guidedWobble*wobble)
	// Half of the lean comes from where the ball lands, which leaves the wheel room to correct it.
	chosen := stroke{share: -best.lean / 2 / geom.Radians(tipDegrees), tilt: best.lean / 2, lean: best.lean}
	if !p.canSwipe(from) {
		return chosen
	}
	for _, swipe := range [...]float64{-swipeSpeed, swipeSpeed} {
		english := formula.English(&p.physics.Paddle, swipe)
		curved := p.survey(from, radius, english).best(widestLean, swipeWobble*wobble)
		// English also throws the ball the way of the swipe, which the tilt makes up for.
		tilt := curved.lean + math.Atan2(english, p.physics.Ball.ServeSpeed)
		if curved.worth > best.worth && math.Abs(tilt) < geom.Radians(swipeTilt) {
			best, chosen = curved, stroke{tilt: tilt, swipe: swipe}
		}
	}
	return chosen
}

// canSwipe reports whether spin does anything, and there is room and calm for a swipe at a place.
func (p *person) canSwipe(at geom.Vec) bool {
	const room = 4 // u on each side
	return p.physics.Ball.Curve > 0 && len(p.f.Balls) == 1 && p.f.Gravity == (geom.Vec{}) && !p.f.Active(frame.Slowed) &&
		p.room.Clear(geom.V(at.X-room, homeY), geom.V(at.X+room, homeY), 0) && math.Abs(at.X)+room+p.f.Paddle.Length/2 < halfWidth
}

// slid returns how far a swipe has the paddle from its place, some seconds before the ball lands.
func (s stroke) slid(seconds float64) geom.Vec {
	const windUp, followThrough, handLag = 0.09, 0.04, 0.025 // seconds
	return geom.Heading(s.tilt).Scale(s.swipe * geom.Clamp(handLag-seconds, -windUp, followThrough))
}

// readGuide turns the wheel by as much as the guide was off the line that a straight shot is meant to take.
func (p *person) readGuide(seen *sighting) {
	alone := len(seen.balls) == 1 && !seen.balls[0].Stuck // or the guide may be another ball's
	if s := &p.rally.stroke; p.tilts && alone && p.rally.planned && s.swipe == 0 && seen.guide != (geom.Vec{}) {
		shown := math.Atan2(-seen.guide.X, seen.guide.Y)
		shown += geom.Radians(tipDegrees) * (p.f.Paddle.Position.X - seen.paddle.Position.X) / (p.f.Paddle.Length / 2) // it knows how its hand has moved
		s.tilt = geom.Clamp(seen.paddle.Angle+s.lean-shown, -geom.Radians(widestTilt), geom.Radians(widestTilt))
	}
}
