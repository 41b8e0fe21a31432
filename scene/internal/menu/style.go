package menu

import (
	"math"

	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// Sizes of text, in units, before the player's text size.
const (
	headingSize = 28
	labelSize   = 20
	bodySize    = 17
	smallSize   = 14
)

// finger is the least height or width, in units, of a widget on a compact canvas. It allows for rounding.
const finger = canvas.SmallestTarget + 1

// size chooses between a size for the usual layout and one for a compact canvas.
func (m *Menu) size(usual, compact float64) float64 {
	if m.c.Compact() {
		return compact
	}
	return usual
}

// text returns the style of running text.
func (m *Menu) text(size float64, tint canvas.Colour, align canvas.Align) canvas.Style {
	return canvas.Style{Size: size * m.c.TextUnit(), Colour: tint, Align: align}
}

// bold is [Menu.text] for labels.
func (m *Menu) bold(size float64, tint canvas.Colour, align canvas.Align) canvas.Style {
	style := m.text(size, tint, align)
	style.Font = canvas.Bold
	return style
}

// spaced is [Menu.bold] with wide letters, for headings and captions.
func (m *Menu) spaced(size float64, tint canvas.Colour, align canvas.Align) canvas.Style {
	style := m.bold(size, tint, align)
	style.Spacing = 0.1
	return style
}

// sight draws one of the diamonds that are set into a billiard table's rails.
func (m *Menu) sight(at canvas.Point, size float64, tint canvas.Colour) {
	m.c.Tile(at, canvas.Pt(size, size).Scale(m.u), 0, math.Pi/4, tint)
}

// rail draws a brass line across the middle of r, broken by three sights.
func (m *Menu) rail(r canvas.Rect) {
	centre, gap, brass := r.Centre(), 34*m.u, m.c.Palette.Accent
	centre.Y = math.Round(centre.Y) + m.Hairline()/2
	for _, side := range [...]float64{-1, 1} {
		m.c.Streak(centre.Add(canvas.Pt(side*gap, 0)), centre.Add(canvas.Pt(side*r.W/2, 0)), m.Hairline(), 0, brass.Alpha(0.8), brass.Alpha(0.08))
		m.sight(centre.Add(canvas.Pt(side*gap/2, 0)), 4, brass.Alpha(0.7))
	}
	m.sight(centre, 7, brass)
}

// board draws a panel that stands clear of what is behind it.
func (m *Menu) board(r canvas.Rect) {
	m.c.Stroke(r.Inset(-3*m.u), 13*m.u, 4*m.u, colour.Black.Alpha(0.45))
	m.c.Panel(r)
}

// chevron draws an arrowhead that points left (-1) or right (1).
func (m *Menu) chevron(at canvas.Point, side float64, tint canvas.Colour) {
	tip := at.Add(canvas.Pt(3*side*m.u, 0))
	m.c.Line(tip, at.Add(canvas.Pt(-3*side, -6).Scale(m.u)), 2.4*m.u, tint)
	m.c.Line(tip, at.Add(canvas.Pt(-3*side, 6).Scale(m.u)), 2.4*m.u, tint)
}

// keycap draws a name on a key at the left of r, and takes the room that it needs off r. It draws nothing for no name.
func (m *Menu) keycap(r *canvas.Rect, name string) {
	if name == "" {
		return
	}
	style := m.capStyle(*r)
	room := m.CutLeft(r, m.capWidth(name, *r)/m.u)
	key := layout.Snap(canvas.Around(room.Centre(), room.W-6*m.u, 1.8*style.Size))
	m.c.Fill(key, 5*m.u, m.c.Palette.Raised)
	m.c.Stroke(key, 5*m.u, m.Hairline(), m.c.Palette.Rule)
	m.c.Text(key.Centre(), name, style)
}

// capWidth returns the pixels that [Menu.keycap] takes off r.
func (m *Menu) capWidth(name string, r canvas.Rect) float64 {
	if name == "" {
		return 0
	}
	style := m.capStyle(r)
	return max(1.8*style.Size, m.c.Measure(name, style)+style.Size) + 6*m.u
}

func (m *Menu) capStyle(r canvas.Rect) canvas.Style {
	style := m.bold(smallSize, m.c.Palette.Text, canvas.Centre)
	style.Size = math.Round(min(style.Size, 0.5*r.H, 17*m.u))
	return m.c.Legible(style)
}
