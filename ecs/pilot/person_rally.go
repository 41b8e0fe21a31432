package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

const (
	halfWidth  = levels.FieldWidth / 2
	halfHeight = levels.FieldHeight / 2
)

// rally is a person's idea of the ball that matters most.
type rally struct {
	ball frame.ID
	// heading is the ball's as it was when the errors were rolled: misread, in radians, and misplaced, in u.
	heading            geom.Vec
	misread, misplaced float64
	// place is where the paddle should be for it, in so many seconds.
	place   geom.Vec
	seconds float64
	// nextLook is when it will next correct the place.
	nextLook float64
	// stroke is chosen once the ball is near.
	stroke  stroke
	planned bool
}

// followBalls brings the rally up to date.
func (p *person) followBalls(seen *sighting) {
	ball, r := p.mostPressing(seen), &p.rally
	if ball == nil {
		r.place, r.seconds, r.stroke = geom.V(p.f.Paddle.Hand.X-r.misplaced, homeY), math.Inf(1), stroke{}
		return
	}
	const sameCourse = 0.9 // the cosine of the most that a ball may turn before it is read afresh
	if heading := ball.Velocity.Unit(); ball.ID != r.ball || heading.Dot(r.heading) < sameCourse {
		*r = rally{ball: ball.ID, heading: heading}
		r.misread, r.misplaced = geom.Radians(p.headingError)*p.dice.NormFloat64(), p.placingError*p.dice.NormFloat64()
	}
	if ball.Velocity.Y >= 0 {
		r.place, r.seconds = geom.V(ball.Position.X, homeY), p.secondsLeft(ball)
		return
	}
	// People correct a movement in steps, each begun when they have seen what came of the last.
	if p.f.Seconds() < r.nextLook {
		r.seconds -= screenTicks * frame.TickSeconds
		return
	}
	r.nextLook = p.f.Seconds() + p.reactionSeconds
	velocity := ball.Velocity.Rotate(r.misread)
	r.place, r.seconds = landing(ball, velocity, homeY)
	if y := p.reachable(r.place).Y; y > homeY+1 && y < ball.Position.Y { // bricks keep the paddle from the bottom
		r.place, r.seconds = landing(ball, velocity, y)
	}
	r.seconds -= p.reactionSeconds
	const planSeconds = 0.6
	if p.aims && !r.planned && r.seconds < planSeconds {
		r.stroke, r.planned = p.chooseStroke(r.place.Add(geom.V(0, frame.PaddleRadius+ball.Radius)), ball.Radius), true
	}
	r.place = r.place.Sub(r.stroke.offset(p.f.Paddle.Length, ball.Radius))
}

// mostPressing returns the ball in flight that could reach the paddle's height first, or nil.
func (p *person) mostPressing(seen *sighting) (first *frame.Ball) {
	for i := range seen.balls {
		ball := &seen.balls[i]
		if gone := ball.Position.Y < homeY && ball.Velocity.Y < 0; ball.Held || ball.Stuck || gone {
			continue
		}
		if first == nil || p.secondsLeft(ball) < p.secondsLeft(first) {
			first = ball
		}
	}
	return first
}

// secondsLeft is how soon a ball may need the paddle. A rising one is taken to turn back half way to the top.
func (p *person) secondsLeft(ball *frame.Ball) float64 {
	const slowest = 3 // u/s
	distance := ball.Position.Y - homeY
	if ball.Velocity.Y >= 0 {
		distance += halfHeight - ball.Position.Y
	}
	return distance/max(math.Abs(ball.Velocity.Y), slowest) - p.reactionSeconds
}

// landing returns where and when a ball that keeps a velocity would land on the middle of a paddle at a height.
func landing(ball *frame.Ball, velocity geom.Vec, height float64) (geom.Vec, float64) {
	const slowest = 1 // u/s
	seconds := max(0, ball.Position.Y-ball.Radius-frame.PaddleRadius-height) / max(-velocity.Y, slowest)
	return geom.V(folded(ball.Position.X+velocity.X*seconds, halfWidth-ball.Radius), height), seconds
}

// folded returns where x lies once it has been mirrored in walls at -wall and wall.
func folded(x, wall float64) float64 {
	return wall - math.Abs(math.Remainder(x-wall, 4*wall))
}

// serving is a person's plan for a held or stuck ball.
type serving struct {
	begun bool
	place geom.Vec
	// at is the time of the click.
	at float64
}

