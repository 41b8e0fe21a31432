package menu

import (
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
)

// Scores shows tables of high scores, one to a tab.
type Scores struct {
	Note   string
	Tabs   []string
	Tables [][]Score
	// Open is the tab that shows, and Places the length of a full table.
	Open, Places int
}

// Score is one line of a table.
type Score struct {
	Name, Points, Reached, Date string
	// Fresh marks the game that has just been played.
	Fresh bool
}

// Name implements [Page].
func (*Scores) Name() string { return "High scores" }

func (s *Scores) draw(m *Menu) {
	p := &m.c.Palette
	body, _ := m.sheet(sheet{heading: s.Name(), note: s.Note, width: 760, height: 680})
	m.startHere()
	m.tabs(&body, s.Tabs, &s.Open)
	m.CutTop(&body, 10)

	table := s.Tables[s.Open]
	if len(table) == 0 {
		m.visit.scroll = scroller{}
		m.note(body, "No scores yet. Finish a game to put your name here.", m.text(labelSize-2, p.Muted, canvas.Centre))
		return
	}
	m.scrollingGrid(body, s.Places, 1, 46, func(i int, r canvas.Rect) {
		r = m.Pad(r, 0, 1)
		switch {
		case i < len(table) && table[i].Fresh:
			m.highlight(r)
		case i%2 == 0:
			m.c.Fill(r, 7*m.u, p.Raised.Alpha(0.45))
		}
		place, ink := m.CutLeft(&r, m.size(60, 46)).Centre(), p.Muted
		if i < min(len(table), len(metals)) {
			metal := metals[len(metals)-1-i]
			m.c.Gradient(canvas.Around(place, 30*m.u, 30*m.u), 15*m.u, metal.Mix(colour.White, 0.25), metal.Shade(0.75))
			ink = p.OnAccent
		}
		m.c.Number(place, "", i+1, "", canvas.Style{Size: 17 * m.u, Font: canvas.Bold, Colour: ink, Align: canvas.Centre})
		if i >= len(table) {
			return
		}
		m.CutRight(&r, 16)
		if small := m.text(smallSize, p.Muted, canvas.Right); r.W < 600*m.u { // the details go on a second line
			under := m.CutBottom(&r, 0.45*r.H/m.u)
			m.Write(under, table[i].Date, small)
			small.Align = canvas.Left
			m.Write(under, table[i].Reached, small)
		} else {
			m.Write(m.CutRight(&r, 130), table[i].Date, small)
			m.CutRight(&r, 20)
			m.Write(m.CutRight(&r, 100), table[i].Reached, small)
		}
		m.Write(m.CutRight(&r, m.size(140, 96)), table[i].Points, m.bold(m.size(labelSize, bodySize), p.Accent, canvas.Right))
		m.Write(r, table[i].Name, m.bold(m.size(labelSize, bodySize), p.Text, canvas.Left))
	})
}
