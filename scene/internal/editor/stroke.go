package editor

import (
	"slices"

	"carom/levels"
	"carom/levels/edit"
	"carom/scene/internal/device/platform"
)

// stroke is a drag on the table. It is drafted afresh as it goes, and undone as one step.
type stroke struct {
	tool     tool
	button   platform.Key
	erase    bool
	from, to levels.Cell
	// path is every cell passed over.
	path []levels.Cell
	// grabbed is where the selection was when the drag took hold of it, or nil if the drag makes a new one.
	grabbed *edit.Box
}

func (s *stroke) reach(to levels.Cell) {
	for _, c := range edit.Line(s.to, to) {
		s.path = append(slices.DeleteFunc(s.path, func(passed levels.Cell) bool { return passed == c }), c)
	}
	s.to = to
}

func (e *Editor) beginStroke(button platform.Key) {
	s := &stroke{tool: e.tool, button: button, from: e.cursor, to: e.cursor, path: []levels.Cell{e.cursor}}
	s.erase = e.tool == eraseTool || button == platform.MouseRight
	switch {
	case button == platform.MouseMiddle, e.mods.Has(platform.Ctrl) && e.tool != selectTool:
		s.tool = pickTool
	case s.erase && e.tool >= pickTool:
		s.tool = paintTool
	}
	_, onThing := e.target()
	if held := e.chosen != nil && e.chosen.box.Holds(e.cursor); s.tool == selectTool && button == platform.MouseLeft && onThing && !held {
		e.setTool(moveTool)
		e.pressOffGrid()
		return
	}
	if s.tool == selectTool && e.chosen != nil && e.chosen.box.Holds(e.cursor) {
		if e.mods.Has(platform.Ctrl) {
			e.float(edit.Copy(e.Level(), e.chosen.box), e.chosen.box)
		}
		s.grabbed = new(e.chosen.box)
	} else {
		e.commitPending()
	}
	e.stroke = s
}

func (e *Editor) draftStroke() {
	switch s := e.stroke; {
	case s.tool == pickTool:
		if picked := edit.Pick(e.Level(), s.to); picked != (edit.Brush{}) {
			e.brush = picked
		}
	case s.grabbed != nil:
		e.moveSelection(s.grabbed.Moved(s.to.Row-s.from.Row, s.to.Column-s.from.Column))
	case s.tool == selectTool:
		e.chosen = &selection{box: edit.BoxOf(s.from, s.to)}
	default:
		e.doc.Draft(func(l *levels.Level) {
			if cells := s.cells(l, e.mods.Has(platform.Shift)); s.erase {
				e.brush.Erase(l, cells, e.mirror)
			} else {
				e.brush.Paint(l, cells, e.mirror)
			}
		})
	}
}

// cells returns what the stroke covers. Its variant is an outline for a shape, and every like cell for a fill.
func (s *stroke) cells(l *levels.Level, variant bool) []levels.Cell {
	shape := edit.BoxOf(s.from, s.to).Cells()
	switch {
	case s.tool == fillTool && variant:
		return slices.DeleteFunc(edit.Board().Cells(), func(c levels.Cell) bool { return l.Grid.At(c) != l.Grid.At(s.to) })
	case s.tool == fillTool:
		return edit.Region(&l.Grid, s.to)
	case s.tool == lineTool:
		return edit.Line(s.from, s.to)
	case s.tool == ovalTool:
		shape = edit.BoxOf(s.from, s.to).Oval()
	case s.tool != rectangleTool:
		return s.path
	}
	if variant {
		return edit.Outline(shape)
	}
	return shape
}

func (e *Editor) endStroke() {
	if e.stroke.tool != selectTool {
		e.doc.Commit()
	} else if e.chosen != nil {
		e.tab = selectionTab
	}
	if e.stroke = nil; e.tool == pickTool {
		e.tool = paintTool
	}
}
