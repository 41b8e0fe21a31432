package menu

import (
	"math"
	"slices"
	"time"

	"carom/scene/internal/ui/canvas"
)

// Toasts are short messages at the top of the window, which go by themselves.
type Toasts struct {
	shown []toast
	// pinned has one problem, or none, that stays until it is taken away.
	pinned []toast
	stale  bool
}

type toast struct {
	text    string
	problem bool
	// left is how long it has to go, and age how long it has shown.
	left, age time.Duration
}

const mostToasts = 3

// Add shows a message for long enough to read it. A problem stays a little longer.
func (t *Toasts) Add(text string, problem bool) {
	left := min(1500*time.Millisecond+time.Duration(len(text))*40*time.Millisecond, 8*time.Second)
	if problem {
		left += 2 * time.Second
	}
	t.shown = append(slices.DeleteFunc(t.shown, func(old toast) bool { return old.text == text }), toast{text: text, problem: problem, left: left})
	if len(t.shown) > mostToasts { // news makes way before problems do
		oldest := max(0, slices.IndexFunc(t.shown[:mostToasts], func(old toast) bool { return !old.problem }))
		t.shown = slices.Delete(t.shown, oldest, oldest+1)
	}
	t.stale = true
}

// Pin replaces the problem that stays. Empty text takes it away.
func (t *Toasts) Pin(text string) {
	if t.pinned, t.stale = nil, true; text != "" {
		t.pinned = []toast{{text: text, problem: true}}
	}
}

// MoveOn drops the messages that the player has had time to read, and has left behind for another page.
func (t *Toasts) MoveOn() {
	const glance = 2 * time.Second
	t.shown, t.stale = slices.DeleteFunc(t.shown, func(old toast) bool { return old.age > glance }), true
}

// Advance lets time pass.
func (t *Toasts) Advance(elapsed time.Duration) {
	for i := range t.shown {
		t.shown[i].left -= elapsed
		t.shown[i].age += elapsed
		t.stale = t.stale || t.shown[i].left <= 0
	}
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.left <= 0 })
}

// Stale reports whether the toasts have changed since they were last drawn.
func (t *Toasts) Stale() bool { return t.stale }

// Draw stacks the messages down from the top of an area.
func (t *Toasts) Draw(c *canvas.Canvas, area canvas.Rect) {
	t.stale = false
	u, top := c.Unit(), area.Y
	style := canvas.Style{Size: 16 * c.TextUnit(), Colour: c.Palette.Text}
	if c.Compact() {
		style.Size = smallSize * c.TextUnit()
	}
	style = c.Legible(style)
	var room [1 + mostToasts]toast
	for _, message := range append(append(room[:0], t.pinned...), t.shown...) {
		width := min(c.Measure(message.text, style)+2, 760*u, area.W-68*u)
		height := min(c.ParagraphHeight(width, message.text, style), 5*style.LineHeight())
		box := canvas.Rect{X: math.Round(area.Centre().X - width/2 - 28*u), Y: math.Round(top), W: math.Round(width + 56*u), H: math.Round(height + 18*u)}
		edge := c.Palette.Accent
		if message.problem {
			edge = c.Palette.Danger
		}
		c.Fill(box, 8*u, c.Palette.Panel)
		c.Stroke(box, 8*u, max(1, u), edge)
		c.Tile(canvas.Pt(box.X+20*u, box.Centre().Y), canvas.Pt(8*u, 8*u), 0, math.Pi/4, edge)
		c.Paragraph(canvas.Rect{X: box.X + 38*u, Y: box.Y + 9*u, W: width, H: height + 1}, message.text, style)
		top = box.Bottom() + 6*u
	}
}

// DrawJump shows the level number that is being typed in cheat mode.
func DrawJump(c *canvas.Canvas, number int) {
	box := canvas.Around(c.Bounds().Centre(), min(340*c.TextUnit(), c.Bounds().W), 96*c.TextUnit())
	c.Panel(box)
	style := canvas.Style{Size: 26 * c.TextUnit(), Font: canvas.Bold, Colour: c.Palette.Text, Align: canvas.Centre}
	c.Number(box.Centre().Sub(canvas.Pt(0, 0.15*box.H)), "Level ", number, "", style)
	style.Size, style.Font, style.Colour = smallSize*c.TextUnit(), canvas.Regular, c.Palette.Muted
	c.Text(box.Centre().Add(canvas.Pt(0, 0.22*box.H)), "Enter jumps there", style)
}
