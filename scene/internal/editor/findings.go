package editor

import (
	"errors"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/levels/edit"
	"carom/scene/internal/ui/canvas"
)

// drawFindings takes room off the foot of a panel for what check says of the level, and how the last test went.
func (e *Editor) drawFindings(panel *canvas.Rect) {
	const most = 3
	p, style := &e.c.Palette, e.text(12, e.c.Palette.Text)
	shown, height := e.findings[:min(most, len(e.findings))], 46.0
	heightOf := func(f levels.Finding) float64 {
		return e.c.ParagraphHeight(panel.W-20*e.u, sentence(f.Message), style)/e.u + 5
	}
	for _, finding := range shown {
		height += heightOf(finding)
	}
	if len(shown) == 0 || len(e.findings) > most {
		height += 20
	}
	if e.trial.tried {
		height += e.c.ParagraphHeight(panel.W, e.trial.String(), style)/e.u + 6
	}
	body := e.CutBottom(panel, height)
	e.caption(&body, "CHECK")
	bricks, hits := bricksAndHits(e.Level())
	e.Write(e.CutTop(&body, 20), fmt.Sprintf("Bricks to break: %d  ·  Hits: %d", bricks, hits), style)
	if ink := p.Muted; e.trial.tried {
		if e.trial.revision == e.doc.Revision() {
			ink = p.Accent
		}
		e.note(&body, e.trial.String(), ink)
	}
	for _, finding := range shown {
		row, things := e.CutTop(&body, heightOf(finding)), e.thingsOf(finding)
		if e.spot(row, "Click to select it.", func() { e.selectFinding(finding) }) {
			e.pointOut(things)
			for _, c := range finding.Cells {
				e.outline(edit.BoxOf(c, c), 3, p.Text)
			}
		}
		e.drawAlert(canvas.Pt(e.CutLeft(&row, 20).X+7*e.u, row.Y+style.LineHeight()/2), 7, finding)
		e.c.Paragraph(row, sentence(finding.Message), style)
	}
	if len(shown) == 0 {
		e.Write(e.CutTop(&body, 20), "No problems found.", e.bold(12.5, p.Good))
	} else if more := len(e.findings) - most; more > 0 {
		e.Write(e.CutTop(&body, 20), fmt.Sprintf("and %d more", more), e.text(12, p.Muted))
	}
}

// thingsOf returns the body, joint or pocket that a finding is about, if any.
func (e *Editor) thingsOf(f levels.Finding) bodyedit.Things {
	list, index := f.About()
	t := bodyedit.Thing{Kind: map[string]bodyedit.ThingKind{"bodies": bodyedit.BodyThing, "joints": bodyedit.JointThing, "pockets": bodyedit.PocketThing}[list], Index: index}
	if !t.In(e.resolved()) {
		return nil
	}
	return bodyedit.Things{t}
}

func (e *Editor) selectFinding(f levels.Finding) {
	e.commitPending()
	e.stopBench()
	if list, _ := f.About(); list == "phases" {
		e.tab = bossTab
	} else if things := e.thingsOf(f); things != nil {
		e.reveal(things)
	} else if len(f.Cells) > 0 {
		e.selectCells(edit.BoxOf(f.Cells[0], f.Cells[0]))
	}
}

// bricksAndHits returns how many bricks must go, and how many hits they take.
func bricksAndHits(l *levels.Level) (bricks, hits int) {
	count := func(brick levels.Brick) {
		for kind := brick.Kind(); kind.Counts(); kind = kind.Becomes.Kind() {
			hits++
		}
	}
	layout := l.Layout()
	for c := range levels.Cells() {
		count(layout.Grid.At(c))
	}
	bricks = l.Bricks()
	for _, body := range layout.Bodies {
		for _, brick := range body.Bricks {
			if brick.Hits > 0 {
				bricks, hits = bricks-brick.Hits+1, hits+brick.Hits
			} else if body.Needed(&brick) > 0 {
				count(brick.Kind)
			}
		}
	}
	return bricks, hits
}

// sentence gives a message a capital and a full stop.
func sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:] + "."
}

// check brings the findings up to date. Working out what can be reached waits until a body is put down.
func (e *Editor) check() {
	if e.checked == e.doc.Revision() {
		return
	}
	if e.findings = e.Level().Faults(); e.gesture == nil || e.gesture.onGrid() {
		e.findings, e.checked = append(e.findings, e.Level().Check()...), e.doc.Revision()
	}
	rank := map[bool]int{true: 0, false: 1} // errors first
	slices.SortStableFunc(e.findings, func(a, b levels.Finding) int { return rank[a.Fatal] - rank[b.Fatal] })
}

// playable reports whether the level would load. If not, it says why, and selects what is at fault.
func (e *Editor) playable() bool {
	e.check()
	i := slices.IndexFunc(e.findings, func(f levels.Finding) bool { return f.Fatal })
	if i >= 0 {
		e.selectFinding(e.findings[i])
		e.failed(errors.New("it cannot be played yet: " + e.findings[i].Message))
	}
	return i < 0
}
