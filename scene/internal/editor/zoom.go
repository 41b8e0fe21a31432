package editor

import (
	"math"

	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

// zoom is how much of the table shows. The zero value is all of it.
type zoom struct {
	// notches are of the wheel. shift is from the middle of the area to that of the table, in units.
	notches float64
	shift   canvas.Point
}

const mostNotches = 7

func (z zoom) scale() float64 { return math.Pow(1.25, z.notches) }

// Area returns the room to draw the table in: that which the panels leave, or more once it is zoomed into.
func (e *Editor) Area(c *canvas.Canvas) canvas.Rect {
	e.layOut(c)
	scale := e.zoom.scale()
	return canvas.Around(e.area.Centre().Add(e.zoom.shift.Scale(e.u)), e.area.W*scale, e.area.H*scale)
}

// zoomBy keeps what is under the pointer where it is.
func (e *Editor) zoomBy(notches float64) {
	was, focus := e.zoom, canvas.Point{}
	if e.area.Contains(e.pointer) {
		focus = e.pointer.Sub(e.area.Centre()).Scale(1 / e.u)
	}
	e.zoom.notches = geom.Clamp(was.notches+notches, 0, mostNotches)
	e.shiftView(focus.Add(was.shift.Sub(focus).Scale(e.zoom.scale() / was.scale())))
}

func (e *Editor) shiftView(to canvas.Point) {
	spare := canvas.Pt(e.area.W, e.area.H).Scale((e.zoom.scale() - 1) / 2 / e.u)
	e.zoom.shift = canvas.Pt(geom.Clamp(to.X, -spare.X, spare.X), geom.Clamp(to.Y, -spare.Y, spare.Y))
}

func (e *Editor) dragView() {
	shift, from := e.zoom.shift, e.pointer
	e.begin(gesture{move: func() { e.shiftView(shift.Add(e.pointer.Sub(from).Scale(1 / e.u))) }})
}
