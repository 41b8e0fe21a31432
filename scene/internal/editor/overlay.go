package editor

import (
	"slices"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/levels/edit"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

// drawOverlay draws what lies on the table: the grid, the mirrors, findings, the selection and the cursor.
func (e *Editor) drawOverlay() {
	p := &e.c.Palette
	e.c.Clip(e.area)
	defer e.c.Clip(canvas.Rect{})
	if e.bench != nil {
		e.c.Stroke(e.area, 0, 3*e.Hairline(), p.Accent)
		return
	}
	e.drawGrid()
	e.drawTrail()
	e.drawSweeps()
	e.drawTags()
	for _, finding := range slices.Backward(e.findings) {
		if things := e.thingsOf(finding); things != nil {
			width := 1.8
			if e.selected().Has(things[0]) {
				width = 8 // to show round the selection's own line
			}
			e.highlight(things, width, e.inkOf(finding))
			low, high := things.Bounds(e.resolved())
			e.drawAlert(e.table.ToPixels(geom.V(low.X, high.Y)).Sub(canvas.Pt(10*e.u, 10*e.u)), 8, finding)
		}
		for _, c := range finding.Cells {
			e.c.Fill(e.cellRect(c), 3*e.u, p.Night.Alpha(0.55))
			e.outline(edit.BoxOf(c, c), 2, p.Warning)
			e.drawAlert(e.cellRect(c).Centre(), 8, finding)
		}
	}
	if e.tool.offGrid() {
		e.drawThings()
	}
	if e.cells != nil {
		e.outline(e.cells.box, 4, p.Night.Alpha(0.7))
		e.outline(e.cells.box, 2, p.Accent)
	}
	if e.onBoard && !e.covered() && e.gesture == nil {
		e.drawIntent()
	}
	e.drawHandles()
}

// corner returns the top left corner of a cell, in pixels.
func (e *Editor) corner(row, column int) canvas.Point {
	return e.table.ToPixels(levels.Cell{Row: row, Column: column}.Centre().Add(geom.V(-levels.CellWidth/2, levels.CellHeight/2)))
}

// cellRect returns an upright rectangle that is as near to a cell as the perspective allows.
func (e *Editor) cellRect(c levels.Cell) canvas.Rect {
	corner := e.corner(c.Row, c.Column)
	return canvas.Around(e.table.ToPixels(c.Centre()), e.corner(c.Row, c.Column+1).X-corner.X, e.corner(c.Row+1, c.Column).Y-corner.Y)
}

func (e *Editor) outline(box edit.Box, width float64, tint canvas.Colour) {
	half := geom.V(levels.CellWidth/2, -levels.CellHeight/2)
	e.trace(rectangle(box.Min.Centre().Sub(half), box.Max.Centre().Add(half)), true, width, tint)
}

// drawGrid draws every fifth line stronger, and a mirror in brass.
func (e *Editor) drawGrid() {
	line := func(i int, from, to canvas.Point, mirror bool) {
		width, tint := e.Hairline(), e.c.Palette.Text.Alpha(0.07)
		if mirror {
			width, tint = 2*width, e.c.Palette.Accent
		} else if i%5 == 0 {
			tint = e.c.Palette.Text.Alpha(0.17)
		}
		e.c.Line(from, to, width, tint)
	}
	for row := 1; row < levels.Rows; row++ {
		line(row, e.corner(row, 0), e.corner(row, levels.Columns), row == levels.Rows/2 && e.mirror&edit.TopBottom != 0)
	}
	for column := 1; column < levels.Columns; column++ {
		line(column, e.corner(0, column), e.corner(levels.Rows, column), column == levels.Columns/2 && e.mirror&edit.LeftRight != 0)
	}
}

// drawIntent shows what a click would do.
func (e *Editor) drawIntent() {
	p, at := &e.c.Palette, e.snapPlace(e.under())
	switch _, onHandle := e.handleAt(); {
	case !e.tool.offGrid():
		if e.tool.paints() && e.tool != eraseTool {
			e.drawBrush(e.cellRect(e.cursor).Inset(e.u), e.brush, 0.7)
		}
		e.drawCursor(e.tool == eraseTool)
	case e.tool.places():
		for _, outline := range e.newParts(at, at).Outlines() {
			e.trace(outline, true, 1.5, p.Text.Alpha(0.7))
		}
	case e.tool == moveTool:
		if t, found := e.target(); found && !onHandle && !e.selected().Has(t) {
			e.highlight(bodyedit.Things{t}, 1.2, p.Text.Alpha(0.55))
		}
	case (e.tool == pathTool || e.tool == centreTool) && len(e.selected().Bodies()) == 1:
		body := e.selected().Bodies()[0]
		if stops := append([]geom.Vec{body.Pose(e.resolved()).At}, stopsOf(e.resolved(), body)...); e.tool == pathTool {
			e.trace([]geom.Vec{stops[len(stops)-1], at}, false, 1.2, p.Text.Alpha(0.5))
		}
		e.drawIcon(e.table.ToPixels(at), icons[newLevel], e.u, p.Text)
	default:
		if t, found := bodyedit.BrickAt(e.resolved(), e.under(), e.reach()); found && e.tool == paintBodyTool {
			e.highlight(bodyedit.Things{t}, 1.2, p.Text)
		} else if found {
			e.highlight(bodyedit.Things{t.Body()}, 1.2, p.Text)
		}
	}
}

func (e *Editor) drawCursor(erases bool) {
	cells, tint := []levels.Cell{e.cursor}, e.c.Palette.Text
	if e.tool.paints() {
		cells = e.mirror.Cells(e.cursor)
	}
	if erases {
		tint = e.c.Palette.Danger
	}
	for _, c := range slices.Backward(cells) {
		if c == e.cursor {
			e.outline(edit.BoxOf(c, c), 2, tint)
		} else {
			e.outline(edit.BoxOf(c, c), 1.5, tint.Alpha(0.55))
		}
	}
}

func (e *Editor) inkOf(f levels.Finding) canvas.Colour {
	if f.Fatal {
		return e.c.Palette.Danger
	}
	return e.c.Palette.Warning
}

// drawAlert draws a disc, its radius in units, with a cross for an error and an exclamation mark for a warning.
func (e *Editor) drawAlert(at canvas.Point, radius float64, f levels.Finding) {
	e.c.Circle(at, (radius+1.5)*e.u, e.c.Palette.Night)
	e.c.Circle(at, radius*e.u, e.inkOf(f))
	if f.Fatal {
		e.drawIcon(at, crossIcon, radius/12*e.u, e.c.Palette.OnAccent)
	} else {
		e.c.Text(at, "!", centred(e.bold(1.7*radius, e.c.Palette.OnAccent)))
	}
}
