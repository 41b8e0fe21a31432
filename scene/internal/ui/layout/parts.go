package layout

import "carom/scene/internal/ui/canvas"

// Sidebar draws the dark backing of a panel that stands to the right of the table.
func (l Ruler) Sidebar(r canvas.Rect) {
	l.c.Fill(r, 0, l.c.Palette.Night)
	r.W = l.c.TextUnit()
	l.c.Fill(r, 0, l.c.Palette.Rule)
}

// Scrollbar draws a thumb, to the right of x, for a view whose content is offset by some pixels, and can be by most.
// It draws nothing if all the content fits.
func (l Ruler) Scrollbar(x float64, view canvas.Rect, offset, most float64, tint canvas.Colour) {
	if u, share := l.c.Unit(), view.H/(view.H+most); most > 0 {
		l.c.Fill(canvas.Rect{X: x, Y: view.Y + share*offset, W: 3 * u, H: share * view.H}, 1.5*u, tint)
	}
}
