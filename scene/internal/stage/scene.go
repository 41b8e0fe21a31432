// Package stage draws all that stands still, the table and the bricks, into a picture that is kept between frames.
//
// Pixels are what a frame costs, so only the parts of that picture that change are drawn again. That leaves time to
// draw them with several samples to a pixel, and with soft shadows, even when the CPU does the drawing.
package stage

import (
	"image"
	"math"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/camera"
	"carom/scene/internal/model"
	"carom/scene/internal/theme"
)

// DropSeconds is how long the bricks take to drop in at the start of a level.
const DropSeconds = 0.85

// Setting is all that a still shows beside its bricks. When any of it changes, the whole picture does.
type Setting struct {
	Size   image.Point
	Camera camera.Camera
	Look   theme.Look
	// Dropping is the seconds left until the last brick has landed.
	Dropping float64
	// Bare leaves out the table, so that the bricks stand on nothing.
	Bare bool
	// Samples is how many are taken along each side of a pixel: 2 or 3.
	Samples int
}

// place returns the brick in a cell as it stands now, and whether there is one to see.
func (s *Setting) place(board *model.Board, cell levels.Cell) (model.Placed, bool) {
	const fall, height = 0.4, 7.0 // seconds, units
	brick := model.Placed{Brick: board[cell.Row][cell.Column], Cell: cell, Size: 1}
	if s.Dropping > 0 {
		wave := (float64(cell.Row) + 0.6*math.Abs(float64(cell.Column)-9.5)) / (levels.Rows + 5)
		done := geom.Clamp((DropSeconds-s.Dropping-wave*(DropSeconds-fall))/fall, 0, 1)
		brick.Lift, brick.Size = height*(1-done)*(1-done), min(1, 2.2*done)
	}
	return brick, brick.Kind.Kind().Brick != levels.Empty && brick.Size > 0
}

// floorUnder returns the corners of a block of cells, grown by a margin.
func floorUnder(cells image.Rectangle, margin float64) (low, high geom.Vec) {
	reach := geom.V(levels.CellWidth/2+margin, levels.CellHeight/2+margin)
	return levels.Cell{Row: cells.Max.Y - 1, Column: cells.Min.X}.Centre().Sub(reach),
		levels.Cell{Row: cells.Min.Y, Column: cells.Max.X - 1}.Centre().Add(reach)
}

// grid is every cell, with columns for x and rows for y.
var grid = image.Rect(0, 0, levels.Columns, levels.Rows)

// cellsIn returns the cells whose bricks may show in a part of the picture.
func (s *Setting) cellsIn(part image.Rectangle) (cells image.Rectangle) {
	if s.Dropping > 0 {
		return grid
	}
	for _, corner := range [...]image.Point{part.Min, part.Max, {part.Min.X, part.Max.Y}, {part.Max.X, part.Min.Y}} {
		for _, z := range [...]float64{0, camera.BrickHeight} {
			cell := levels.CellAt(s.Camera.Unproject(geom.V(float64(corner.X), float64(corner.Y)), z))
			cells = cells.Union(image.Rect(cell.Column, cell.Row, cell.Column+1, cell.Row+1))
		}
	}
	return cells.Intersect(grid)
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
