package flight

import (
	"math/bits"
	"slices"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

// looseSeconds is how long a loose body is taken to move on, before the cloth or its joint stops it.
const looseSeconds = 0.4

// bodies are those of one frame, as a ball meets them. Every copy of a World shares them.
type bodies struct {
	all []body
	// parts are in the order of the frame's BodyBricks.
	parts []part
	// inRow and inColumn hold the bodies that may come into each row and column of cells.
	inRow    [levels.Rows]bodySet
	inColumn [levels.Columns]bodySet
}

// maxParts is the most bodies, and bricks of bodies, that are foreseen. Pickups that free bricks can make more.
const maxParts = levels.MaxBodyBricks

// bodySet has a bit for each body. Cutting bodies in two can make as many as there are bricks.
type bodySet [maxParts / 64]uint64

type body struct {
	frame.Body
	// heading is its angle as a unit vector, and reach the radius of a circle about it that holds its bricks.
	heading geom.Vec
	reach   float64
	// lasts is the seconds for which it keeps its velocity. After that it stands still, but for a motor's spin.
	lasts float64
	// firstPart starts a list of its bricks.
	firstPart int
}

// part is a brick of a body.
type part struct {
	shape           levels.Shape
	surface         configs.Surface
	offset, heading geom.Vec
	angle, reach    float64
	body, next      int
}

// noPart ends a list of parts, and stands for a wall or a brick of the grid.
const noPart = -1

// study lists the bricks of each body.
func (b *bodies) study(f *frame.Frame) {
	b.all, b.parts = b.all[:0], b.parts[:0]
	for range min(len(f.Bodies), maxParts) {
		b.all = append(b.all, body{firstPart: noPart})
	}
	for i := range f.BodyBricks[:min(len(f.BodyBricks), maxParts)] {
		brick := &f.BodyBricks[i]
		p := part{
			shape: brick.Shape, offset: brick.Offset, heading: geom.Heading(brick.Angle), angle: brick.Angle,
			reach: brick.Shape.Reach(), next: noPart,
			body: slices.IndexFunc(f.Bodies[:len(b.all)], func(body frame.Body) bool { return body.ID == brick.Body }),
		}
		if p.body >= 0 {
			owner := &b.all[p.body]
			p.next, owner.firstPart, owner.reach = owner.firstPart, i, max(owner.reach, p.offset.Len()+p.reach)
		}
		b.parts = append(b.parts, p)
	}
}

// follow notes where the bodies are now.
func (b *bodies) follow(f *frame.Frame) {
	b.inRow, b.inColumn = [levels.Rows]bodySet{}, [levels.Columns]bodySet{}
	for i := range b.parts {
		b.parts[i].surface = f.BodyBricks[i].Surface // a change of config changes no revision
	}
	for i := range b.all {
		body := &b.all[i]
		body.Body, body.heading, body.lasts = f.Bodies[i], geom.Heading(f.Bodies[i].Angle), keepsCourse(f, &f.Bodies[i])
		topLeft, bottomRight := formula.CellsAround(body.Position, body.placeAt(body.lasts), geom.V(body.reach, body.reach))
		for row := topLeft.Row; row <= bottomRight.Row; row++ {
			b.inRow[row][i/64] |= 1 << (i % 64)
		}
		for column := topLeft.Column; column <= bottomRight.Column; column++ {
			b.inColumn[column][i/64] |= 1 << (i % 64)
		}
	}
}

// keepsCourse returns the seconds until a loose body stops, or a motor comes to the end of its rail.
func keepsCourse(f *frame.Frame, b *frame.Body) (seconds float64) {
	const longest, onRail = 4, 0.3 // seconds; u
	if b.Motion == levels.Loose {
		return looseSeconds
	}
	for _, rail := range f.Rails {
		if rail.Body != b.ID || b.Position.Dist(rail.From)+b.Position.Dist(rail.To) > rail.From.Dist(rail.To)+onRail || within(b.Velocity, 0.01) {
			continue
		}
		ahead := max(rail.From.Sub(b.Position).Dot(b.Velocity), rail.To.Sub(b.Position).Dot(b.Velocity))
		seconds = max(seconds, min(ahead/b.Velocity.Dot(b.Velocity), longest))
	}
	return seconds
}

// pose is a body at some moment.
type pose struct {
	position, velocity, heading geom.Vec
	angle, spin                 float64
}

func (b *body) placeAt(seconds float64) geom.Vec {
	return b.Position.Add(b.Velocity.Scale(min(seconds, b.lasts)))
}

func (b *body) poseAt(seconds float64) pose {
	p := pose{b.placeAt(seconds), b.Velocity, b.heading, b.Angle, b.Spin}
	if seconds > b.lasts {
		if p.velocity = (geom.Vec{}); b.Motion == levels.Loose {
			seconds, p.spin = b.lasts, 0
		}
	}
	if b.Spin != 0 {
		p.angle += b.Spin * seconds
		p.heading = geom.Heading(p.angle)
	}
	return p
}

func (p *pose) velocityAt(point geom.Vec) geom.Vec {
	return p.velocity.Add(point.Sub(p.position).Perp().Scale(p.spin))
}

// touchBodies tries the bodies in some cells, for a ball that makes its travel in the seconds that are left of a step.
func (f *flight) touchBodies(topLeft, bottomRight levels.Cell, travel geom.Vec, left float64, first *touch) {
	for word := range (len(f.bodies.all) + 63) / 64 {
		var rows, columns uint64
		for row := topLeft.Row; row <= bottomRight.Row; row++ {
			rows |= f.bodies.inRow[row][word]
		}
		for column := topLeft.Column; column <= bottomRight.Column; column++ {
			columns |= f.bodies.inColumn[column][word]
		}
		for near := rows & columns; near != 0; near &= near - 1 {
			f.touchBody(&f.bodies.all[64*word+bits.TrailingZeros64(near)], travel, left/f.pace, first)
		}
	}
}

// touchBody works in the body's own frame, in which it stands still.
func (f *flight) touchBody(b *body, travel geom.Vec, seconds float64, first *touch) {
	now := f.elapsed + f.Seconds - seconds
	if !within(f.Position.Sub(b.placeAt(now)), b.reach+f.Radius+travel.Len()+b.Velocity.Len()*seconds) {
		return
	}
	at := b.poseAt(now)
	from := formula.Unturned(f.Position.Sub(at.position), at.heading)
	travel = formula.Unturned(travel.Sub(at.velocityAt(f.Position).Scale(seconds)), at.heading)
	margin := f.Radius + travel.Len()
	for i := b.firstPart; i != noPart; i = f.bodies.parts[i].next {
		p := &f.bodies.parts[i]
		if f.parts[i] == levels.Empty || i == f.shoved || !within(from.Sub(p.offset), p.reach+margin) {
			continue
		}
		start := formula.Unturned(from.Sub(p.offset), p.heading)
		if share, normal := sweep(&p.shape, start, formula.Unturned(travel, p.heading), f.Radius); share < first.share {
			normal = formula.Turned(formula.Turned(normal, p.heading), at.heading).Rotate(at.spin * seconds * share)
			*first = touch{share: share, normal: normal, cell: wall, part: i, when: now + seconds*share}
		}
	}
}

func within(v geom.Vec, radius float64) bool { return v.Dot(v) < radius*radius }

// sweep returns the share of its travel that a ball makes before it touches a shape, or 1, and the normal there.
// It advances by as much as is surely free, until nothing is.
func sweep(shape *levels.Shape, from, travel geom.Vec, radius float64) (share float64, normal geom.Vec) {
	const (
		near, deep = 0.01, -0.3 // u: a touch; and a ball that was never outside, where a body was wrongly foreseen
		leastStep  = 0.05       // u
		mostSteps  = 24
	)
	length := travel.Len()
	for range mostSteps {
		distance, normal := shape.Distance(from.Add(travel.Scale(share)))
		gap, closing := distance-radius, -travel.Dot(normal)
		switch {
		case gap < deep:
			return 1, normal
		case gap < near && closing > 0:
			return share, normal
		case shape.Kind == levels.ArcShape: // it may curve towards the ball
			share += max(gap, leastStep) / length
		case closing <= 0:
			return 1, normal
		default:
			share += gap / closing
		}
		if share >= 1 {
			break
		}
	}
	return 1, geom.Vec{}
}

// reboundOffBody bounces the ball off a brick that may be moving, and may give way. It returns how far the brick is turned.
func (f *flight) reboundOffBody(t touch) (angle float64) {
	p := &f.bodies.parts[t.part]
	b := &f.bodies.all[p.body]
	at := b.poseAt(t.when)
	carried := at.velocityAt(f.Position.Sub(t.normal.Scale(f.Radius))).Scale(1 / f.pace)
	before := f.Velocity
	f.Velocity = before.Sub(carried)
	f.rebound(&f.Ball, t.normal, p.surface)
	f.Velocity = f.Velocity.Add(carried)
	if b.Motion == levels.Loose {
		f.Velocity = before.Lerp(f.Velocity, b.Mass/(b.Mass+f.mass()))
		if f.Velocity.Sub(carried).Dot(t.normal) <= 0 { // it is lighter than the ball, and flies off ahead of it
			f.shoved = t.part
		}
	}
	return at.angle + p.angle
}

// PartAt returns the kind of the brick of a body that lies within some distance of a point, or [levels.Empty].
func (w *World) PartAt(point geom.Vec, distance float64) levels.Brick {
	for i := range w.bodies.all {
		b := &w.bodies.all[i]
		if !within(point.Sub(b.Position), b.reach+distance) {
			continue
		}
		local := formula.Unturned(point.Sub(b.Position), b.heading)
		for j := b.firstPart; j != noPart; j = w.bodies.parts[j].next {
			p := &w.bodies.parts[j]
			if gap, _ := p.shape.Distance(formula.Unturned(local.Sub(p.offset), p.heading)); gap < distance {
				return w.parts[j]
			}
		}
	}
	return levels.Empty
}
