package route

import (
	"math"

	"carom/levels"
	"carom/physics/geom"
)

// The lattice has a node at every cell's centre, and half way between each two, which is the middle of a two-cell
// tunnel. A border of nodes that are never free saves checking the edges.
const (
	latticeColumns = 2*levels.Columns - 1
	latticeRows    = 2*levels.Rows - 1
	stride         = latticeColumns + 2
	nodes          = stride * (latticeRows + 2)

	spacingX, spacingY = levels.CellWidth / 2, levels.CellHeight / 2
)

// node is a place in the lattice. The zero node is on the border, and stands for none.
type node int16

// sides lead from a node to the four beside it.
var sides = [...]node{-1, 1, -stride, stride}

func nodeAt(x, y int) node { return node((y+1)*stride + x + 1) }

func nodeNear(place geom.Vec) node {
	x, y := (place.X+levels.FieldWidth/2)/spacingX, (levels.FieldHeight/2-place.Y)/spacingY
	return nodeAt(max(0, min(latticeColumns-1, int(x-0.5))), max(0, min(latticeRows-1, int(y-0.5))))
}

func (n node) place() geom.Vec {
	return geom.V(float64(n%stride)*spacingX-levels.FieldWidth/2, levels.FieldHeight/2-float64(n/stride)*spacingY)
}

// door returns the nearest node from which the paddle can go straight to a place, or none.
func (r *Room) door(place geom.Vec) node {
	return r.nearestFree(place, func(n node) bool { return r.squeezes(n.place(), place, r.Reach(0)) })
}

// exit returns the node by which the paddle leaves a place, even one where it is pressed against a brick.
func (r *Room) exit(place geom.Vec) node {
	if door := r.door(place); door != 0 {
		return door
	}
	return r.nearestFree(place, func(node) bool { return true })
}

func (r *Room) nearestFree(place geom.Vec, suits func(node) bool) node {
	best, least, middle := node(0), math.Inf(1), nodeNear(place)
	for _, step := range [...]node{0, -1, 1, -stride, stride, -stride - 1, -stride + 1, stride - 1, stride + 1} {
		if n := middle + step; r.free[n] {
			if away := n.place().Sub(place); away.Dot(away) < least && suits(n) {
				best, least = n, away.Dot(away)
			}
		}
	}
	return best
}
