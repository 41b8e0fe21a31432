// Package layout divides a window into rooms, in the canvas's units and on whole pixels, and fits words into them.
package layout

import (
	"math"

	"carom/scene/internal/ui/canvas"
)

// Ruler measures on one canvas. The menus and the editor embed one.
type Ruler struct{ c *canvas.Canvas }

// On returns the ruler for a canvas.
func On(c *canvas.Canvas) Ruler { return Ruler{c} }

func (l Ruler) pixels(units float64) float64 { return math.Round(units * l.c.Unit()) }

// Hairline returns the width of the thinnest line.
func (l Ruler) Hairline() float64 { return max(1, l.pixels(1)) }

// CutTop takes a strip, its height in units, off the top of r.
func (l Ruler) CutTop(r *canvas.Rect, height float64) canvas.Rect {
	strip := canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: l.pixels(height)}
	r.Y, r.H = strip.Bottom(), r.H-strip.H
	return strip
}

// CutBottom is [Ruler.CutTop] from below.
func (l Ruler) CutBottom(r *canvas.Rect, height float64) canvas.Rect {
	r.H -= l.pixels(height)
	return canvas.Rect{X: r.X, Y: r.Bottom(), W: r.W, H: l.pixels(height)}
}

// CutLeft is [Ruler.CutTop] from the left.
func (l Ruler) CutLeft(r *canvas.Rect, width float64) canvas.Rect {
	strip := canvas.Rect{X: r.X, Y: r.Y, W: l.pixels(width), H: r.H}
	r.X, r.W = strip.Right(), r.W-strip.W
	return strip
}

// CutRight is [Ruler.CutTop] from the right.
func (l Ruler) CutRight(r *canvas.Rect, width float64) canvas.Rect {
	r.W -= l.pixels(width)
	return canvas.Rect{X: r.Right(), Y: r.Y, W: l.pixels(width), H: r.H}
}

// Pad returns r with its sides, and its top and bottom, moved in by so many units.
func (l Ruler) Pad(r canvas.Rect, sides, ends float64) canvas.Rect {
	x, y := l.pixels(sides), l.pixels(ends)
	return canvas.Rect{X: r.X + x, Y: r.Y + y, W: r.W - 2*x, H: r.H - 2*y}
}

// Centred returns a rectangle in the middle of the window, its size in units.
func (l Ruler) Centred(width, height float64) canvas.Rect {
	return Snap(canvas.Around(l.c.Bounds().Centre(), l.pixels(width), l.pixels(height)))
}

// Cell returns one cell of a grid over r, counted in reading order.
func Cell(r canvas.Rect, columns, rows, index int) canvas.Rect {
	w, h := r.W/float64(columns), r.H/float64(rows)
	return Snap(canvas.Rect{X: r.X + w*float64(index%columns), Y: r.Y + h*float64(index/columns), W: w, H: h})
}

// Snap puts r on whole pixels.
func Snap(r canvas.Rect) canvas.Rect {
	return canvas.Rect{X: math.Round(r.X), Y: math.Round(r.Y), W: math.Floor(r.W), H: math.Floor(r.H)}
}
