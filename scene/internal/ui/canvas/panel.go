package canvas

import (
	"math"

	"carom/scene/internal/world/colour"
)

// panelRadius is in units of layout.
const panelRadius = 10

// Panel draws the standard board that menus and the HUD stand on: dark lacquer with a brass line.
func (c *Canvas) Panel(r Rect) { c.panel(r, c.Unit()) }

func (c *Canvas) panel(r Rect, u float64) {
	c.Gradient(r, panelRadius*u, c.Palette.Panel.Mix(c.Palette.Raised, 0.35), c.Palette.Panel)
	c.Stroke(r, panelRadius*u, max(1, u), colour.Black.Mix(c.Palette.Rule, 0.6))
	c.Stroke(r.Inset(math.Round(5*u)), 6*u, max(1, u), c.Palette.Accent.Alpha(0.45))
}

// Scoreboard draws a [Canvas.Panel], and has a function draw on it in a unit of its own. The renderer may keep its pixels
// for the next frame.
func (c *Canvas) Scoreboard(r Rect, unit float64, draw func()) {
	u := min(unit, c.Unit())             // the frame shrinks with what it holds, or it would cut that off
	corner := math.Ceil(panelRadius * u) // what lies behind shows at the corners, so their rows are left out
	for _, y := range [...]float64{r.Y, r.Bottom() - corner} {
		c.Clip(Rect{r.X, y, r.W, corner})
		c.panel(r, u)
	}
	list := &c.list
	list.Kept = Kept{Rect: Rect{r.X, r.Y + corner, r.W, r.H - 2*corner}, FirstBatch: len(list.Batches), FirstFloat: len(list.Vertices)}
	c.Clip(list.Kept.Rect)
	c.panel(r, u)
	draw()
	c.Clip(Rect{})
	list.Kept.EndBatch, list.Kept.EndFloat = len(list.Batches), len(list.Vertices)
}

// Plate draws the small dark backing of words that stand over the table.
func (c *Canvas) Plate(r Rect) {
	u := c.TextUnit()
	c.Fill(r, 8*u, c.Palette.Panel.Alpha(0.94))
	c.Stroke(r, 8*u, max(1, u), c.Palette.Accent.Alpha(0.55))
}
