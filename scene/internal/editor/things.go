package editor

import (
	"fmt"
	"math"
	"slices"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
)

// derived is what is worked out from one revision of the level.
type derived struct {
	revision   int
	level      *levels.Level
	properties bodyedit.Property
	sweeps     []sweep
}

func (e *Editor) derive() *derived {
	if e.derived == nil || e.derived.revision != e.doc.Revision() {
		l := bodyedit.Resolved(e.Level())
		e.derived = &derived{e.doc.Revision(), l, bodyedit.Properties(l), sweepsOf(l)}
	}
	return e.derived
}

// resolved returns the level for looking at things in.
func (e *Editor) resolved() *levels.Level { return e.derive().level }

// selected returns the selected things. An undo or a reload may have taken some away.
func (e *Editor) selected() bodyedit.Things {
	return slices.DeleteFunc(slices.Clone(e.things), func(t bodyedit.Thing) bool { return !t.In(e.resolved()) })
}

// selectThings selects things, and shows their properties.
func (e *Editor) selectThings(things bodyedit.Things) {
	if !slices.Equal(things, e.things) {
		e.scroll[selectionTab] = 0
	}
	if e.things = things; len(things) > 0 {
		e.tab = selectionTab
	}
}

// reveal selects things from elsewhere than the table.
func (e *Editor) reveal(things bodyedit.Things) {
	e.commitPending()
	e.setTool(moveTool)
	e.selectThings(things)
}

// target returns what a click would select: a body, or a brick of one whose bricks are being picked.
func (e *Editor) target() (bodyedit.Thing, bool) {
	t, found := bodyedit.ThingAt(e.resolved(), e.under(), e.reach())
	if t.OnBody() && !e.selected().Of(bodyedit.BrickThing).Bodies().Has(t.Body()) {
		t = t.Body()
	}
	return t, found
}

// grab begins what the left button does with the move tool.
func (e *Editor) grab() {
	if h, found := e.handleAt(); found {
		e.dragHandle(h)
		return
	}
	t, found := e.target()
	was := e.selected()
	switch {
	case !found:
		e.dragBox(was)
		return
	case e.mods.Has(platform.Shift) && was.Has(t):
		e.selectThings(slices.DeleteFunc(was, func(other bodyedit.Thing) bool { return other == t }))
		return
	case e.mods.Has(platform.Shift):
		e.selectThings(append(was, t))
	case !was.Has(t):
		e.selectThings(bodyedit.Things{t})
	}
	if h, found := e.handleAt(); found && t.Kind == bodyedit.JointThing {
		e.dragHandle(h)
		return
	}
	e.dragThings(t, was.Has(t))
}

// dragThings moves the selection, or with Ctrl a copy. A click on what was selected already narrows it down.
func (e *Editor) dragThings(held bodyedit.Thing, narrows bool) {
	things, from, anchor, copies := e.selected(), e.under(), held.Pose(e.resolved()).At, e.mods.Has(platform.Ctrl)
	e.begin(gesture{
		move: func() {
			by := e.snapPlace(anchor.Add(e.under().Sub(from))).Sub(anchor)
			if e.mods.Has(platform.Shift) && math.Abs(by.X) > math.Abs(by.Y) {
				by.Y = 0
			} else if e.mods.Has(platform.Shift) {
				by.X = 0
			}
			e.draftThings(func(l *levels.Level) bodyedit.Things {
				moved := things
				if copies {
					moved = bodyedit.DuplicateThings(l, things)
				}
				bodyedit.Transform{By: by}.Apply(l, moved)
				return moved
			})
		},
		click: func() {
			l := e.resolved()
			brick, found := bodyedit.BrickAt(l, from, e.reach())
			if narrows && len(things) == 1 && held.Kind == bodyedit.BodyThing && found && len(l.Bodies[held.Index].Bricks) > 1 {
				e.selectThings(bodyedit.Things{brick})
			} else if narrows {
				e.selectThings(bodyedit.Things{held})
			}
		},
	})
}

// dragBox selects what lies in a box: more bricks of the body being picked from, or else things, or else cells of the grid.
func (e *Editor) dragBox(was bodyedit.Things) {
	l, from := e.resolved(), e.under()
	bricks := was.Of(bodyedit.BrickThing).Bodies().Bricks(l)
	if !e.mods.Has(platform.Shift) {
		was = nil
	}
	e.things = was
	e.begin(gesture{
		move: func() {
			boxed := bricks.Within(l, from, e.under())
			if len(boxed) == 0 {
				boxed = bodyedit.Everything(l).Within(l, from, e.under())
			}
			e.selectThings(append(slices.DeleteFunc(boxed, func(t bodyedit.Thing) bool { return was.Has(t) || t.OnBody() && was.Has(t.Body()) }), was...))
		},
		draw: func() { e.trace(rectangle(from, e.under()), true, 1.5, e.c.Palette.Accent) },
		end: func() {
			box := edit.BoxOf(edit.Board().Nearest(levels.CellAt(from)), e.cursor)
			filled := func(c levels.Cell) bool { return l.Grid.At(c).Kind().Brick != levels.Empty }
			if len(e.things) == 0 && slices.ContainsFunc(box.Cells(), filled) {
				e.selectCells(box)
				e.tab = selectionTab
			}
		},
	})
}

