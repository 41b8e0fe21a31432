package levels

import (
	"fmt"
	"math"
	"strconv"

	"carom/levels/ron"
)

func readMatrix(d *decoder, n *ron.Node, l *Level) {
	rows := d.list(n, "matrix", "a list of rows, such as [[0, 20, 0], [0, 0, 0]]")
	if len(rows) != 0 && len(rows) != Rows {
		d.warn(n, "the matrix has %s, and is %s to %d", count(len(rows), "row"), fitted(len(rows), Rows), Rows)
	}
	var misfits []int
	for r, row := range rows[:min(len(rows), Rows)] {
		cells := d.list(row, fmt.Sprintf("row %d", r), "a list of cells, such as [0, 20, 0]")
		if isList(row) && len(cells) != Columns {
			misfits = append(misfits, r)
		}
		for c, cell := range cells[:min(len(cells), Columns)] {
			l.Grid[r][c] = Brick(d.whole(cell, "a cell", upTo(math.MaxUint8)))
		}
	}
	if len(misfits) > 0 {
		row, others := rows[misfits[0]], ""
		if len(misfits) > 1 {
			others = fmt.Sprintf("; %d rows in all have another length", len(misfits))
		}
		d.warn(row, "row %d has %s, and is %s to %d%s", misfits[0], count(len(row.Items), "cell"), fitted(len(row.Items), Columns), Columns, others)
	}
}

func fitted(length, wanted int) string {
	if length < wanted {
		return "padded"
	}
	return "cut"
}

// count returns "1 row" or "2 rows".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func writeMatrix(l *Level) *ron.Node {
	n := ron.NewGroup(ron.List)
	fillMatrix(n, l)
	return n
}

// updateMatrix pads a matrix that must change to the full grid, and leaves alone what lies beyond the grid.
func updateMatrix(n *ron.Node, l *Level) {
	if !spellsGrid(n, &l.Grid) {
		fillMatrix(n, l)
	}
}

// spellsGrid reports whether a matrix gives a grid, in square brackets and plain digits as brkrs needs.
func spellsGrid(n *ron.Node, grid *Grid) bool {
	var given Grid
	for r, row := range n.Items[:min(len(n.Items), Rows)] {
		for c, cell := range row.Items[:min(len(row.Items), Columns)] {
			value, err := strconv.ParseUint(cell.Text, 10, 8)
			if given[r][c] = Brick(value); err != nil {
				return false
			}
		}
		if row.Kind != ron.List {
			return false
		}
	}
	return n.Kind == ron.List && given == *grid
}

func fillMatrix(n *ron.Node, l *Level) {
	n.Kind, n.Text = ron.List, ""
	for r := range Rows {
		if r == len(n.Items) {
			n.Items = append(n.Items, &ron.Node{})
		}
		row := n.Items[r]
		row.Kind, row.Text = ron.List, ""
		for c := range Columns {
			if c == len(row.Items) {
				row.Items = append(row.Items, ron.NewInt(0))
			}
			row.Items[c].Text = ron.NewInt(int(l.Grid[r][c])).Text
		}
	}
}
