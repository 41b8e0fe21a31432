package editor

import (
	"carom/internal/bodyedit"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// gesture is a press and the drag that may follow. What it drafts is undone as one step. Each function may be nil.
type gesture struct {
	// move follows the pointer once it is clear of the press. click is for a release before that, drop for one after,
	// and end for both.
	move, click, drop, end func()
	draw                   func()

	// path is set on the grid alone. It has each cell that the cursor has passed over, once, and ends with the cursor's.
	path []levels.Cell
	// corner, if set, is the cell from which the status bar measures the drag.
	corner *levels.Cell

	button platform.Key
	from   canvas.Point
	// moved is set once it is a drag, and behind while move has yet to see the last event.
	moved, behind bool
}

// Distances on the screen, in units.
const (
	dragSlack = 4 // that a click may slip by
	grabReach = 7 // within which the pointer is on a handle or a line
)

func (e *Editor) begin(g gesture) {
	g.button, g.from = e.pressed, e.pointer
	e.gesture = &g
}

// onGrid reports whether there is a gesture, and it goes by cells.
func (g *gesture) onGrid() bool { return g != nil && g.path != nil }

// followGesture runs once a frame, since a mouse may report many times as often.
func (e *Editor) followGesture() {
	g := e.gesture
	if g == nil || !g.behind {
		return
	}
	if g.behind, g.moved = false, g.moved || e.pointer.Dist(g.from) > dragSlack*e.u; g.moved && g.move != nil {
		g.move()
	}
}

func (e *Editor) endGesture() {
	e.followGesture()
	g := e.gesture
	e.gesture = nil
	if !g.moved && g.click != nil {
		g.click()
	}
	if g.moved && g.drop != nil {
		g.drop()
	}
	if g.end != nil {
		g.end()
	}
	if e.cells == nil { // cells that are floating stay a draft
		e.doc.Commit()
	}
}

// draft shows a change, or says why it cannot be. It reports whether it could.
func (e *Editor) draft(change func(*levels.Level)) bool {
	return e.draftOrFail(func(l *levels.Level) error { change(l); return nil })
}

func (e *Editor) draftOrFail(change func(*levels.Level) error) bool {
	err := bodyedit.Try(e.doc.History, change)
	if err == nil && e.news.problem {
		e.news = news{}
	}
	return !e.failed(err)
}

// change returns what a click does to make a change, as a step of its own.
func (e *Editor) change(change func(*levels.Level)) func() {
	return e.changeOrFail(func(l *levels.Level) error { change(l); return nil })
}

func (e *Editor) changeOrFail(change func(*levels.Level) error) func() {
	return func() {
		e.commitPending()
		e.draftOrFail(change)
		e.doc.Commit()
	}
}

// draftThings is draft for a change that returns what to select.
func (e *Editor) draftThings(change func(*levels.Level) bodyedit.Things) {
	var made bodyedit.Things
	if e.draft(func(l *levels.Level) { made = change(l) }) {
		e.selectThings(made)
	}
}

// under returns the place on the field that the pointer is on.
func (e *Editor) under() geom.Vec { return e.table.ToField(e.pointer) }

// reach returns grabReach in field units.
func (e *Editor) reach() float64 {
	return e.table.ToField(e.pointer.Add(canvas.Pt(grabReach*e.u, 0))).Dist(e.under())
}

func degreesOf(v geom.Vec) float64 { return v.Angle() / geom.Radians(1) }

func heading(degrees float64) geom.Vec { return geom.Heading(geom.Radians(degrees)) }
