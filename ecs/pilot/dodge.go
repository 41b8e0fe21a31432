package pilot

import (
	"math"

	"carom/physics/geom"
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
	const starting = 0.02 // seconds lost in getting up to speed
	travel, first := d.speed*max(0, seconds-starting), d.from.Dist(d.via)
	if travel < first {
		return d.from.Lerp(d.via, travel/first)
	}
	return d.via.Add(d.to.Sub(d.via).Limit(travel - first))
}

// planDetour checks the hand's course, and if something is in the way, finds the shortest way round or place to wait.
func (p *auto) planDetour() {
	const waitCost, persistence = 2, 1 // u
	from, previous := p.f.Paddle.Hand, p.detour
	next, speed := p.course()
	p.detour = detour{}
	const memory = 0.8 // of heldUp, from one glance to the next
	if p.heldUp *= memory; previous.taken && len(p.f.Hazards) > 0 {
		p.heldUp += 1 - memory
	}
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
		cost := length + waitCost + via.Dist(next)/3 + p.danger(dash{from, via, via, p.topSpeed()})
		if via.Dist(from) > 1 && p.room.Clear(via, next, 0) {
			cost = min(cost, length+p.danger(dash{from, via, next, p.topSpeed()}))
		}
		if cost < least {
			p.detour, least = detour{true, via}, cost
		}
	}
	if previous.taken {
		try(previous.via, persistence)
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
