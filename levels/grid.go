package levels

import (
	"iter"
	"math"

	"carom/physics/geom"
)

// The field is a grid of cells, centred on the origin, with row 0 on top. Sizes are in field units.
const (
	Rows        = 20
	Columns     = 20
	CellWidth   = 2.0
	CellHeight  = 1.5
	FieldWidth  = Columns * CellWidth
	FieldHeight = Rows * CellHeight
)

// Cell is a place in the grid, counted from 0.
type Cell struct{ Row, Column int }

// CellAt returns the cell that holds a point. Outside the field the cell is not [Cell.Inside].
func CellAt(point geom.Vec) Cell {
	return Cell{
		Row:    int(math.Floor((FieldHeight/2 - point.Y) / CellHeight)),
		Column: int(math.Floor((point.X + FieldWidth/2) / CellWidth)),
	}
}

// Cells yields every cell in reading order.
func Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range Rows * Columns {
			if !yield(Cell{i / Columns, i % Columns}) {
				return
			}
		}
	}
}

// Inside reports whether the cell is part of the grid.
func (c Cell) Inside() bool {
	return c.Row >= 0 && c.Row < Rows && c.Column >= 0 && c.Column < Columns
}

// Centre returns the middle of the cell.
func (c Cell) Centre() geom.Vec {
	return geom.V(
		(float64(c.Column)+0.5)*CellWidth-FieldWidth/2,
		FieldHeight/2-(float64(c.Row)+0.5)*CellHeight,
	)
}

// Neighbours yields the cells, up to eight, that share a side or a corner with c, in reading order.
func (c Cell) Neighbours() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range 9 {
			near := Cell{c.Row - 1 + i/3, c.Column - 1 + i%3}
			if near != c && near.Inside() && !yield(near) {
				return
			}
		}
	}
}

// Grid holds a level's cell values as its file gives them: markers and unknown values included.
type Grid [Rows][Columns]Brick

// At returns the value in a cell, or [Empty] outside the grid.
func (g *Grid) At(c Cell) Brick {
	if !c.Inside() {
		return Empty
	}
	return g[c.Row][c.Column]
}

// Set changes a cell. It does nothing outside the grid.
func (g *Grid) Set(c Cell, value Brick) {
	if c.Inside() {
		g[c.Row][c.Column] = value
	}
}

// Find returns the first cell, in reading order, that holds value.
func (g *Grid) Find(value Brick) (Cell, bool) {
	for c := range Cells() {
		if g.At(c) == value {
			return c, true
		}
	}
	return Cell{}, false
}
