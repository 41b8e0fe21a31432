package pilot

import (
	"carom/ecs/frame"
	"carom/levels"
)

// board is what the pilot has made of the bricks.
type board struct {
	revision int
	// wafers are the bricks that only the paddle breaks.
	wafers []levels.Cell
	// traps is whether any brick would send the player back a level.
	traps bool
	// remoteness is how many cells a ball has to cross from each cell to a brick worth hitting.
	remoteness [levels.Rows][levels.Columns]uint8
	queue      [levels.Rows * levels.Columns]levels.Cell
	// progressed is the time when the bricks last changed.
	progressed float64
}

const unreachable = 255

func (b *board) study(f *frame.Frame) {
	if f.BrickRevision == b.revision {
		return
	}
	b.revision, b.progressed, b.wafers, b.traps = f.BrickRevision, f.Seconds(), b.wafers[:0], false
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

func (b *board) remotenessOf(cell levels.Cell) uint8 {
	if !cell.Inside() {
		return unreachable
	}
	return b.remoteness[cell.Row][cell.Column]
}