func rectangle(a, b geom.Vec) []geom.Vec { return []geom.Vec{a, geom.V(b.X, a.Y), b, geom.V(a.X, b.Y)} }

// deleteUnderPointer removes, for the right button off the grid, a corner, a waypoint, a brick, a joint or a pocket.
func (e *Editor) deleteUnderPointer() {
	if h, found := e.handleAt(); found && h.remove != nil {
		e.draft(h.remove)
	} else if t, found := bodyedit.ThingAt(e.resolved(), e.under(), e.reach()); found {
		e.draftThings(func(l *levels.Level) bodyedit.Things { bodyedit.Remove(l, bodyedit.Things{t}); return nil })
	}
	e.doc.Commit()
}

// changeThings changes the selection as one step, and selects what the change returns.
func (e *Editor) changeThings(change func(*levels.Level, bodyedit.Things) bodyedit.Things) {
	things := e.selected()
	if e.commitPending(); len(things) == 0 {
		e.say("Nothing is selected. Click a body, or drag a box round some.")
		return
	}
	e.draftThings(func(l *levels.Level) bodyedit.Things { return change(l, things) })
	e.doc.Commit()
}

// pivot returns the place that the selection turns about.
func (e *Editor) pivot() geom.Vec {
	things := e.selected()
	if len(things) == 1 {
		return things[0].Pose(e.resolved()).At
	}
	return things.Middle(e.resolved())
}

func (e *Editor) transformThings(t bodyedit.Transform) {
	e.changeThings(func(l *levels.Level, things bodyedit.Things) bodyedit.Things { t.Apply(l, things); return things })
}

func (e *Editor) turnThings(degrees float64) {
	e.transformThings(bodyedit.Transform{About: e.pivot(), Turn: degrees})
}

// nudge moves the selection by a step of the snap, or by 0.05 u without it.
func (e *Editor) nudge(arrow geom.Vec) {
	length := 0.05
	if e.snapping() {
		length = snapSteps[e.snap]
	}
	e.transformThings(bodyedit.Transform{By: geom.V(arrow.X, -arrow.Y).Scale(length)})
}

func (e *Editor) duplicateThings() {
	low, high := e.selected().Bounds(e.resolved())
	by := geom.V(high.X-low.X, 0)
	if high.X+by.X > levels.FieldWidth/2 {
		by.X = -by.X
	}
	e.copyThingsBy(bodyedit.Transform{By: by})
}

// mirrorThings copies bricks across the centre of their body, and anything else across that of the table.
func (e *Editor) mirrorThings() {
	t := bodyedit.Transform{Mirror: edit.LeftRight}
	if bodies := e.selected().Of(bodyedit.BrickThing).Bodies(); len(bodies) == 1 {
		t.About = bodies[0].Pose(e.resolved()).At
	}
	e.copyThingsBy(t)
}

func (e *Editor) copyThingsBy(t bodyedit.Transform) {
	e.changeThings(func(l *levels.Level, things bodyedit.Things) bodyedit.Things {
		copies := bodyedit.DuplicateThings(l, things)
		t.Apply(l, copies)
		return copies
	})
}

// join makes one body of the selected cells, or of the selected bodies.
func (e *Editor) join() {
	if e.cells == nil {
		e.changeThings(bodyedit.Join)
		return
	}
	box := e.cells.box
	e.commitPending()
	e.draftThings(func(l *levels.Level) bodyedit.Things { return bodyedit.MakeBody(l, box) })
	if e.doc.Commit(); len(e.things) == 0 {
		e.say("Those cells have no bricks to make a body of.")
		return
	}
	e.setTool(moveTool)
}

func (e *Editor) sendToGrid() {
	left := 0
	e.changeThings(func(l *levels.Level, things bodyedit.Things) bodyedit.Things {
		left = bodyedit.ToGrid(l, things)
		return nil
	})
	if left > 0 {
		e.say(fmt.Sprintf("%s found no free cell, and stayed off the grid.", counted(left, "brick", "bricks")))
	}
}

func (e *Editor) removeThings() {
	e.changeThings(func(l *levels.Level, things bodyedit.Things) bodyedit.Things { bodyedit.Remove(l, things); return nil })
}

func (e *Editor) pasteThings(parts bodyedit.Parts) {
	if e.onBoard {
		parts = parts.Moved(e.snapPlace(e.under().Sub(parts.Middle())))
	}
	e.setTool(moveTool)
	e.draftThings(func(l *levels.Level) bodyedit.Things { return parts.Paste(l, e.mirror) })
	e.doc.Commit()
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// thingsAndBricks returns all that can be selected off the grid.
func thingsAndBricks(l *levels.Level) bodyedit.Things {
	all := bodyedit.Everything(l)
	return append(all, all.Bricks(l)...)
}
