package plot

import (
	"fmt"
	"slices"
)

// Chart compares some settings, a row each, by some measures, a column each.
type Chart struct {
	Title, Caption string
	// Heading is that of the Rows, which name the settings.
	Heading string
	Rows    []string
	Columns []Column
}

// Column is one measure.
type Column struct {
	Heading string
	// MinScale is a value that its scale reaches even if no cell does.
	MinScale float64
	Cells    []Cell
}

// Cell is a bar of a Value, with its Label, and a dot for Each of the games that it sums up.
type Cell struct {
	Value float64
	Label string
	Each  []float64
}

// SVG returns the picture.
func (c *Chart) SVG() []byte {
	const letter, bar, label, row, head = 0.42, 7.0, 3.6, 1.5, 4.0
	indent := float64(len(c.Heading))
	for _, name := range c.Rows {
		indent = max(indent, float64(len(name)))
	}
	indent = letter*indent + 1
	lines, foot := wrap([]string{c.Caption}), head+float64(len(c.Rows))*row
	var out picture
	out.begin(-margin, -margin, indent+float64(len(c.Columns))*(bar+label)+2*margin, foot+float64(len(lines))*lineHeight+2*margin)
	out.text(0, 0.8, "title", fmt.Sprintf("%.50s", c.Title))
	out.text(0, head-1.3, "note", c.Heading)
	for i, name := range c.Rows {
		out.text(0, head+float64(i)*row+0.25, "note", name)
	}
	for i, column := range c.Columns {
		x, most := indent+float64(i)*(bar+label), max(column.MinScale, 1)
		out.text(x, head-1.3, "note", column.Heading)
		for _, cell := range column.Cells {
			most = max(most, slices.Max(append(slices.Clip(cell.Each), cell.Value)))
		}
		for j, cell := range column.Cells {
			y := head + float64(j)*row
			out.addf(`<rect x="%.2f" y="%.2f" width="%g" height="1" fill="#151b28"/>`, x, y-0.5, bar)
			out.addf(`<rect class="bar" x="%.2f" y="%.2f" width="%.2f" height="1" fill="%s" fill-opacity=".6"/>`,
				x, y-0.5, bar*cell.Value/most, speedColours[(2*i+1)%len(speedColours)])
			for _, value := range cell.Each {
				out.addf(`<circle cx="%.2f" cy="%.2f" r=".13" fill="#f2f5fa" fill-opacity=".7"/>`, x+bar*value/most, y)
			}
			out.text(x+bar+0.4, y+0.25, "note", cell.Label)
		}
	}
	for i, line := range lines {
		out.text(0, foot+float64(i)*lineHeight+0.5, "note", line)
	}
	out.addf("</svg>")
	return out.Bytes()
}
