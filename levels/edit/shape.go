package edit

import (
	"math"
	"slices"

	"carom/levels"
)

// Line returns the cells from one to another, without gaps.
func Line(from, to levels.Cell) []levels.Cell {
	rows, columns := float64(to.Row-from.Row), float64(to.Column-from.Column)
	steps := max(math.Abs(rows), math.Abs(columns))
	cells := []levels.Cell{from}
	for step := 1.0; step <= steps; step++ {
		cells = append(cells, levels.Cell{
			Row:    from.Row + int(math.Round(rows*step/steps)),
			Column: from.Column + int(math.Round(columns*step/steps)),
		})
	}
	return cells
}

// Region returns the cells that hold the same value as start and are joined to it by their sides.
func Region(grid *levels.Grid, start levels.Cell) (cells []levels.Cell) {
	levels.Flood([]levels.Cell{start}, func(c levels.Cell) bool {
		alike := grid.At(c) == grid.At(start)
		if alike {
			cells = append(cells, c)
		}
		return alike
	})
	return cells
}

// Box is a rectangle of cells, both corners included.
type Box struct{ Min, Max levels.Cell }

// Board returns the box round every cell.
func Board() Box { return Box{Max: levels.Cell{Row: levels.Rows - 1, Column: levels.Columns - 1}} }

// BoxOf returns the box that has a and b as opposite corners.
func BoxOf(a, b levels.Cell) Box {
	return Box{
		levels.Cell{Row: min(a.Row, b.Row), Column: min(a.Column, b.Column)},
		levels.Cell{Row: max(a.Row, b.Row), Column: max(a.Column, b.Column)},
	}
}

// Size returns the number of rows and of columns.
func (b Box) Size() levels.Cell {
	return levels.Cell{Row: b.Max.Row - b.Min.Row + 1, Column: b.Max.Column - b.Min.Column + 1}
}

// Holds reports whether c is in the box.
func (b Box) Holds(c levels.Cell) bool { return b.Nearest(c) == c }

// Nearest returns the cell of the box that is closest to c.
func (b Box) Nearest(c levels.Cell) levels.Cell {
	return levels.Cell{Row: max(b.Min.Row, min(b.Max.Row, c.Row)), Column: max(b.Min.Column, min(b.Max.Column, c.Column))}
}

// Moved returns the box moved by some rows and columns, but not off the board.
func (b Box) Moved(rows, columns int) Box {
	rows = max(-b.Min.Row, min(levels.Rows-1-b.Max.Row, rows))
	columns = max(-b.Min.Column, min(levels.Columns-1-b.Max.Column, columns))
	return Box{b.Min.Plus(rows, columns), b.Max.Plus(rows, columns)}
}

// Cells returns the box's cells in reading order.
func (b Box) Cells() []levels.Cell {
	return slices.DeleteFunc(slices.Collect(levels.Cells()), func(c levels.Cell) bool { return !b.Holds(c) })
}

// Oval returns the cells of the ellipse that fills the box.
func (b Box) Oval() []levels.Cell {
	size := b.Size()
	return slices.DeleteFunc(b.Cells(), func(c levels.Cell) bool {
		y := float64(2*c.Row-b.Min.Row-b.Max.Row) / float64(size.Row)
		x := float64(2*c.Column-b.Min.Column-b.Max.Column) / float64(size.Column)
		return x*x+y*y > 1
	})
}

// Outline returns those of a shape's cells that have a side on its outside.
func Outline(shape []levels.Cell) []levels.Cell {
	return slices.DeleteFunc(slices.Clone(shape), func(c levels.Cell) bool {
		sides := c.Sides()
		return !slices.ContainsFunc(sides[:], func(side levels.Cell) bool { return !slices.Contains(shape, side) })
	})
}
