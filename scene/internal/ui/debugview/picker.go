package debugview

import (
	"slices"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// pickReach is how near, in field units, the pointer must be to a moving thing to pick it and not the place.
const pickReach = 1.0

// Picker says where to look for the entity to inspect. It follows a moving thing, at first the ball, or stays on a place.
type Picker struct {
	movers []mover
	chosen mover
	// fixed is set while it stays on a place, such as a brick's.
	fixed bool
}

type mover struct {
	id     frame.ID
	paddle bool
	at     geom.Vec
}

// Observe takes in the latest frame. If the thing being followed has gone, the first ball takes its place.
func (p *Picker) Observe(f *frame.Frame) {
	p.movers = p.movers[:0]
	for _, ball := range f.Balls {
		p.movers = append(p.movers, mover{id: ball.ID, at: ball.Position})
	}
	p.movers = append(p.movers, mover{paddle: true, at: f.Paddle.Position})
	for _, hazard := range f.Hazards {
		p.movers = append(p.movers, mover{id: hazard.ID, at: hazard.Position})
	}
	for _, pickup := range f.Pickups {
		p.movers = append(p.movers, mover{id: pickup.ID, at: pickup.Position})
	}
	for _, shot := range f.Shots {
		p.movers = append(p.movers, mover{id: shot.ID, at: shot.Position})
	}
	for i := range f.BodyBricks {
		brick := &f.BodyBricks[i]
		if body := f.Body(brick.Body); body != nil && body.Motion != levels.Fixed {
			p.movers = append(p.movers, mover{id: brick.ID, at: f.Middle(brick)})
		}
	}
	switch i := p.index(); {
	case p.fixed:
	case i >= 0:
		p.chosen = p.movers[i]
	case len(f.Balls) > 0:
		p.chosen = p.movers[0]
	}
}

func (p *Picker) index() int {
	return slices.IndexFunc(p.movers, func(m mover) bool { return !p.fixed && m.id == p.chosen.id && m.paddle == p.chosen.paddle })
}

// Next follows the next moving thing.
func (p *Picker) Next() {
	if len(p.movers) > 0 {
		p.chosen, p.fixed = p.movers[(p.index()+1)%len(p.movers)], false
	}
}

// Point follows the moving thing at a point of the field, or else stays on the point.
func (p *Picker) Point(at geom.Vec) {
	p.chosen, p.fixed = mover{at: at}, true
	nearest := pickReach
	for _, m := range p.movers {
		if distance := m.at.Dist(at); distance < nearest {
			p.chosen, p.fixed, nearest = m, false, distance
		}
	}
}

// Near returns where to look.
func (p *Picker) Near() geom.Vec { return p.chosen.at }
