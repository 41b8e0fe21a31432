package editor

import (
	"slices"

	"carom/levels"
	"carom/levels/edit"
	"carom/scene/internal/device/platform"
)

// pressOnGrid begins what a button, or Space, does with a tool for cells.
func (e *Editor) pressOnGrid() {
	ctrl, erases := e.mods.Has(platform.Ctrl), e.tool == eraseTool || e.pressed == platform.MouseRight
	selects := e.tool == selectTool && !erases && e.pressed != platform.MouseMiddle
	if selects && e.cells != nil && e.cells.box.Holds(e.cursor) {
		e.dragCells(ctrl)
		return
	}
	e.commitPending()
	switch _, onThing := e.target(); {
	case selects && onThing && e.pressed == platform.MouseLeft:
		e.setTool(moveTool)
		e.pressOffGrid()
	case selects:
		from := e.cursor
		e.beginOnGrid(gesture{corner: &from, move: func() { e.selectCells(edit.BoxOf(from, e.cursor)) }}, false)
	case e.pressed == platform.MouseMiddle, ctrl && e.tool != selectTool, e.tool == pickTool && !erases:
		e.beginOnGrid(gesture{move: e.pickBrush}, erases)
	default:
		e.dragBrush(erases)
	}
}

// beginOnGrid begins a gesture that follows the cursor from the press on, with no slack.
func (e *Editor) beginOnGrid(g gesture, erases bool) {
	g.path, g.moved = []levels.Cell{e.cursor}, true
	g.draw = func() { e.drawCursor(erases) }
	g.end = func() {
		if e.cells != nil {
			e.tab = selectionTab
		} else if e.tool == pickTool {
			e.tool = paintTool
		}
	}
	e.begin(g)
	g.move()
}

// dragCells moves the selected cells, or a copy of them.
func (e *Editor) dragCells(copies bool) {
	box, from := e.cells.box, e.cursor
	if copies {
		e.float(edit.Copy(e.Level(), box), box)
	}
	e.beginOnGrid(gesture{move: func() { e.moveCells(box.Moved(e.cursor.Row-from.Row, e.cursor.Column-from.Column)) }}, false)
}

func (e *Editor) pickBrush() {
	if brush := edit.Pick(e.Level(), e.cursor); brush != (edit.Brush{}) {
		e.brush = brush
	}
}

// dragBrush paints or erases in the shape of the tool.
func (e *Editor) dragBrush(erases bool) {
	from := e.cursor
	g := gesture{move: func() {
		e.doc.Draft(func(l *levels.Level) {
			if cells := e.coveredCells(&l.Grid, from); erases {
				e.brush.Erase(l, cells, e.mirror)
			} else {
				e.brush.Paint(l, cells, e.mirror)
			}
		})
	}}
	if e.tool == lineTool || e.tool == rectangleTool || e.tool == ovalTool {
		g.corner = &from
	}
	e.beginOnGrid(g, erases)
}

// coveredCells returns what a drag to the cursor paints. Shift leaves a shape hollow, and has a fill take every like cell.
func (e *Editor) coveredCells(grid *levels.Grid, from levels.Cell) []levels.Cell {
	to, shift := e.cursor, e.mods.Has(platform.Shift)
	shape := edit.BoxOf(from, to).Cells()
	switch {
	case e.tool == fillTool && shift:
		return slices.DeleteFunc(edit.Board().Cells(), func(c levels.Cell) bool { return grid.At(c) != grid.At(to) })
	case e.tool == fillTool:
		return edit.Region(grid, to)
	case e.tool == lineTool:
		return edit.Line(from, to)
	case e.tool == ovalTool:
		shape = edit.BoxOf(from, to).Oval()
	case e.tool != rectangleTool:
		return e.gesture.path
	}
	if shift {
		return edit.Outline(shape)
	}
	return shape
}
