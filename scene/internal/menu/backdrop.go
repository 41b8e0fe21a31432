package menu

import "carom/scene/internal/ui/canvas"

// Backdrop is what shows behind a page.
type Backdrop uint8

// The backdrops.
const (
	// Game is the game as it is played, with its HUD.
	Game Backdrop = iota
	// CirclingTable is the table alone, with the camera going round it.
	CirclingTable
	// BareCloth fills the window, and hides the game.
	BareCloth
)

// BackdropOf returns what shows behind a page, which may be nil, and how far that is darkened, from 0 to 1.
func BackdropOf(page Page) (backdrop Backdrop, dim float64) {
	switch page := page.(type) {
	case nil:
		return Game, 0
	case *Dialog, *Result:
		return Game, 0.5
	case *Title:
		return CirclingTable, 0
	case *Interlude:
		if len(page.Cards) > 0 {
			dim = 0.68
		}
		return CirclingTable, dim
	}
	return BareCloth, 0.55
}

// TableArea returns where a page leaves room for a [CirclingTable].
func TableArea(page Page, c *canvas.Canvas) canvas.Rect {
	area := c.Bounds()
	switch page := page.(type) {
	case *Title:
		_, area, _ = titleParts(c)
	case *Interlude:
		if len(page.Cards) == 0 { // its words take the bottom
			area.H *= 0.82
		}
	}
	return area
}
