package levels

import "slices"

// Plus returns the cell some rows down and some columns to the right.
func (c Cell) Plus(rows, columns int) Cell { return Cell{c.Row + rows, c.Column + columns} }

// Sides returns the four cells that share a side with c, on the board or not.
func (c Cell) Sides() [4]Cell {
	return [...]Cell{c.Plus(-1, 0), c.Plus(1, 0), c.Plus(0, -1), c.Plus(0, 1)}
}

// Flood offers enter the starts, and then each cell of the board that shares a side with one it accepted, once each.
func Flood(starts []Cell, enter func(Cell) bool) {
	var seen [Rows][Columns]bool
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		c := queue[0]
		if !c.Inside() || seen[c.Row][c.Column] {
			continue
		}
		seen[c.Row][c.Column] = true
		if sides := c.Sides(); enter(c) {
			queue = append(queue, sides[:]...)
		}
	}
}
