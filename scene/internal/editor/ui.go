package editor

import (
	"math"

	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// ui is what drawing leaves for the pointer to meet.
type ui struct {
	layout.Ruler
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
		e.c.Stroke(r, 6*e.u, e.Hairline(), p.Accent)
	}
	if do == nil {
		return p.Text.Alpha(0.3)
	}
	return p.Text
}

func (e *Editor) button(r canvas.Rect, label string, on bool, tip string, do func()) {
	e.Write(e.Pad(r, 6, 0), label, centred(e.bold(14, e.plate(r, on, tip, do))))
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
	r, style := e.CutTop(body, 22), e.bold(11, e.c.Palette.Accent)
	style.Spacing = 0.12
	used := e.Write(r, text, style) + 6*e.u
	e.c.Fill(canvas.Rect{X: r.X + used, Y: math.Round(r.Centre().Y), W: r.W - used, H: e.Hairline()}, 0, e.c.Palette.Rule)
}

func (e *Editor) text(size float64, tint canvas.Colour) canvas.Style {
	return canvas.Style{Size: math.Round(size * e.c.TextUnit()), Colour: tint}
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