// placeToServe returns where to wait for the click. One who does not aim stays about where the paddle is.
func (p *person) placeToServe(ball *frame.Ball) geom.Vec {
	const quickest, spread, behind = 0.4, 0.4, 4 // seconds; seconds; u
	s := &p.serving
	if s.begun {
		return s.place
	}
	*s = serving{begun: true, place: p.f.Paddle.Hand, at: p.f.Seconds() + quickest + spread*p.dice.Float64()}
	p.rally.misplaced = p.placingError * p.dice.NormFloat64()
	if p.aims && ball.Held {
		const widest = 50 // degrees
		lean := p.survey(ball.Position, ball.Radius, 0).best(widest, p.placingError/behind).lean
		s.place = ball.Position.Sub(leaning(lean).Scale(behind))
	}
	return s.place
}

// pickupToCatch returns the place under the pickup that lands first, of those that leave time for the ball.
func (p *person) pickupToCatch(seen *sighting) (place geom.Vec, ok bool) {
	soonest := 1.2 // seconds: one that falls for longer is not watched yet
	for _, pickup := range seen.pickups {
		if pickup.Velocity.Y >= 0 || pickup.Position.Y < homeY {
			continue
		}
		falls := (homeY - pickup.Position.Y) / pickup.Velocity.Y
		under, seconds := geom.V(pickup.Position.X+pickup.Velocity.X*falls, homeY), falls-p.reactionSeconds
		if seconds < soonest && p.timeFor(under, seconds) {
			place, soonest, ok = under, seconds, true
		}
	}
	return place, ok
}

// timeFor reports whether the paddle can be at a place in some seconds, and still be back for the ball.
func (p *person) timeFor(place geom.Vec, seconds float64) bool {
	return seconds+p.travelSeconds(place.Dist(p.rally.place))+p.reactionSeconds < p.rally.seconds
}

// waferToEat returns the place of the nearest wafer, once nothing else is left and the ball allows it.
func (p *person) waferToEat() (place geom.Vec, ok bool) {
	const desperate = 10 // seconds without progress, after which it leaves the ball
	if !p.board.anyWafers || !p.board.onlyWafers {
		return place, false
	}
	nearest := math.Inf(1)
	for side := range p.board.waferPlaces(p.f, &p.here) {
		if distance := p.here.Distance(side); distance < nearest {
			place, nearest = side, distance
		}
	}
	return place, !math.IsInf(nearest, 1) && (p.board.stalled > desperate || p.timeFor(place, p.travelSeconds(nearest)))
}

// sidesteps are the ways, in u, in which a person thinks of leaving its place.
var sidesteps = [...]geom.Vec{{}, {X: -1}, {X: 1}, {Y: floor - homeY}, {Y: 2}, {X: -3}, {X: 3}, {Y: 4}, {X: -5}, {X: 5}}

// dodge returns the place nearest to a goal that the threats it has seen would leave alone, on the way and there.
func (p *person) dodge(seen *sighting, goal geom.Vec) geom.Vec {
	best, least := goal, p.threatCost(seen, goal)
	if least == 0 {
		return goal
	}
	for _, from := range [...]geom.Vec{goal, p.f.Paddle.Hand} {
		for _, step := range sidesteps {
			place := from.Add(step)
			if !p.room.Fits(place, 0) {
				continue
			}
			if cost := p.threatCost(seen, place) + place.Dist(goal); cost < least {
				best, least = place, cost
			}
		}
	}
	return best
}

// threatCost returns the cost, in u of travel, of the threats that would come near on a straight dash to a place.
func (p *person) threatCost(seen *sighting, place geom.Vec) (cost float64) {
	const steps, stepSeconds = 5, 0.1
	hand, reach := p.f.Paddle.Hand, p.room.Reach(p.f.Paddle.HandAngle)
	dash, stride := place.Sub(hand), stepSeconds/p.travelSeconds(1)
	for _, t := range seen.threats {
		velocity := t.velocity.Rotate(p.rally.misread)
		at := t.position.Add(velocity.Scale(p.reactionSeconds))
		s := stretch{to: hand, reach: reach, nearMiss: nearMissCost / steps}
		for step := range steps {
			next := at.Add(velocity.Scale(stepSeconds))
			s.from, s.to = s.to, hand.Add(dash.Limit(stride*float64(step+1)))
			cost += s.cost(at, next, t.radius+p.placingError, hazardCost) * (1 - float64(step)/steps)
			at = next
		}
	}
	return cost
}
