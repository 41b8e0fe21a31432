package editor

import (
	"fmt"
	"math"
	"slices"
	"time"

	"carom/internal/bodyedit"
	"carom/levels"
	"carom/levels/edit"
	"carom/scene/internal/ui/canvas"
)

// news is a line for the status bar.
type news struct {
	text    string
	problem bool
	left    time.Duration
}

func (e *Editor) say(text string) { e.news, e.stale = news{text, false, 5 * time.Second}, true }

// failed shows an error, if there is one, and reports whether there was.
func (e *Editor) failed(err error) bool {
	if err != nil {
		e.news, e.stale = news{levels.Printable(err.Error()), true, 15 * time.Second}, true
	}
	return err != nil
}

func (e *Editor) drawStatus(bar canvas.Rect) {
	p := &e.c.Palette
	if e.onBoard && !e.covered() && e.bench == nil {
		e.CutRight(&bar, e.Write(bar, e.describeCursor(), flushRight(e.text(13, p.Text)))/e.u+24)
	}
	text, style := e.tool.command().tip(), e.text(13, p.Muted)
	found := slices.IndexFunc(e.findings, func(f levels.Finding) bool { return e.onBoard && slices.Contains(f.Cells, e.cursor) })
	switch {
	case e.typing != nil && e.typing.fault != nil:
		text, style = sentence(e.typing.fault.Error()), e.bold(13, p.Danger)
	case e.news.problem:
		text, style = sentence(e.news.text), e.bold(13, p.Danger)
	case e.news.text != "":
		text, style.Colour = e.news.text, p.Good
	case e.tip != "":
		text, style.Colour = e.tip, p.Text
	case e.covered():
		text = ""
	case e.bench != nil:
		text, style.Colour = benchHelp, p.Accent
	case found >= 0:
		text, style.Colour = sentence(e.findings[found].Message), p.Warning
	}
	if e.c.Measure(text, style) <= bar.W/0.92 {
		e.Write(bar, text, style)
		return
	}
	// A long one takes room from what is above, rather than lose its end.
	height := e.c.ParagraphHeight(bar.W, text, style) + 10*e.u
	bar.Y, bar.H = bar.Bottom()-height, height
	e.c.Fill(e.Pad(bar, -12, 0), 0, p.Panel)
	e.c.Paragraph(e.Pad(bar, 0, 4), text, style)
}

// describeCursor says where the cursor is, and what is there or how large the drag is.
func (e *Editor) describeCursor() string {
	what, where := "", fmt.Sprintf("row %d, column %d", e.cursor.Row, e.cursor.Column)
	switch brush := edit.Pick(e.Level(), e.cursor); {
	case e.tool.offGrid():
		at := e.snapPlace(e.under())
		where = fmt.Sprintf("x %g, y %g", math.Round(at.X*100)/100+0, math.Round(at.Y*100)/100+0)
		if t, found := bodyedit.ThingAt(e.resolved(), e.under(), e.reach()); found && e.gesture == nil {
			what = nameOf(e.resolved(), t)
		}
	case e.gesture != nil && e.gesture.corner != nil:
		size := edit.BoxOf(*e.gesture.corner, e.cursor).Size()
		what = fmt.Sprintf("%d × %d", size.Column, size.Row)
	case brush != (edit.Brush{}):
		what = describe(brush).name
	}
	if what == "" {
		return where
	}
	return what + "  ·  " + where
}
