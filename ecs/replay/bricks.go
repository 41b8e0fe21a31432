package replay

import (
	"carom/ecs/frame"
	"carom/levels"
)

type board = [levels.Rows][levels.Columns]frame.Brick

// brickTrack stores the cells that differ from the moment before. Each chunk starts from an empty board.
type brickTrack struct {
	before board
	edits  []brickEdit
}

type brickEdit struct {
	cell  levels.Cell
	brick frame.Brick
}

func (t *brickTrack) code(c *coder, bricks *board) {
	t.edits = t.edits[:0]
	if c.mode != reading && *bricks != t.before {
		for cell := range levels.Cells() {
			if brick := bricks[cell.Row][cell.Column]; brick != t.before[cell.Row][cell.Column] {
				t.edits = append(t.edits, brickEdit{cell, brick})
			}
		}
	}
	list(c, brickTable, &t.edits, (*coder).brickEdit)
	for _, edit := range t.edits {
		if edit.cell.Inside() {
			t.before[edit.cell.Row][edit.cell.Column] = edit.brick
		}
	}
	assign(c, bricks, t.before)
}

func (c *coder) brickEdit(e *brickEdit) {
	c.row = 0 // neighbours are alike, so each edit is expected to follow on from the one before
	c.cell(&e.cell)
	c.brick(&e.brick)
	whole(c, &e.brick.Custom)
}
