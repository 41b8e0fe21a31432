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
	area canvas.Rect
	// side is the panel on the right. clip, unless it is empty, bounds what is being drawn.
	side, clip canvas.Rect
	// scrolling is the offset of what the wheel scrolls, and mostScroll its limit.
	scrolling  *float64
	mostScroll float64
	// drawing is the layer that is being drawn.
	drawing layer
	spots   []spot
	// fields are those that Tab goes through.
	fields []setting
	// outdated is set once an event may have changed what spots and fields there should be.
	outdated bool
	// tip says what the pointer is on.
	tip string
}

// spot is a place that takes a click. One with no do swallows it.
type spot struct {
	canvas.Rect
	do func()
	// layer is the one that was on top when the spot was drawn, and tip what it says of itself.
	layer layer
	tip   string
}

// spot makes r clickable, and reports whether the pointer is on it.
func (e *Editor) spot(r canvas.Rect, tip string, do func()) bool {
	if !e.clip.Empty() {
		top := max(r.Y, e.clip.Y)
		r.Y, r.H = top, min(r.Bottom(), e.clip.Bottom())-top
	}
	if r.Empty() {
		return false
	}
	e.spots = append(e.spots, spot{r, do, e.drawing, tip})
	over := e.hovers(r)
	if over {
		e.tip = tip
	}
	return over
}

func (e *Editor) hovers(r canvas.Rect) bool {
	return r.Contains(e.pointer) && (e.clip.Empty() || e.clip.Contains(e.pointer)) && e.gesture == nil && e.drawing == e.layer()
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

func (e *Editor) smallButton(r canvas.Rect, label string, on bool, tip string, do func()) {
	e.Write(e.Pad(r, 3, 0), label, centred(e.bold(12.5, e.plate(r, on, tip, do))))
}

// toggle draws a switch at the start of r.
func (e *Editor) toggle(r canvas.Rect, on, mixed bool, tip string, do func()) {
	p, track := &e.c.Palette, canvas.Around(canvas.Pt(r.X+17*e.u, r.Centre().Y), 34*e.u, 17*e.u)
	fill, knob, at, word := p.Sunken, p.Muted, track.X+track.H/2, "no"
	if on {
		fill, knob, at, word = p.Accent, p.OnAccent, track.Right()-track.H/2, "yes"
	} else if mixed {
		at, word = track.Centre().X, "mixed"
	}
	edge := p.Rule
	if e.spot(r, tip, do) {
		edge = p.Accent
	}
	e.c.Fill(track, track.H/2, fill)
	e.c.Stroke(track, track.H/2, e.Hairline(), edge)
	e.c.Circle(canvas.Pt(at, track.Centre().Y), 5.5*e.u, knob)
	e.CutLeft(&r, 41)
	e.Write(r, word, e.text(12.5, p.Muted))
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
