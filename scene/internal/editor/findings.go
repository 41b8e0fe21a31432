package editor

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"carom/levels"
	"carom/levels/edit"
	"carom/scene/internal/ui/canvas"
)

// drawFindings lists what check says of the level, as far as there is room, and how the last test went.
func (e *Editor) drawFindings(body canvas.Rect) {
	p, style := &e.c.Palette, e.text(12.5, e.c.Palette.Text)
	e.caption(&body, "CHECK")
	bricks, hits := work(e.Level())
	e.Write(e.CutTop(&body, 22), fmt.Sprintf("Bricks to break: %d  ·  Hits: %d", bricks, hits), style)
	if e.trial.tried {
		ink := p.Muted
		if e.trial.revision == e.doc.Revision() {
			ink = p.Accent
		}
		e.CutTop(&body, e.c.Paragraph(body, e.trial.String(), e.text(12.5, ink))/e.u+4)
	}
	if len(e.findings) == 0 {
		e.Write(e.CutTop(&body, 22), "No problems found.", e.bold(12.5, p.Good))
	}
	for i, finding := range e.findings {
		text := sentence(finding.Message)
		height := e.c.ParagraphHeight(body.W-20*e.u, text, style)/e.u + 5
		if (height+18)*e.u > body.H {
			e.Write(e.CutTop(&body, 18), fmt.Sprintf("and %d more", len(e.findings)-i), e.text(12, p.Muted))
			return
		}
		row := e.CutTop(&body, height)
		if e.spot(row, "", func() { e.settle(); e.selectCells(finding.Cells) }) {
			for _, c := range finding.Cells {
				e.outline(edit.BoxOf(c, c), 3, p.Text)
			}
		}
		e.drawAlert(canvas.Pt(e.CutLeft(&row, 20).X+7*e.u, row.Y+style.LineHeight()/2), 7)
		e.c.Paragraph(row, text, style)
	}
}

// selectCells selects the first of a finding's cells.
func (e *Editor) selectCells(cells []levels.Cell) {
	if len(cells) > 0 {
		e.chosen = &selection{box: edit.BoxOf(cells[0], cells[0])}
	}
}

// work returns how many bricks must go, and how many hits they take.
func work(l *levels.Level) (bricks, hits int) {
	count := func(brick levels.Brick) {
		for kind := brick.Kind(); kind.Counts(); kind = kind.Becomes.Kind() {
			hits++
		}
	}
	layout := l.Layout()
	for c := range levels.Cells() {
		count(layout.Grid.At(c))
	}
	for _, body := range layout.Bodies {
		for _, brick := range body.Bricks {
			count(brick.Kind)
		}
	}
	return l.Bricks(), hits
}

// sentence gives a message a capital and a full stop.
func sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:] + "."
}
