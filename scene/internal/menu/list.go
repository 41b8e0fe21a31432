package menu

import (
	"carom/scene/internal/ui/canvas"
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
	pages := (len(l.Items) + perPage - 1) / perPage
	body, corner := m.sheet(sheet{l.Heading, l.Note, 700, height, pagerWidth(pages)})
	if !m.visit.laidOut {
		l.page = l.Start / perPage
	}
	m.pager(corner, "Page ", &l.page, pages)
	body = m.beginScroll(body)
	switch {
	case l.Footnote == "":
	case m.c.Compact(): // at the foot it might be out of sight
		m.paragraph(&body, l.Footnote, m.text(smallSize, m.c.Palette.Accent, canvas.Centre))
	default:
		m.note(m.CutBottom(&body, footnote), l.Footnote, m.text(smallSize+1, m.c.Palette.Muted, canvas.Centre))
	}
	step := body.H / m.u / float64(max(rows, 1))
	if m.c.Upright() {
		step = row + 20 // for a second line of detail
	} else if m.c.Compact() {
		step = row
	}

	for i := l.page * perPage; i < min(len(l.Items), (l.page+1)*perPage); i++ {
		item, r := &l.Items[i], m.Pad(m.CutTop(&body, step), 0, 3)
		if item.Detail == "" && l.Detail != nil {
			item.Detail = l.Detail(i)
		}
		if i == l.Start {
			m.startHere()
		}
		focused, asked := m.widget(r, false)
		ink, faint := m.plate(r, focused)
		if marker := m.CutLeft(&r, m.size(48, 40)).Centre(); focused {
			m.ball(marker, 10*m.u, colour.White)
		} else {
			m.diamond(marker, 6, m.c.Palette.Rule)
		}
		m.CutRight(&r, 16)
		m.CutTop(&r, 5)
		m.Write(m.CutTop(&r, 28), item.Label, m.bold(labelSize, ink, canvas.Left))
		if style := m.text(smallSize, faint, canvas.Left); m.c.Upright() {
			m.WriteLines(r, item.Detail, style)
		} else {
			m.Write(m.CutTop(&r, 22), item.Detail, style)
		}
		m.do(item, asked)
	}
	m.endScroll(body)
}
