package layout

import (
	"math"

	"carom/scene/internal/ui/canvas"
)

// Write draws a line of text in r, and returns its width. Text that is too large for r gives up the player's
// enlargement, as far as it must, before it gives up any letters.
func (l Ruler) Write(r canvas.Rect, text string, style canvas.Style) float64 {
	if r.Empty() {
		return 0
	}
	smallest := l.smallest(style)
	style.Size = math.Round(min(style.Size, 0.9*r.H))
	if width := l.c.Measure(text, style); width > r.W {
		style.Size = math.Floor(max(style.Size*r.W/width, min(smallest, style.Size)))
	}
	style.MaxWidth = r.W
	return l.c.Text(Anchor(r, style.Align), text, style)
}

// WriteLines is [Ruler.Write] for a paragraph, which starts at the top of r.
func (l Ruler) WriteLines(r canvas.Rect, text string, style canvas.Style) {
	for smallest := l.smallest(style); style.Size > smallest && l.c.ParagraphHeight(r.W, text, style) > r.H; {
		style.Size *= 0.9
	}
	l.c.Paragraph(r, text, style)
}

func (l Ruler) smallest(style canvas.Style) float64 {
	return 0.9 * style.Size / max(1, l.c.Accessibility().TextSize)
}

// Anchor returns the point of r at which aligned text stands.
func Anchor(r canvas.Rect, align canvas.Align) canvas.Point {
	return canvas.Pt(r.X+r.W*float64(align)/2, r.Centre().Y)
}
