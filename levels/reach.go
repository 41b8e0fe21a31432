package levels

import (
	"iter"
	"math"
	"slices"

	"carom/physics/geom"
)

// The ball's way is searched over spots, a lattice finer than the grid, since bodies can stand anywhere.
const (
	spotSize    = 0.25 // u, which divides a cell both ways
	spotColumns = int(FieldWidth / spotSize)
	spotRows    = int(FieldHeight / spotSize)
	// smallBall is the radius of the smallest ball, and touching how near a spot must be to a brick for a hit, in u.
	smallBall = 0.3
	touching  = smallBall + spotSize
	// paddleCells is how many columns the paddle needs, even when tilted.
	paddleCells = 2
)

type spot struct{ row, column int }

func spotAt(point geom.Vec) spot {
	return spot{
		row:    int(geom.Clamp((FieldHeight/2-point.Y)/spotSize, 0, float64(spotRows-1))),
		column: int(geom.Clamp((point.X+FieldWidth/2)/spotSize, 0, float64(spotColumns-1))),
	}
}

func (s spot) centre() geom.Vec {
	return geom.V((float64(s.column)+0.5)*spotSize-FieldWidth/2, FieldHeight/2-(float64(s.row)+0.5)*spotSize)
}

func (s spot) cell() Cell { return Cell{s.row / (spotRows / Rows), s.column / (spotColumns / Columns)} }

func spotsIn(b bounds) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		first, last := spotAt(geom.V(b.low.X, b.high.Y)), spotAt(geom.V(b.high.X, b.low.Y))
		for row := first.row; row <= last.row; row++ {
			for column := first.column; column <= last.column; column++ {
				if !yield(spot{row, column}) {
					return
				}
			}
		}
	}
}

// unreachable returns the bricks that must go but that no ball, paddle, teleport or placed fire can get to, however
// the rest are broken: those of the grid, and the index in Bodies of each that has any. It goes by the shape of the
// board, not by physics, so a body that moves is in nobody's way. Life levels change shape, so they have none.
func (l *Level) unreachable(layout *Layout, solids []solid) (cells []Cell, bodies []int) {
	if l.Life {
		return nil, nil
	}
	r := &reach{level: l, layout: layout, left: layout.Grid, solids: solids, gone: make([]bool, len(solids))}
	if r.stride = (spot{1, 1}); len(solids) == 0 {
		r.stride = spot{spotRows / Rows, spotColumns / Columns}
	}
	r.raiseWalls()
	paddle := r.nearestFree(l.PaddleStart(), paddleCells)
	r.starts = []spot{r.ballStart()}
	for before := -1; before != r.destroyed; {
		before = r.destroyed
		r.roll()
		r.strikeBodies()
		r.sweep(paddle)
	}
	for c := range Cells() {
		if r.left.At(c).Kind().Counts() {
			cells = append(cells, c)
		}
	}
	for i := range solids {
		if !r.gone[i] && layout.Bodies[solids[i].body].Needed(solids[i].PlacedBrick) > 0 {
			bodies = append(bodies, layout.Bodies[solids[i].body].Source)
		}
	}
	return cells, slices.Compact(bodies)
}

// reach plays a level out: left holds the grid's bricks that have not been broken yet, and gone says which solids have.
type reach struct {
	level     *Level
	layout    *Layout
	left      Grid
	solids    []solid
	gone      []bool
	destroyed int
	// stride is the step of the search. Without bodies, one spot stands for its whole cell.
	stride spot
	// starts are where balls come from. Teleports add to them.
	starts          []spot
	walled, reached [spotRows][spotColumns]bool
}

// raiseWalls closes the spots under the bricks of fixed bodies that never break.
func (r *reach) raiseWalls() {
	for i := range r.solids {
		s := &r.solids[i]
		if r.layout.Bodies[s.body].Motion != Fixed || !s.Kind.Kind().Has(Unbreakable) {
			continue
		}
		for at := range spotsIn(s.grown(smallBall)) {
			walled := &r.walled[at.row][at.column]
			*walled = *walled || s.distance(at.centre()) < smallBall
		}
	}
}

