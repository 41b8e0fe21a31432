package editor

import (
	"math"

	"carom/scene/internal/canvas"
	"carom/scene/internal/colour"
)

// ui is what drawing leaves for the pointer to meet. The editor is dense, so it keeps one size of text.
type ui struct {
	c *canvas.Canvas
	u float64 // the canvas's unit
	// area is the room left for the table.
	area  canvas.Rect
	spots []spot
	// tip says what the pointer is on.
	tip string
}

// spot is a place that takes a click. One with no do swallows it.
type spot struct {
	canvas.Rect
	do func()
	// modal is set if a question or the help was up when the spot was drawn.
	modal bool
}

// spot makes r clickable, and reports whether the pointer is on it.
func (e *Editor) spot(r canvas.Rect, tip string, do func()) bool {
	e.spots = append(e.spots, spot{r, do, e.covered()})
	over := r.Contains(e.pointer) && e.stroke == nil
	if over {
		e.tip = tip
	}
	return over
}

// plate draws a button's face, brass if it is on, and returns the colour for what goes on it. A nil do greys it.
func (e *Editor) plate(r canvas.Rect, on bool, tip string, do func()) canvas.Colour {
	p := &e.c.Palette
	over := e.spot(r, tip, do) && do != nil
	if on {
		e.c.Gradient(r, 6*e.u, p.Accent.Mix(colour.White, 0.22), p.Accent.Shade(0.86))
		return p.OnAccent
	}
	e.c.Fill(r, 6*e.u, p.Raised)
	if over {
		e.c.Stroke(r, 6*e.u, e.hairline(), p.Accent)
	}
	if do == nil {
		return p.Text.Alpha(0.3)
	}
	return p.Text
}

func (e *Editor) button(r canvas.Rect, label string, on bool, tip string, do func()) {
	e.write(r, label, centred(e.bold(14, e.plate(r, on, tip, do))))
}

// runner returns what a click on a command's button does, or nil if the command has nothing to do.
func (e *Editor) runner(c *command, enabled bool) func() {
	if !enabled {
		return nil
	}
	return func() { e.run(c) }
}

// caption heads a part of a panel.
func (e *Editor) caption(body *canvas.Rect, text string) {
	r, style := e.top(body, 22), e.bold(11, e.c.Palette.Accent)
	style.Spacing = 0.12
	used := e.write(r, text, style) + 6*e.u
	e.c.Fill(canvas.Rect{X: r.X + used, Y: math.Round(r.Centre().Y), W: r.W - used, H: e.hairline()}, 0, e.c.Palette.Rule)
}

func (e *Editor) text(size float64, tint canvas.Colour) canvas.Style {
	return canvas.Style{Size: math.Round(size * e.u), Colour: tint}
}

func (e *Editor) bold(size float64, tint canvas.Colour) canvas.Style {
	style := e.text(size, tint)
	style.Font = canvas.Bold
	return style
}

func centred(style canvas.Style) canvas.Style {
	style.Align = canvas.Centre
	return style
}

func flushRight(style canvas.Style) canvas.Style {
	style.Align = canvas.Right
	return style
}

// write draws a line of text in r, and returns its width.
func (e *Editor) write(r canvas.Rect, text string, style canvas.Style) float64 {
	style.MaxWidth = max(r.W, 1)
	return e.c.Text(canvas.Pt(r.X+r.W*float64(style.Align)/2, r.Centre().Y), text, style)
}

func (e *Editor) hairline() float64 { return max(1, math.Round(e.u)) }

// top, bottom, left and right cut a strip, its size in units, off that side of r.

func (e *Editor) top(r *canvas.Rect, size float64) canvas.Rect {
	strip := canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: math.Round(size * e.u)}
	r.Y, r.H = strip.Bottom(), r.H-strip.H
	return strip
}

func (e *Editor) bottom(r *canvas.Rect, size float64) canvas.Rect {
	rest := e.top(r, r.H/e.u-size)
	strip := *r
	*r = rest
	return strip
}

func (e *Editor) left(r *canvas.Rect, size float64) canvas.Rect {
	strip := canvas.Rect{X: r.X, Y: r.Y, W: math.Round(size * e.u), H: r.H}
	r.X, r.W = strip.Right(), r.W-strip.W
	return strip
}

func (e *Editor) right(r *canvas.Rect, size float64) canvas.Rect {
	rest := e.left(r, r.W/e.u-size)
	strip := *r
	*r = rest
	return strip
}

// pad moves r's sides, and its top and bottom, in by so many units.
func (e *Editor) pad(r canvas.Rect, sides, ends float64) canvas.Rect {
	x, y := math.Round(sides*e.u), math.Round(ends*e.u)
	return canvas.Rect{X: r.X + x, Y: r.Y + y, W: r.W - 2*x, H: r.H - 2*y}
}

// part returns one cell of a grid over r, counted in reading order, on whole pixels.
func part(r canvas.Rect, columns, rows, index int) canvas.Rect {
	w, h := r.W/float64(columns), r.H/float64(rows)
	return canvas.Rect{X: math.Round(r.X + w*float64(index%columns)), Y: math.Round(r.Y + h*float64(index/columns)), W: math.Floor(w), H: math.Floor(h)}
}
