package menu

import (
	"math"

	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// plate draws the face of a button: brass with the focus, dark without. It returns the colours for what goes on it.
func (m *Menu) plate(r canvas.Rect, focused bool) (ink, faint canvas.Colour) {
	p := &m.c.Palette
	if focused {
		m.c.Gradient(r, 7*m.u, p.Accent.Mix(colour.White, 0.22), p.Accent.Shade(0.86))
		return p.OnAccent, p.OnAccent.Alpha(0.85)
	}
	m.c.Fill(r, 7*m.u, p.Raised)
	m.c.Stroke(r, 7*m.u, m.Hairline(), p.Rule.Alpha(0.7))
	return p.Text, p.Muted
}

// highlight marks the focus on a widget that has no plate.
func (m *Menu) highlight(r canvas.Rect) {
	m.c.Fill(r, 7*m.u, m.c.Palette.Raised)
	m.c.Stroke(r, 7*m.u, 2*m.Hairline(), m.c.Palette.Accent)
}

// chosen plays the sound of a choice, if there was one.
func (m *Menu) chosen(asked act) bool {
	if asked.choose {
		m.host.Play(Chosen)
	}
	return asked.choose
}

// do carries out an item, if it was chosen.
func (m *Menu) do(item *Item, asked act) {
	if asked.choose {
		m.choose(item.Do)
	}
}

// choose calls a function with the sound of a choice, or beeps if it is nil.
func (m *Menu) choose(do func()) {
	if do == nil {
		m.host.Play(Refused)
		return
	}
	m.host.Play(Chosen)
	do()
}

// button reports whether it was chosen.
func (m *Menu) button(r canvas.Rect, label string) bool {
	focused, asked := m.widget(r, false)
	ink, _ := m.plate(r, focused)
	m.Write(m.Pad(r, 8, 0), label, m.bold(bodySize, ink, canvas.Centre))
	return m.chosen(asked)
}

// tabs draws names across the top of the room, of which one is open. An upright screen may need two rows for them.
func (m *Menu) tabs(room *canvas.Rect, names []string, open *int) {
	columns, rows := len(names), 1
	if m.c.Upright() && columns > 3 {
		columns, rows = (columns+1)/2, 2
	}
	r := m.CutTop(room, float64(rows)*m.size(44, finger))
	focused, asked := m.widget(r, true)
	was := *open
	switch {
	case asked.pointing:
		along := func(share float64, count int) int { return min(max(int(share*float64(count)), 0), count-1) }
		*open = min(along((m.pointer.Y-r.Y)/r.H, rows)*columns+along((m.pointer.X-r.X)/r.W, columns), len(names)-1)
	case asked.choose:
		*open++
	}
	if *open = (*open + asked.adjust + m.act.flip + len(names)) % len(names); *open != was {
		m.host.Play(Moved)
		m.scrollToTop()
	}

	p := &m.c.Palette
	m.c.Fill(r, 8*m.u, p.Sunken)
	for i, name := range names {
		tab, ink := m.Pad(layout.Cell(r, columns, rows, i), 3, 3), p.Muted
		if i == *open {
			if ink, _ = m.plate(tab, focused); !focused {
				ink = p.Accent
			}
		}
		m.Write(m.Pad(tab, m.size(6, 1), 0), name, m.bold(m.size(bodySize, smallSize+1), ink, canvas.Centre))
	}
}

// stepper draws arrows at the ends of r, and returns the step asked for. A click steps towards its side.
func (m *Menu) stepper(r canvas.Rect, tint canvas.Colour, asked act) int {
	m.chevron(canvas.Pt(r.X+18*m.u, r.Centre().Y), -1, tint)
	m.chevron(canvas.Pt(r.Right()-18*m.u, r.Centre().Y), 1, tint)
	switch {
	case asked.choose && asked.pointing && m.pointer.X >= r.X && m.pointer.X < r.Centre().X:
		return -1
	case asked.choose:
		return 1
	}
	return asked.adjust
}

// pager turns through a number of pages. It draws nothing if there is only one.
func (m *Menu) pager(r canvas.Rect, noun string, page *int, pages int) {
	if pages <= 1 {
		return
	}
	focused, asked := m.widget(r, true)
	ink, _ := m.plate(r, focused)
	if step := m.stepper(r, ink, asked) + m.act.flip + m.act.overrun; step != 0 {
		*page = (*page + step + pages) % pages
		m.scrollToTop()
		m.host.Play(Moved)
	}
	style := m.bold(bodySize, ink, canvas.Right)
	style.Size = min(style.Size, 20*m.u)
	split := r.Centre().Add(canvas.Pt(m.c.Measure(noun, style)/2-12*m.u, 0))
	m.c.Number(split, noun, *page+1, "", style)
	style.Align, style.Font = canvas.Left, canvas.Regular
	m.c.Number(split, " of ", pages, "", style)
}

// pagerWidth returns the units that [Menu.pager] needs.
func pagerWidth(pages int) float64 {
	if pages <= 1 {
		return 0
	}
	return 260
}

// board draws a panel that stands clear of what is behind it.
func (m *Menu) board(r canvas.Rect) {
	m.c.Stroke(r.Inset(-3*m.u), 13*m.u, 4*m.u, colour.Black.Alpha(0.45))
	m.c.Panel(r)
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