func (r *reach) ballStart() spot {
	wanted := r.nearestFree(r.level.BallStart(), 1).Centre()
	best, least := spotAt(wanted), math.Inf(1)
	if !r.walled[best.row][best.column] {
		return best
	}
	for at := range spotsIn(fieldBounds) {
		if distance := at.centre().Dist(wanted); distance < least && !r.walled[at.row][at.column] && r.free(at.cell(), 1) {
			best, least = at, distance
		}
	}
	return best
}

// roll breaks all of the grid that a ball can get to.
func (r *reach) roll() {
	r.reached = [spotRows][spotColumns]bool{}
	for stack := slices.Clone(r.starts); len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if at.row < 0 || at.row >= spotRows || at.column < 0 || at.column >= spotColumns || r.walled[at.row][at.column] || r.reached[at.row][at.column] {
			continue
		}
		c := at.cell()
		if r.left.At(c) == Teleport {
			r.teleport()
		}
		if r.left.At(c).Kind().BallBreaks() {
			r.destroy(c)
		}
		if r.free(c, 1) {
			r.reached[at.row][at.column] = true
			stack = append(stack, spot{at.row - r.stride.row, at.column}, spot{at.row + r.stride.row, at.column},
				spot{at.row, at.column - r.stride.column}, spot{at.row, at.column + r.stride.column})
		}
	}
}

func (r *reach) teleport() {
	for c := range Cells() {
		if r.left.At(c) == Teleport {
			r.destroy(c)
			r.starts = append(r.starts, spotAt(c.Centre()))
		}
	}
	for i := range r.solids {
		if r.solids[i].Kind == Teleport && !r.gone[i] {
			r.destroySolid(i)
			r.starts = append(r.starts, spotAt(r.solids[i].middle()))
		}
	}
}

func (r *reach) strikeBodies() {
	for i := range r.solids {
		s := &r.solids[i]
		switch {
		case r.gone[i] || s.Kind.Kind().Has(Unbreakable) || !r.touches(s):
		case s.Kind == Teleport:
			r.teleport()
		default:
			r.destroySolid(i)
		}
	}
}

// touches reports whether a ball gets to a brick, or near to where its body can bring it.
func (r *reach) touches(s *solid) bool {
	body := &r.layout.Bodies[s.body]
	area, near := s.bounds, func(point geom.Vec) bool { return s.distance(point) < touching }
	if body.Motion != Fixed {
		radius := s.Offset.Len() + s.Shape.Reach()
		route := append([]geom.Vec{body.Position, body.Position}, body.Route...)
		area, near = boundsOf(route...).grown(radius), func(point geom.Vec) bool {
			for i, to := range route[1:] {
				if point.Dist(nearestOnLine(point, route[i], to)) < radius+smallBall {
					return true
				}
			}
			return false
		}
	}
	for at := range spotsIn(area.grown(touching)) {
		if r.reached[at.row][at.column] && near(at.centre()) {
			return true
		}
	}
	return false
}

// sweep breaks the paddle-only bricks of the grid that the paddle can touch. A cell stands for the paddle's left end.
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
	r.destroyed++
	if r.level.Grid.At(c).Kind().Has(Ordinary) && slices.Contains(r.level.Burns, c) {
		r.ignite(new(cellSolid(c)))
	}
}

func (r *reach) destroySolid(i int) {
	r.gone[i] = true
	r.destroyed++
	if r.solids[i].Burns {
		r.ignite(&r.solids[i])
	}
}

// ignite burns the bricks that touch or nearly touch one.
func (r *reach) ignite(fire *solid) {
	for c := range Cells() {
		if r.left.At(c).Kind().Has(Ordinary) && fire.grown(CellWidth).holds(boundsOf(c.Centre())) && fire.within(touching, new(cellSolid(c))) {
			r.destroy(c)
		}
	}
	for i := range r.solids {
		if !r.gone[i] && r.solids[i].Kind.Kind().Has(Ordinary) && fire.within(touching, &r.solids[i]) {
			r.destroySolid(i)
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
