// Package stage draws all that stands still, the table and the bricks, into a picture that is kept between frames.
//
// Pixels are what a frame costs, so only the parts of that picture that change are drawn again. That leaves time to
// draw them with several samples to a pixel, and with soft shadows, even when the CPU does the drawing.
package stage

import (
	"image"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/theme"
)

// Setting is all that a still shows beside its bricks. When any of it changes, the whole picture does.
type Setting struct {
	Size   image.Point
	Camera camera.Camera
	Look   theme.Look
	// Plate is where the scoreboard stands, if anywhere. See [Still.DrawPlate].
	Plate image.Rectangle
	// Bare leaves out the table, so that the bricks stand on nothing.
	Bare bool
	// Samples is how many are taken along each side of a pixel: 2 or 3.
	Samples int
}

// floorUnder returns the corners of a block of cells, grown by a margin.
func floorUnder(cells image.Rectangle, margin float64) (low, high geom.Vec) {
	reach := geom.V(levels.CellWidth/2+margin, levels.CellHeight/2+margin)
	return levels.Cell{Row: cells.Max.Y - 1, Column: cells.Min.X}.Centre().Sub(reach),
		levels.Cell{Row: cells.Min.Y, Column: cells.Max.X - 1}.Centre().Add(reach)
}

// grid is every cell, with columns for x and rows for y.
var grid = image.Rect(0, 0, levels.Columns, levels.Rows)

// cellsIn returns the cells that may show in a part of the picture, as if the grid had no end.
func (s *Setting) cellsIn(part image.Rectangle) (cells image.Rectangle) {
	for _, corner := range [...]image.Point{part.Min, part.Max, {part.Min.X, part.Max.Y}, {part.Max.X, part.Min.Y}} {
		for _, z := range [...]float64{0, camera.BrickHeight} {
			cell := levels.CellAt(s.Camera.Unproject(geom.V(float64(corner.X), float64(corner.Y)), z))
			cells = cells.Union(image.Rect(cell.Column, cell.Row, cell.Column+1, cell.Row+1))
		}
	}
	return cells
}

// patches is a short list of rectangles to draw again. Those that lie close together become one.
type patches []image.Rectangle

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

func (p patches) with(r image.Rectangle) patches {
	if r.Empty() {
		return p
	}
	for i, other := range p {
		if both := r.Union(other); 4*area(both) <= 5*(area(r)+area(other)) {
			p[i] = p[len(p)-1]
			return p[:len(p)-1].with(both)
		}
	}
	return append(p, r)
}
