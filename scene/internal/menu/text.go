package menu

import (
	"carom/scene/internal/ui/canvas"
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

// note draws a few lines of text in the middle of r.
func (m *Menu) note(r canvas.Rect, text string, style canvas.Style) {
	if m.c.ParagraphHeight(r.W, text, style) > r.H {
		style.Size = min(style.Size, r.H/2/1.45)
	}
	height := min(r.H, m.c.ParagraphHeight(r.W, text, style))
	m.c.Paragraph(canvas.Around(r.Centre(), r.W, height+1), text, style)
}

// paragraph draws text across the top of the room, and takes what it needs off it.
func (m *Menu) paragraph(room *canvas.Rect, text string, style canvas.Style) {
	const mostLines = 6
	r := m.CutTop(room, min(m.c.ParagraphHeight(room.W, text, style), mostLines*m.c.Legible(style).LineHeight())/m.u)
	r.H++
	m.c.Paragraph(r, text, style)
	m.CutTop(room, 6)
}

// entry draws a heading over a few lines.
func (m *Menu) entry(r canvas.Rect, heading, text string) {
	m.Write(m.CutTop(&r, m.size(36, 26)), heading, m.bold(m.size(labelSize, bodySize), m.c.Palette.Accent, canvas.Left))
	m.WriteLines(r, text, m.text(m.size(bodySize, smallSize), m.c.Palette.Text, canvas.Left))
}

// entryHeight returns the units that a picture with an entry needs on a compact canvas.
func (m *Menu) entryHeight() float64 {
	if m.c.Upright() {
		return 132 * m.c.TextUnit() / m.u
	}
	return 96 * m.c.TextUnit() / m.u
}
