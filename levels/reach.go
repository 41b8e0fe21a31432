package levels

import (
	"math"
	"slices"

	"carom/physics/geom"
)

// unreachable returns the bricks that must go but that no ball, paddle, teleport or placed fire can get to, however
// the rest are broken. It goes by the shape of the board, not by physics. Life levels change shape, so they have none.
func (l *Level) unreachable() []Cell {
	if l.Life {
		return nil
	}
	r := reach{level: l, left: l.Grid}
	ball, paddle := r.nearestFree(l.BallStart(), 1), r.nearestFree(l.PaddleStart(), paddleCells)
	balls := []Cell{ball}
	for before := (Grid{}); before != r.left; {
		before = r.left
		r.roll(&balls)
		r.sweep(paddle)
	}
	var cells []Cell
	for c := range Cells() {
		if r.left.At(c).Kind().Counts() {
			cells = append(cells, c)
		}
	}
	return cells
}

// paddleCells is how many columns the paddle needs, even when tilted.
const paddleCells = 2

// reach plays a level out: left holds what has not been broken yet.
type reach struct {
	level *Level
	left  Grid
}

// roll breaks all that a ball can get to. Teleports add to the places that it starts from.
func (r *reach) roll(starts *[]Cell) {
	Flood(*starts, func(c Cell) bool {
		if r.left.At(c) == Teleport {
			for other := range Cells() {
				if r.left.At(other) == Teleport {
					r.destroy(other)
					*starts = append(*starts, other)
				}
			}
		}
		if r.left.At(c).Kind().BallBreaks() {
			r.destroy(c)
		}
		return r.free(c, 1)
	})
}

// sweep breaks the paddle-only bricks that the paddle can touch. A cell stands for the paddle's left end.
func (r *reach) sweep(start Cell) {
	Flood([]Cell{start}, func(c Cell) bool {
		for i := range paddleCells {
			if under := c.Plus(0, i); r.left.At(under).Kind().Has(PaddleOnly) {
				r.destroy(under)
			}
		}
		return r.free(c, paddleCells)
	})
}

func (r *reach) destroy(c Cell) {
	r.left.Set(c, Empty)
	if !r.level.Grid.At(c).Kind().Has(Ordinary) || !slices.Contains(r.level.Burns, c) {
		return
	}
	for near := range c.Neighbours() {
		if r.left.At(near).Kind().Has(Ordinary) {
			r.destroy(near)
		}
	}
}

// free reports whether width cells, from c rightwards, are on the board and hold no brick.
func (r *reach) free(c Cell, width int) bool {
	for i := range width {
		if at := c.Plus(0, i); !at.Inside() || r.left.At(at).Kind().Brick != Empty {
			return false
		}
	}
	return true
}

// nearestFree is where something width cells wide appears when it should start at a point.
func (r *reach) nearestFree(point geom.Vec, width int) Cell {
	best, least := CellAt(point), math.Inf(1)
	for c := range Cells() {
		middle := c.Centre().Add(geom.V(float64(width-1)*CellWidth/2, 0))
		if distance := middle.Dist(point); distance < least && r.free(c, width) {
			best, least = c, distance
		}
	}
	return best
}
