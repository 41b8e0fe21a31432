package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

const (
	// The pilot checks its course for lookSteps steps of lookStep seconds.
	lookSteps, lookStep = 9, 0.05
	// A pass closer than touchGap, in u, counts as a touch. One closer than safeGap is a near miss.
	touchGap, safeGap = 0.15, 0.7
	// What they cost, in u of travel: a touch of a hazard, a knock to a ball, a ball on the paddle's top that was not
	// meant to land yet, and a near miss.
	hazardCost, knockCost, landingCost, nearMissCost = 1000, 150, 4, 12
)

// danger returns the cost of all that a dash would run into. The sooner, the worse.
func (p *auto) danger(d dash) float64 {
	cost, s := 0.0, stretch{to: d.from, reach: p.room.Reach(p.f.Paddle.HandAngle), nearMiss: nearMissCost}
	if m := &p.meeting; m.planned() && m.at.Seconds < p.travelSeconds(d.from.Dist(p.trip.to))+p.settleSeconds() {
		s.nearMiss /= 6 // there is no time to keep well clear
	}
	for step := range lookSteps {
		s.seconds = float64(step) * lookStep
		s.from, s.to = s.to, d.at(s.seconds+lookStep)
		cost += (p.hazardDanger(&s) + p.ballDanger(&s)) * (1 - float64(step)/lookSteps)
	}
	return cost
}

// stretch is one step of a dash, which begins some seconds from now.
type stretch struct {
	from, to, reach   geom.Vec
	seconds, nearMiss float64
}

// cost returns what it costs if a circle goes from a to b meanwhile, given the cost of a touch.
func (s *stretch) cost(a, b geom.Vec, radius, touch float64) float64 {
	a, b = a.Sub(s.from), b.Sub(s.to)
	switch {
	case !crosses(a, b, s.reach, radius+safeGap):
		return 0
	case !crosses(a, b, s.reach, radius+touchGap):
		return s.nearMiss
	default:
		return touch
	}
}

func (p *auto) hazardDanger(s *stretch) float64 {
	cost := 0.0
	for i := range p.f.Hazards {
		hazard := &p.f.Hazards[i]
		at := hazardAt(hazard, s.seconds)
		cost += s.cost(at, at.Add(hazard.Velocity.Scale(lookStep)), hazard.Radius, hazardCost)
	}
	for _, pickup := range p.f.Pickups {
		if at := pickup.Position.Add(pickup.Velocity.Scale(s.seconds)); p.avoids(pickup) {
			const radius = 0.7
			cost += min(nearMissCost, s.cost(at, at.Add(pickup.Velocity.Scale(lookStep)), radius, nearMissCost))
		}
	}
	return cost
}

func (p *auto) ballDanger(s *stretch) float64 {
	cost := 0.0
	for i := range p.watched {
		id, path := p.watched[i].id, &p.watched[i].path
		// From the moment that it lands, the ball is somewhere else.
		expected := p.meeting.with(id)
		if s.seconds >= path.Last().Seconds || expected && s.seconds > p.meeting.at.Seconds && s.from.Dist(p.trip.to) < safeGap {
			continue
		}
		a, b, radius := path.At(s.seconds), path.At(s.seconds+lookStep), path.Points[0].Radius
		before, after := a.Y-s.from.Y, b.Y-s.to.Y
		overhead := before > radius/2 && math.Abs(a.X-s.from.X) < s.reach.X+radius+safeGap
		switch {
		case !overhead || after < before && s.to.Y > s.from.Y+0.5:
			cost += s.cost(a, b, radius, knockCost)
		case after > before || expected && s.to.Dist(p.trip.to) < 2*safeGap:
		default:
			cost += min(landingCost, s.cost(a, b, radius, landingCost))
		}
	}
	return cost
}

// hazardNear reports whether a hazard will be at a spot about some seconds from now.
func (p *auto) hazardNear(spot geom.Vec, tilt, seconds float64) bool {
	const before, after = 0.25, 0.15 // seconds
	for i := range p.f.Hazards {
		hazard := &p.f.Hazards[i]
		then := hazardAt(hazard, seconds).Sub(spot)
		from, to := then.Sub(hazard.Velocity.Scale(min(before, seconds))), then.Add(hazard.Velocity.Scale(after))
		if crosses(from, to, p.room.Reach(tilt), hazard.Radius+safeGap) {
			return true
		}
	}
	return false
}

// hazardAt returns where a hazard will be if it keeps straight on. Skulls wrap round the field.
func hazardAt(hazard *frame.Hazard, seconds float64) geom.Vec {
	at := hazard.Position.Add(hazard.Velocity.Scale(seconds))
	if hazard.Kind != frame.Skull {
		return at
	}
	wrap := func(x, size float64) float64 { return x - size*math.Round(x/size) }
	return geom.V(wrap(at.X, levels.FieldWidth+2*hazard.Radius), wrap(at.Y, levels.FieldHeight+2*hazard.Radius))
}

// crosses reports whether the line from a to b comes within a margin of a box about the origin.
func crosses(a, b, reach geom.Vec, margin float64) bool {
	x, y := reach.X+margin, reach.Y+margin
	if a.X > x && b.X > x || a.X < -x && b.X < -x || a.Y > y && b.Y > y || a.Y < -y && b.Y < -y {
		return false
	}
	along := b.Sub(a)
	return math.Abs(a.Cross(along)) <= x*math.Abs(along.Y)+y*math.Abs(along.X)
}
