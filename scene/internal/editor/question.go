package editor

import (
	"slices"
	"strings"

	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// question stops all else until it is answered. The first answer is the safe one, and has the focus to begin with.
type question struct {
	heading, text string
	answers       []answer
	focus         int
}

type answer struct {
	label string
	do    func()
}

var cancel = answer{"Cancel", func() {}}

func (e *Editor) answer(a answer) {
	e.question = nil
	a.do()
}

// answerKey takes the arrows, Tab and Enter, Esc for Cancel, or an answer's first letter.
func (e *Editor) answerKey(event platform.Event) {
	q, initial := e.question, event.Key.String()
	switch event.Key {
	case platform.KeyLeft:
		q.focus = max(q.focus-1, 0)
	case platform.KeyRight, platform.KeyTab:
		q.focus = (q.focus + 1) % len(q.answers)
	case platform.KeyEnter, platform.KeySpace:
		initial = q.answers[q.focus].label
	case platform.KeyEscape:
		initial = cancel.label
	}
	i := slices.IndexFunc(q.answers, func(a answer) bool { return a.label == initial || strings.ToUpper(a.label[:1]) == initial })
	if i >= 0 && event.Kind == platform.Press && !event.Mods.Has(platform.Ctrl) {
		e.answer(q.answers[i])
	}
}

func (e *Editor) drawQuestion() {
	q, body := e.question, e.modal(520, 196, nil)
	e.Write(e.CutTop(&body, 34), q.heading, e.bold(22, e.c.Palette.Text))
	buttons := e.CutBottom(&body, 40)
	e.CutTop(&body, 6)
	e.WriteLines(body, q.text, e.text(15, e.c.Palette.Muted))
	for i, a := range q.answers {
		r := e.Pad(layout.Cell(buttons, len(q.answers), 1, i), 4, 0)
		e.button(r, a.label, i == q.focus, "", func() { e.answer(a) })
	}
}

// cover takes every click that nothing drawn later does.
func (e *Editor) cover(outside func()) {
	e.spots, e.tip = e.spots[:0], ""
	e.spot(e.c.Bounds(), "", outside)
}

// modal dims the screen, takes every click for outside, and returns the inside of a board in the middle.
func (e *Editor) modal(width, height float64, outside func()) canvas.Rect {
	e.c.Fill(e.c.Bounds(), 0, e.c.Palette.Night.Alpha(0.72))
	e.cover(outside)
	board := e.Centred(width, height)
	e.c.Panel(board)
	return e.Pad(board, 28, 22)
}
