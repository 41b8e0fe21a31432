// Package toast shows short messages at the top of the window, which go by themselves.
package toast

import (
	"cmp"
	"math"
	"slices"
	"time"

	"carom/scene/internal/ui/canvas"
)

// Stack holds the messages that show. The zero value has none.
type Stack struct {
	shown []message
	// pinned has one problem, or none, that stays until it is taken away.
	pinned []message
	stale  bool
}

type message struct {
	text    string
	problem bool
	// left is how long it has to go, age how long it has shown, and readAt the age at which it counts as read.
	left, age, readAt time.Duration
}

const (
	mostShown = 3
	// glance is long enough to take a message in.
	glance = 2 * time.Second
)

// Add shows a message for long enough to read it. A problem stays a little longer.
func (t *Stack) Add(text string, problem bool) {
	left := min(1500*time.Millisecond+time.Duration(len(text))*40*time.Millisecond, 8*time.Second)
	if problem {
		left += 2 * time.Second
	}
	t.shown = slices.DeleteFunc(t.shown, func(old message) bool { return old.text == text })
	t.shown = append(t.shown, message{text: text, problem: problem, left: left, readAt: glance})
	if len(t.shown) > mostShown { // news makes way before problems do
		oldest := max(0, slices.IndexFunc(t.shown[:mostShown], func(old message) bool { return !old.problem }))
		t.shown = slices.Delete(t.shown, oldest, oldest+1)
	}
	t.stale = true
}

// Pin replaces the problem that stays. Empty text takes it away.
func (t *Stack) Pin(text string) {
	if t.pinned, t.stale = nil, true; text != "" {
		t.pinned = []message{{text: text, problem: true}}
	}
}

// DropRead is for a change of page. It drops the messages that the player has had time to read. The others follow to
// the new page, and no further.
func (t *Stack) DropRead() {
	t.shown, t.stale = slices.DeleteFunc(t.shown, func(old message) bool { return old.age > old.readAt }), true
	for i, kept := range t.shown {
		t.shown[i].readAt = cmp.Or(kept.age, glance) // one that has yet to show belongs to the new page
	}
}

// Advance lets time pass.
func (t *Stack) Advance(elapsed time.Duration) {
	for i := range t.shown {
		t.shown[i].left -= elapsed
		t.shown[i].age += elapsed
		t.stale = t.stale || t.shown[i].left <= 0
	}
	t.shown = slices.DeleteFunc(t.shown, func(old message) bool { return old.left <= 0 })
}

// Stale reports whether the toasts have changed since they were last drawn.
func (t *Stack) Stale() bool { return t.stale }

// Draw stacks the messages down from the top of an area.
func (t *Stack) Draw(c *canvas.Canvas, area canvas.Rect) {
	t.stale = false
	u, top := c.Unit(), area.Y
	style := canvas.Style{Size: 16 * c.TextUnit(), Colour: c.Palette.Text}
	if c.Compact() {
		style.Size = 14 * c.TextUnit()
	}
	style = c.Legible(style)
	var room [1 + mostShown]message
	for _, m := range append(append(room[:0], t.pinned...), t.shown...) {
		width := min(c.Measure(m.text, style)+2, 760*u, area.W-68*u)
		height := min(c.ParagraphHeight(width, m.text, style), 5*style.LineHeight())
		box := canvas.Rect{X: math.Round(area.Centre().X - width/2 - 28*u), Y: math.Round(top), W: math.Round(width + 56*u), H: math.Round(height + 18*u)}
		edge := c.Palette.Accent
		if m.problem {
			edge = c.Palette.Danger
		}
		c.Fill(box, 8*u, c.Palette.Panel)
		c.Stroke(box, 8*u, max(1, u), edge)
		c.Tile(canvas.Pt(box.X+20*u, box.Centre().Y), canvas.Pt(8*u, 8*u), 0, math.Pi/4, edge)
		c.Paragraph(canvas.Rect{X: box.X + 38*u, Y: box.Y + 9*u, W: width, H: height + 1}, m.text, style)
		top = box.Bottom() + 6*u
	}
}
