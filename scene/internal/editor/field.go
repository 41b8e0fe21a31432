package editor

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

// drawField draws a setting under its label.
func (e *Editor) drawField(r canvas.Rect, label string, s setting) {
	e.Write(e.CutTop(&r, 19), label, e.text(12, e.c.Palette.Muted))
	e.drawBox(r, s)
}

// drawBox draws a field that can be typed in.
func (e *Editor) drawBox(r canvas.Rect, s setting) {
	p, faint := &e.c.Palette, e.text(11, e.c.Palette.Muted)
	e.fields = append(e.fields, s)
	e.c.Fill(r, 5*e.u, p.Sunken)
	inner, style := e.Pad(r, 6, 4), e.text(13, p.Text)
	if s.lines == 1 {
		inner.Y, inner.H = math.Round(r.Centre().Y-style.LineHeight()/2), style.LineHeight()+1
	}
	if s.prefix != "" {
		e.CutLeft(&inner, e.Write(inner, s.prefix, faint)/e.u+4)
	}
	text := s.value
	if _, err := strconv.ParseFloat(cmp.Or(text, s.blank), 64); s.unit != "" && (err == nil || e.typing != nil && e.typing.id == s.id) {
		e.CutRight(&inner, e.Write(inner, s.unit, flushRight(faint))/e.u+4)
	}
	if t := e.typing; t != nil && t.id == s.id {
		e.drawTyping(r, inner, style)
		return
	}
	edge := p.Rule.Alpha(0.6)
	if e.spot(r, s.help, func() { e.pressField(s, cmp.Or(text, s.blank)) }) {
		edge = p.Accent
	}
	e.c.Stroke(r, 5*e.u, e.Hairline(), edge)
	if text == "" {
		text, style.Colour = s.blank, p.Muted.Alpha(0.75)
	}
	if s.lines == 1 {
		e.Write(inner, text, style)
	} else {
		e.WriteLines(inner.Inset(-1), text, style)
	}
}

// pressField starts typing, unless the press turns into a drag across a number.
func (e *Editor) pressField(s setting, shown string) {
	if s.span == nil {
		e.focus(s)
		return
	}
	start, _ := strconv.ParseFloat(shown, 64) // a default in words starts from 0
	from := e.pointer.X
	e.commitPending()
	e.begin(gesture{
		move: func() {
			e.draftOrFail(func(l *levels.Level) error {
				return s.set(l, formatNumber(s.span.dragged(start, (e.pointer.X-from)/e.u)))
			})
		},
		click: func() { e.focus(s) },
	})
}

// drawTyping draws the field that has the focus, scrolled so that the caret shows.
func (e *Editor) drawTyping(r, inner canvas.Rect, style canvas.Style) {
	p, t, s := &e.c.Palette, e.typing, &e.typing.setting
	e.tip = s.help
	if !t.shown {
		e.scrollTo(r)
	}
	if t.shown = true; r.Y < e.clip.Y-1 || r.Bottom() > e.clip.Bottom()+1 {
		return
	}
	edge := p.Accent
	if t.fault != nil {
		edge = p.Danger
	}
	e.c.Stroke(r, 5*e.u, 1.5*e.Hairline(), edge)

	width := func(from, to int) float64 { return e.c.Measure(string(t.text[from:to]), style) }
	starts := []int{0}
	if s.lines > 1 {
		starts = wrap(t.text, func(from, to int) bool { return width(from, to) <= inner.W })
	}
	line, found := slices.BinarySearch(starts, t.caret)
	if !found {
		line--
	}
	caretX, height := width(starts[line], t.caret), style.LineHeight()
	shown := max(1, int((inner.H+2*e.u)/height))
	origin := canvas.Pt(inner.X-max(0, caretX-inner.W), inner.Y+height/2-float64(max(0, line-shown+1))*height)
	starts = append(starts, len(t.text)+1)
	end := func(line int) int { return starts[line+1] - 1 }

	e.c.Clip(inner.Inset(-2 * e.u))
	for i, start := range starts[:len(starts)-1] {
		at := origin.Add(canvas.Pt(0, float64(i)*height))
		if t.all {
			e.c.Fill(canvas.Rect{X: at.X, Y: at.Y - height/2, W: width(start, end(i)), H: height}, 0, p.Accent.Alpha(0.4))
		}
		e.c.Text(at, string(t.text[start:end(i)]), style)
	}
	e.c.Fill(canvas.Around(origin.Add(canvas.Pt(caretX+e.u/2, float64(line)*height)), 1.5*e.u, height-2*e.u), 0, p.Accent)
	e.c.Clip(e.clip)

	typed := slices.Clone(t.text)
	e.spot(r, s.help, func() {
		line := max(0, min(len(starts)-2, int(math.Round((e.pointer.Y-origin.Y)/height))))
		caret := starts[line]
		for caret < end(line) && origin.X+e.c.Measure(string(typed[starts[line]:caret+1]), style)-style.Size/4 < e.pointer.X {
			caret++
		}
		t.moveTo(caret)
	})
}

// wrap returns where each line starts. A line ends at a line break, or at the last space up to which it fits.
func wrap(text []rune, fits func(from, to int) bool) []int {
	starts, space := []int{0}, -1
	for i, r := range text {
		switch start := starts[len(starts)-1]; {
		case r == '\n':
			starts = append(starts, i+1)
		case r == ' ':
			space = i
		case space >= start && !fits(start, i+1):
			starts = append(starts, space+1)
		}
	}
	return starts
}
