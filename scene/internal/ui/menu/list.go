package menu

import (
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// List is a choice among any number of items, each with a line of detail.
type List struct {
	Heading, Note string
	Items         []Item
	// Detail, if set, is asked for the detail of an item that has none, once it shows. That may mean reading a file.
	Detail func(index int) string
	// Start is the item that has the focus at first.
	Start int
	// Footnote says more, such as where the items come from.
	Footnote string

	page int
}

// Name implements [Page].
func (l *List) Name() string { return l.Heading }

func (l *List) draw(m *Menu) {
	const perPage, row, footnote = 6, 66, 64
	rows := min(len(l.Items), perPage)
	height := 200 + row*float64(rows)
	if l.Footnote != "" {
		height += footnote
	}
	body, foot := m.sheet(l.Heading, l.Note, 700, height)
	if !m.place.laidOut {
		l.page = l.Start / perPage
	}
	m.pager(m.CutRight(&foot, 240), "Page ", &l.page, (len(l.Items)+perPage-1)/perPage)
	if l.Footnote != "" {
		m.note(m.CutBottom(&body, footnote), l.Footnote, m.text(smallSize+1, m.c.Palette.Muted, canvas.Centre))
	}

	for i := l.page * perPage; i < min(len(l.Items), (l.page+1)*perPage); i++ {
		item, r := &l.Items[i], m.Pad(layout.Cell(body, 1, rows, i%perPage), 0, 3)
		if item.Detail == "" && l.Detail != nil {
			item.Detail = l.Detail(i)
		}
		if i == l.Start {
			m.startHere()
		}
		focused, asked := m.widget(r, false)
		ink, faint := m.plate(r, focused)
		if marker := m.CutLeft(&r, 48).Centre(); focused {
			m.cueBall(marker, 10*m.u, colour.White)
		} else {
			m.sight(marker, 6, m.c.Palette.Rule)
		}
		m.CutRight(&r, 16)
		m.CutTop(&r, 5)
		m.Write(m.CutTop(&r, 28), item.Label, m.bold(labelSize, ink, canvas.Left))
		m.Write(m.CutTop(&r, 22), item.Detail, m.text(smallSize, faint, canvas.Left))
		m.do(item, asked)
	}
}
