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
	// What it costs, in u of travel, to touch a hazard, to pass within hazardBerth u of one, and to bump a ball.
	hazardCost, scareCost, bumpCost = 1000, 25, 60
	hazardBerth                     = 0.7
)

// detour is a dash to one side, out of the way of a hazard or of a ball that the paddle should not touch yet.
type detour struct {
	taken bool
	via   geom.Vec
}

// dash is a movement to be checked: straight to one point, straight on to another, and then rest.
type dash struct {
	from, via, to geom.Vec
	speed         float64
}

func (d dash) at(seconds float64) geom.Vec {
	travel, first := d.speed*max(0, seconds-0.02), d.from.Dist(d.via)
	if travel < first {
		return d.from.Lerp(d.via, travel/first)
	}
	return d.via.Add(d.to.Sub(d.via).Limit(travel - first))
}

// planDetour checks the hand's course, and if something is in the way, finds the shortest way round or place to wait.
func (p *auto) planDetour() {
	from := p.f.Paddle.Hand
	next, speed := p.course()
	previous := p.detour
	p.detour = detour{}
	least := p.danger(dash{from, next, next, speed})
	if least == 0 {
		return
	}
	least += from.Dist(next)
	try := func(via geom.Vec, bonus float64) {
		length := from.Dist(via) + via.Dist(next) - bonus
		if length >= least || via != from && !p.room.Clear(from, via, 0) {
			return
		}
		const waitCost = 2
		if cost := length + waitCost + 0.3*via.Dist(next) + p.danger(dash{from, via, via, p.topSpeed()}); cost < least {
			p.detour, least = detour{true, via}, cost
		}
		if via.Dist(from) > 1 && p.room.Clear(via, next, 0) {
			if cost := length + p.danger(dash{from, via, next, p.topSpeed()}); cost < least {
				p.detour, least = detour{true, via}, cost
			}
		}
	}
	if previous.taken {
		try(previous.via, 1)
	}
	try(from, 0)
	for _, distance := range [...]float64{1.5, 3.5, 7} {
		for _, heading := range compass {
			try(from.Add(heading.Scale(distance)), 0)
		}
	}
}

var compass = func() (headings [12]geom.Vec) {
	for i := range headings {
		headings[i] = geom.Heading(2 * math.Pi * float64(i) / float64(len(headings)))
	}
	return headings
}()

// danger returns the cost of all that a dash would run into. The sooner, the worse.
func (p *auto) danger(d dash) float64 {
	reach, cost := p.room.Reach(p.f.Paddle.HandAngle), 0.0
	start := d.from
	for step := range lookSteps {
		t0, t1 := float64(step)*lookStep, float64(step+1)*lookStep
		end, weight := d.at(t1), 1-t0/(lookSteps*lookStep)
		for i := range p.f.Hazards {
			hazard := &p.f.Hazards[i]
			after := hazardAt(hazard, t1)
			a, b := after.Sub(hazard.Velocity.Scale(lookStep)).Sub(start), after.Sub(end)
			if crosses(a, b, reach, hazard.Radius+hazardBerth) {
				cost += scareCost * weight
				if crosses(a, b, reach, hazard.Radius+0.15) {
					cost += hazardCost * weight
				}
			}
		}
		for i := range p.watched {
			ball := &p.watched[i]
			met := p.meeting.planned && ball.id == p.meeting.ball && t1 > p.meeting.at.Seconds-approachSeconds(&p.meeting)
			a, b := ball.path.At(t0).Sub(start), ball.path.At(t1).Sub(end)
			leaving := step == 0 && a.Y > 0 && b.Y > a.Y
			if !met && !leaving && t0 < ball.path.Last().Seconds && crosses(a, b, reach, ball.path.Points[0].Radius+0.15) {
				cost += bumpCost * weight
			}
		}
		start = end
	}
	return cost
}

// haunted reports whether a hazard will be at a spot about some seconds from now.
func (p *auto) haunted(spot geom.Vec, tilt, seconds float64) bool {
	const before, after = 0.25, 0.15 // seconds
	for i := range p.f.Hazards {
		hazard := &p.f.Hazards[i]
		then := hazardAt(hazard, seconds).Sub(spot)
		from, to := then.Sub(hazard.Velocity.Scale(min(before, seconds))), then.Add(hazard.Velocity.Scale(after))
		if crosses(from, to, p.room.Reach(tilt), hazard.Radius+hazardBerth) {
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
	return geom.V(math.Remainder(at.X, levels.FieldWidth+2*hazard.Radius), math.Remainder(at.Y, levels.FieldHeight+2*hazard.Radius))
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
