package editor

import (
	"carom/internal/bodyedit"
	"carom/levels"
	"carom/levels/edit"
)

// cellSelection is a box of cells. Once moved, flipped or pasted it is floating: it stays a draft until it is put down, so
// it can pass over other bricks without harming them.
type cellSelection struct {
	box      edit.Box
	floating bool
	clip     edit.Clip
	// lifted is whether the clip leaves a hole where it came from.
	lifted bool
}

// selectedBox returns the selection's box, or else that of the cell under the cursor.
func (e *Editor) selectedBox() edit.Box {
	if e.cells != nil {
		return e.cells.box
	}
	return edit.BoxOf(e.cursor, e.cursor)
}

func (e *Editor) selectCells(box edit.Box) {
	e.setTool(selectTool)
	e.cells = &cellSelection{box: box}
}

func (e *Editor) selectAll() {
	if e.tool.offGrid() {
		e.reveal(bodyedit.Everything(e.Level()))
	} else {
		e.selectCells(edit.Board())
	}
}

// lift takes the selection off the board, if it is not floating yet.
func (e *Editor) lift() *cellSelection {
	s := e.cells
	if !s.floating {
		s.floating, s.lifted = true, true
		e.doc.Draft(func(l *levels.Level) { s.clip = edit.Cut(l, s.box) })
	}
	return s
}

// float makes a clip the selection.
func (e *Editor) float(clip edit.Clip, box edit.Box) {
	e.commitPending()
	e.selectCells(box)
	e.cells.floating, e.cells.clip = true, clip
	e.moveCells(box)
}

func (e *Editor) moveCells(to edit.Box) {
	s := e.lift()
	s.box = to
	e.doc.Draft(func(l *levels.Level) {
		if s.lifted {
			edit.Cut(l, s.clip.Box)
		}
		s.clip.Paste(l, to.Min)
	})
}

// flip turns the selection over, or the whole board if there is none.
func (e *Editor) flip(mirror edit.Mirror) {
	if things := e.selected(); len(things) > 0 {
		e.transformThings(bodyedit.Transform{About: things.Middle(e.resolved()), Mirror: mirror})
		return
	}
	if e.cells == nil {
		e.change(func(l *levels.Level) { bodyedit.FlipBoard(l, mirror) })()
		return
	}
	s := e.lift()
	s.clip = s.clip.Flipped(mirror)
	e.moveCells(s.box)
}

func (e *Editor) copySelection() {
	if !e.tool.offGrid() {
		clip := edit.Copy(e.Level(), e.selectedBox())
		e.pasteCopied = func() { e.pasteCells(clip) }
	} else if parts := bodyedit.CopyThings(e.Level(), e.selected()); !parts.Empty() {
		e.pasteCopied = func() { e.pasteThings(parts) }
	} else {
		e.say("Select a body or a pocket to copy.")
		return
	}
	e.say("Copied. Ctrl+V pastes at the pointer, in this level or another.")
}

func (e *Editor) deleteSelection() {
	if e.tool.offGrid() {
		e.removeThings()
		return
	}
	box := e.selectedBox()
	if s := e.cells; s != nil && s.floating { // what it floats over stays
		s.clip = edit.Clip{Box: s.clip.Box}
		e.moveCells(box)
	} else if s != nil || e.onBoard {
		e.doc.Do(func(l *levels.Level) { edit.Cut(l, box) })
	}
	e.commitPending()
}

func (e *Editor) paste() {
	if e.pasteCopied == nil {
		e.say("Nothing has been copied yet.")
		return
	}
	e.pasteCopied()
}

func (e *Editor) pasteCells(clip edit.Clip) {
	box := clip.Box
	if e.onBoard {
		box = box.Moved(e.cursor.Row-box.Min.Row, e.cursor.Column-box.Min.Column)
	}
	e.float(clip, box)
}
