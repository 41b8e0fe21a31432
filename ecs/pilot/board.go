package pilot

import (
	"iter"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/route"
	"carom/levels"
	"carom/physics/geom"
)

// board is what the pilot has made of the bricks.
type board struct {
	revision int
	// wafers are the bricks of the grid that only the paddle breaks. anyWafers is also true for those of bodies.
	wafers    []levels.Cell
	anyWafers bool
	// onlyWafers is whether nothing else is left to break.
	onlyWafers bool
	// traps is whether any brick would send the player back a level.
	traps bool
	// remoteness is how many cells a ball has to cross from each cell to a brick worth hitting.
	remoteness [levels.Rows][levels.Columns]uint8
	queue      [levels.Rows * levels.Columns]levels.Cell
	// stalled counts seconds of play, and falls back each time that the bricks change.
	stalled float64
}

const unreachable = 255

// study brings the board up to date. Call it once a tick.
func (b *board) study(f *frame.Frame) {
	const longest, kept = 20, 0.75 // seconds; and the share of them that is kept after a hit
	b.stalled = min(b.stalled+frame.TickSeconds, longest, float64(f.Level.Ticks)*frame.TickSeconds)
	const followTicks = 60 // how often bricks that move are found again
	if f.BrickRevision != b.revision {
		b.stalled *= kept
	} else if len(f.Bodies) == 0 || f.Tick%followTicks != 0 {
		return
	}
	b.revision, b.wafers, b.traps = f.BrickRevision, b.wafers[:0], false
	queue := b.queue[:0]
	for cell := range levels.Cells() {
		kind := f.BrickAt(cell).Kind.Kind()
		b.remoteness[cell.Row][cell.Column] = unreachable
		switch {
		case kind.Has(levels.PaddleOnly):
			b.wafers = append(b.wafers, cell)
		case kind.Effect == levels.SendBack:
			b.traps = true
		case kind.Counts():
			b.remoteness[cell.Row][cell.Column] = 0
			queue = append(queue, cell)
		}
	}
	b.anyWafers = len(b.wafers) > 0
	for i := range f.BodyBricks {
		brick := &f.BodyBricks[i]
		switch kind := brick.Kind.Kind(); {
		case kind.Has(levels.PaddleOnly):
			b.anyWafers = true
		case kind.Effect == levels.SendBack:
			b.traps = true
		case kind.Counts():
			if cell := levels.CellAt(f.Middle(brick)); cell.Inside() && b.remotenessOf(cell) != 0 {
				b.remoteness[cell.Row][cell.Column] = 0
				queue = append(queue, cell)
			}
		}
	}
	b.onlyWafers = len(queue) == 0
	b.spread(f, queue)
}

// spread fills in the remoteness of empty cells, outward from those in the queue.
func (b *board) spread(f *frame.Frame, queue []levels.Cell) {
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, side := range [...]levels.Cell{{Row: -1}, {Row: 1}, {Column: -1}, {Column: 1}} {
			cell := levels.Cell{Row: from.Row + side.Row, Column: from.Column + side.Column}
			if cell.Inside() && b.remotenessOf(cell) == unreachable && f.BrickAt(cell).Kind == levels.Empty {
				b.remoteness[cell.Row][cell.Column] = b.remotenessOf(from) + 1
				queue = append(queue, cell)
			}
		}
	}
}

// patience is 1 while bricks fall easily, and rises to 3 while they do not. It makes the pilot try longer shots.
func (b *board) patience() float64 { return geom.Clamp(b.stalled/4, 1, 3) }

func (b *board) remotenessOf(cell levels.Cell) uint8 {
	if !cell.Inside() {
		return unreachable
	}
	return b.remoteness[cell.Row][cell.Column]
}

// waferPlaces yields the places where the paddle lies flush against a wafer, which is enough to eat it.
func (b *board) waferPlaces(f *frame.Frame, here *route.Flood) iter.Seq[geom.Vec] {
	const flush = 0.02 // u
	const above, aside = levels.CellHeight/2 + frame.PaddleRadius + flush, levels.CellWidth / 2
	beside := aside + f.Paddle.Length/2 + flush
	return func(yield func(geom.Vec) bool) {
		for _, wafer := range b.wafers {
			for _, side := range [...]geom.Vec{
				{Y: -above}, {X: -aside, Y: -above}, {X: aside, Y: -above},
				{Y: above}, {X: -aside, Y: above}, {X: aside, Y: above},
				{X: -beside}, {X: beside},
			} {
				if !yield(wafer.Centre().Add(side)) {
					return
				}
			}
		}
		// A wafer on a body is not in the paddle's way, so the paddle can head for its middle.
		for i := 0; b.anyWafers && i < len(f.BodyBricks); i++ {
			if brick := &f.BodyBricks[i]; brick.Kind.Kind().Has(levels.PaddleOnly) && !yield(here.Nearest(f.Middle(brick))) {
				return
			}
		}
	}
}
