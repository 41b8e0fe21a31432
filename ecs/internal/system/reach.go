package system

import (
	"math"
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

const (
	// After stalemateSeconds of play without a blow, the table is looked at about every second. The bricks are given
	// up after stalemateLooks in a row that find none of them within reach.
	stalemateSeconds = 10
	stalemateLooks   = 20
	// lookTicks is off a whole second, so as not to keep time with a motor.
	lookTicks = 127
)

// GiveUpBricks takes away the needed bricks, for no points, when bodies have long kept them all out of reach.
func GiveUpBricks(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	stalemate, beacon := ecs.Resource[component.Stalemate](w), ecs.Resource[component.Beacon](w)
	board, balls, paddle := newBoard(w), newBalls(w), findPaddle(w)
	return func() {
		if len(board.Parts) == 0 || beacon.Waited < ticks(stalemateSeconds) {
			*stalemate = component.Stalemate{}
			return
		}
		if beacon.Waited < stalemate.NextLook {
			return
		}
		starts := []geom.Vec{paddle.motion().Position}
		balls.all.Each(func(_ ecs.Entity, _ *component.Ball, motion *component.Motion) {
			starts = append(starts, motion.Position)
		})
		needed := board.needed()
		if anyWithinReach(board, balls.config, slices.Concat(needed, board.armour()), starts) {
			*stalemate = component.Stalemate{NextLook: beacon.Waited + ticks(stalemateSeconds)}
			return
		}
		stalemate.NextLook = beacon.Waited + lookTicks
		if stalemate.Looks++; stalemate.Looks < stalemateLooks {
			return
		}
		*stalemate = component.Stalemate{}
		for _, e := range needed {
			brick := board.snapshot(e)
			events.Send(frame.Event{Kind: frame.BrickDied, At: brick.Middle, Brick: brick.Kind, ID: brick.ID})
			w.Despawn(e)
		}
	}
}

// armour returns the spare bricks that balls break, which may lie over the needed ones or set off a phase.
func (b board) armour() []ecs.Entity {
	return slices.DeleteFunc(slices.Clone(b.Parts), func(e ecs.Entity) bool {
		return !b.bricks.Get(e).Spare || b.bricks.Get(e).Regrown || !b.kindOf(e).BallBreaks()
	})
}

// anyWithinReach reports whether a ball from one of the starts could touch one of the bricks that balls break, or
// the paddle, from the first start, one of the others.
func anyWithinReach(board board, config *configs.Physics, bricks []ecs.Entity, starts []geom.Vec) bool {
	floor := lattice{radius: config.Ball.Radius}
	for e := range board.all {
		if brick := board.snapshot(e); !brick.Regrown || !brick.Kind.Kind().BallBreaks() {
			floor.block(brick)
		}
	}
	rolled := floor.flood(starts, 0)
	swept := floor.flood(starts[:1], config.Paddle.Length/2-floor.radius)
	return slices.ContainsFunc(bricks, func(e ecs.Entity) bool {
		if brick := board.snapshot(e); brick.Kind.Kind().BallBreaks() {
			return rolled.touches(brick)
		}
		return swept.touches(board.snapshot(e))
	})
}

// outsideWalls returns where to serve from: the place wanted, unless bodies that no ball breaks shut that off from the
// paddle. Those that may open like a gate count only if the ball has already got nowhere from there.
func (s starter) outsideWalls(wanted geom.Vec, gatesCount bool) geom.Vec {
	board, paddle := s.board, []geom.Vec{s.paddle.motion().Position}
	radius := s.balls.config.Ball.Radius
	grid, all := lattice{radius: radius}, lattice{radius: radius}
	for e, kind := range board.all {
		switch body := board.assemblyOf(e); {
		case kind.BallBreaks() || kind.Has(levels.PaddleOnly):
		case body == ecs.Entity{}:
			grid.block(board.snapshot(e))
			all.block(board.snapshot(e))
		case gatesCount || !board.mayOpen(body):
			all.block(board.snapshot(e))
		}
	}
	open := all.flood(paddle, 0)
	// A chamber in the grid is the level's own design, with teleports perhaps.
	if open.near(wanted) || !grid.flood(paddle, 0).near(wanted) {
		return wanted
	}
	best, least := wanted, math.Inf(1)
	for i, reached := range open.points {
		if place := latticePlace(i); reached && place.Dist(wanted) < least && s.balls.room.fits(ballShape(radius), place) {
			best, least = place, place.Dist(wanted)
		}
	}
	return best
}

// mayOpen reports whether a body is on a motor's path or on a joint.
func (r rigging) mayOpen(body ecs.Entity) bool {
	return len(r.assemblies.Get(body).Rails) > 0 || slices.ContainsFunc(r.Joints, func(e ecs.Entity) bool {
		return r.loose.Has(body) && (r.joints.Get(e).A == body || r.joints.Get(e).B == body)
	})
}

// The field as points latticeStep u apart, row by row from the bottom left.
const (
	latticeStep    = 0.25
	latticeColumns = int(levels.FieldWidth / latticeStep)
	latticeRows    = int(levels.FieldHeight / latticeStep)
)

// lattice is a set of those points, as places for a ball of some radius.
type lattice struct {
	radius float64
	points [latticeRows * latticeColumns]bool
}

func latticePlace(i int) geom.Vec {
	return geom.V((float64(i%latticeColumns)+0.5)*latticeStep-halfWidth, (float64(i/latticeColumns)+0.5)*latticeStep-halfHeight)
}

// pointsAround calls visit for the points in a square about a place.
func pointsAround(place geom.Vec, reach float64, visit func(i int)) {
	index := func(x float64, count int) int { return int(geom.Clamp(x/latticeStep, 0, float64(count-1))) }
	x, y := place.X+halfWidth, place.Y+halfHeight
	for row := index(y-reach, latticeRows); row <= index(y+reach, latticeRows); row++ {
		for column := index(x-reach, latticeColumns); column <= index(x+reach, latticeColumns); column++ {
			visit(row*latticeColumns + column)
		}
	}
}

// pointsBy calls visit for the points within a gap of a brick.
func pointsBy(brick component.BrickSnapshot, gap float64, visit func(i int)) {
	across := geom.Heading(brick.Angle)
	reach := brick.Shape.Reach()
	if arc := brick.Shape; arc.Kind == levels.ArcShape { // whose origin may be far away
		reach = geom.Radians(arc.To-arc.From)*reach/2 + arc.Thickness
	} else {
		reach += arc.Middle().Len()
	}
	pointsAround(brick.Middle, reach+gap, func(i int) {
		from := latticePlace(i).Sub(brick.Origin)
		if distance, _ := brick.Shape.Distance(geom.V(across.Dot(from), across.Cross(from))); distance < gap {
			visit(i)
		}
	})
}

// block adds the points at which a ball would overlap a brick.
func (l *lattice) block(brick component.BrickSnapshot) {
	pointsBy(brick, l.radius, func(i int) { l.points[i] = true })
}

// touches reports whether a ball at one of the points is a step from touching a brick.
func (l *lattice) touches(brick component.BrickSnapshot) (found bool) {
	pointsBy(brick, l.radius+latticeStep, func(i int) { found = found || l.points[i] })
	return found
}

// near reports whether the set has a point beside a place.
func (l *lattice) near(place geom.Vec) (found bool) {
	pointsAround(place, latticeStep, func(i int) { found = found || l.points[i] })
	return found
}

// flood returns the points that a ball, drawn out by some length to either side, can cover on its way from the starts.
// The receiver has the points that are blocked.
func (l *lattice) flood(starts []geom.Vec, length float64) *lattice {
	span := int(length / latticeStep)
	seen, covered := lattice{}, lattice{radius: l.radius}
	var next []int
	try := func(i int) {
		if seen.points[i] {
			return
		}
		seen.points[i] = true
		if p := latticePlace(i); math.Abs(p.X) > halfWidth-l.radius-length || p.Y > halfHeight-l.radius {
			return
		}
		if !slices.Contains(l.points[i-span:i+span+1], true) {
			next = append(next, i)
		}
	}
	for _, start := range starts {
		pointsAround(start, latticeStep, try)
	}
	for len(next) > 0 {
		i := next[len(next)-1]
		next = next[:len(next)-1]
		for at := i - span; at <= i+span; at++ {
			covered.points[at] = true
		}
		// The walls keep it off the first and last columns and the top row.
		try(i - 1)
		try(i + 1)
		try(i + latticeColumns)
		if i >= latticeColumns {
			try(i - latticeColumns)
		}
	}
	return &covered
}
