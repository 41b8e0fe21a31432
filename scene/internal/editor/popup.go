package editor

import (
	"carom/internal/bodyedit"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// popup is a choice that has dropped down from a row.
type popup struct {
	from    canvas.Rect
	options []option
	// columns, if set, makes it a grid of pictures.
	columns int
}

type option struct {
	label, tip string
	// picture, if set, is drawn in place of the label.
	picture func(canvas.Rect)
	on      bool
	do      func()
	// things are pointed out on the table while the pointer is on it.
	things bodyedit.Things
}

// dropdown draws a row's value as a button that opens a popup.
func (e *Editor) dropdown(r canvas.Rect, text string, given bool, tip string, open func() popup) {
	p, whole := &e.c.Palette, r
	ink := e.plate(r, false, tip, func() {
		e.commitPending()
		if pop := open(); len(pop.options) > 0 {
			pop.from, e.popup = whole, &pop
		} else {
			e.say("There is nothing to choose from yet.")
		}
	})
	if !given {
		ink = p.Muted
	}
	e.drawIcon(e.CutRight(&r, 20).Centre(), downIcon, 0.6*e.u, p.Accent)
	e.CutLeft(&r, 7)
	e.Write(r, text, e.text(13, ink))
}

func (e *Editor) drawPopup() {
	const mostRows = 24
	p, pop, screen := &e.c.Palette, e.popup, e.c.Bounds()
	e.cover(func() { e.popup = nil })
	columns, size := pop.columns, canvas.Pt(32, 27).Scale(e.u)
	if columns == 0 {
		columns = (len(pop.options) + mostRows - 1) / mostRows
		size = canvas.Pt(min(max(pop.from.W, 130*e.u), 0.95*screen.W/float64(columns)), 24*e.u)
	}
	rows := (len(pop.options) + columns - 1) / columns
	grid := canvas.Rect{W: size.X * float64(columns), H: size.Y * float64(rows)}
	grid.X = max(6*e.u, pop.from.Right()-grid.W)
	grid.Y = geom.Clamp(pop.from.Bottom()+7*e.u, 0, screen.H-grid.H-(statusBar+6)*e.u)
	board := layout.Snap(grid.Inset(-4 * e.u))
	e.c.Blur(board, 8*e.u, 14*e.u, p.Night)
	e.c.Fill(board, 7*e.u, p.Raised)
	e.c.Stroke(board, 7*e.u, e.Hairline(), p.Accent.Alpha(0.7))
	for i, o := range pop.options {
		r := layout.Cell(grid, columns, rows, i)
		if e.spot(r, o.tip, func() { e.popup = nil; o.do() }) {
			e.c.Fill(r, 4*e.u, p.Rule)
			e.pointOut(o.things)
		}
		switch {
		case o.picture == nil && o.on:
			e.Write(e.Pad(r, 7, 0), o.label, e.bold(13, p.Accent))
		case o.picture == nil:
			e.Write(e.Pad(r, 7, 0), o.label, e.text(13, p.Text))
		default:
			if o.picture(r.Inset(2.5 * e.u)); o.on {
				e.c.Stroke(r, 5*e.u, 2*e.Hairline(), p.Text)
			}
		}
	}
}

// pointOut highlights things on the table from a panel.
func (e *Editor) pointOut(things bodyedit.Things) {
	e.c.Clip(e.area)
	e.highlight(things, 2.5, e.c.Palette.Text)
	e.c.Clip(e.clip)
}
