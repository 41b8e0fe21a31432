package system

import (
	"math"
	"slices"

	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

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
		if distance, _ := brick.Shape.Distance(formula.Unturned(latticePlace(i).Sub(brick.Origin), across)); distance < gap {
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
