package menu

import (
	"math"

	"carom/scene/internal/canvas"
	"carom/scene/internal/colour"
)

// Sizes of text, in units, before the player's text size.
const (
	headingSize = 28
	labelSize   = 20
	bodySize    = 17
	smallSize   = 14
)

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

// write draws a line of text in r, and returns its width. Text that is too large for r gives up the player's
// enlargement, as far as it must, before it gives up any letters.
func (m *Menu) write(r canvas.Rect, text string, style canvas.Style) float64 {
	if r.Empty() {
		return 0
	}
	smallest := 0.9 * style.Size / max(1, m.c.Accessibility().TextSize)
	style.Size = math.Round(min(style.Size, 0.9*r.H))
	if width := m.c.Measure(text, style); width > r.W {
		style.Size = math.Floor(max(style.Size*r.W/width, min(smallest, style.Size)))
	}
	style.MaxWidth = r.W
	return m.c.Text(anchor(r, style.Align), text, style)
}

// anchor returns the point of r at which aligned text stands.
func anchor(r canvas.Rect, align canvas.Align) canvas.Point {
	return canvas.Pt(r.X+r.W*float64(align)/2, r.Centre().Y)
}

// cutTop takes a strip, its height in units, off the top of r.
func (m *Menu) cutTop(r *canvas.Rect, height float64) canvas.Rect {
	strip := canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: math.Round(height * m.u)}
	r.Y, r.H = r.Y+strip.H, r.H-strip.H
	return strip
}

// cutBottom is [Menu.cutTop] from below.
func (m *Menu) cutBottom(r *canvas.Rect, height float64) canvas.Rect {
	r.H -= math.Round(height * m.u)
	return canvas.Rect{X: r.X, Y: r.Bottom(), W: r.W, H: math.Round(height * m.u)}
}

// cutLeft is [Menu.cutTop] from the left.
func (m *Menu) cutLeft(r *canvas.Rect, width float64) canvas.Rect {
	strip := canvas.Rect{X: r.X, Y: r.Y, W: math.Round(width * m.u), H: r.H}
	r.X, r.W = r.X+strip.W, r.W-strip.W
	return strip
}

// cutRight is [Menu.cutTop] from the right.
func (m *Menu) cutRight(r *canvas.Rect, width float64) canvas.Rect {
	r.W -= math.Round(width * m.u)
	return canvas.Rect{X: r.Right(), Y: r.Y, W: math.Round(width * m.u), H: r.H}
}

// pad returns r with its sides, and its top and bottom, moved in by so many units.
func (m *Menu) pad(r canvas.Rect, sides, ends float64) canvas.Rect {
	x, y := math.Round(sides*m.u), math.Round(ends*m.u)
	return canvas.Rect{X: r.X + x, Y: r.Y + y, W: r.W - 2*x, H: r.H - 2*y}
}

// cell returns one cell of a grid over r, counted in reading order.
func cell(r canvas.Rect, columns, rows, index int) canvas.Rect {
	w, h := r.W/float64(columns), r.H/float64(rows)
	return canvas.Rect{X: math.Round(r.X + w*float64(index%columns)), Y: math.Round(r.Y + h*float64(index/columns)), W: math.Floor(w), H: math.Floor(h)}
}

// hairline is the width of the thinnest line.
func (m *Menu) hairline() float64 { return max(1, math.Round(m.u)) }

// sight draws one of the diamonds that are set into a billiard table's rails.
func (m *Menu) sight(at canvas.Point, size float64, tint canvas.Colour) {
	m.c.Tile(at, canvas.Pt(size, size).Scale(m.u), 0, math.Pi/4, tint)
}

// rail draws a brass line across the middle of r, broken by three sights.
func (m *Menu) rail(r canvas.Rect) {
	centre, gap, brass := r.Centre(), 34*m.u, m.c.Palette.Accent
	centre.Y = math.Round(centre.Y) + m.hairline()/2
	for _, side := range [...]float64{-1, 1} {
		m.c.Streak(centre.Add(canvas.Pt(side*gap, 0)), centre.Add(canvas.Pt(side*r.W/2, 0)), m.hairline(), 0, brass.Alpha(0.8), brass.Alpha(0.08))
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
	room := m.cutLeft(r, m.capWidth(name, *r)/m.u)
	key := cell(canvas.Around(room.Centre(), room.W-6*m.u, 1.8*style.Size), 1, 1, 0)
	m.c.Fill(key, 5*m.u, m.c.Palette.Raised)
	m.c.Stroke(key, 5*m.u, m.hairline(), m.c.Palette.Rule)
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
	return style
}
