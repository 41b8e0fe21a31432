package menu

import (
	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// Levels is the level select: a page of pictures at a time.
type Levels struct {
	Heading, Note string
	// PageName is the word for a page, such as "Chapter".
	PageName string
	// PageTitles, if there are any, head the pages in place of Heading.
	PageTitles []string
	// PageStarts has the first card of each page, which holds eight at most. Without it every page is full.
	PageStarts []int
	Cards      []Card
	// Start is the card that has the focus at first.
	Start  int
	Choose func(index int)

	page, columns int
	noun          string
	titles        []string
}

// Card is one level.
type Card struct {
	Level *levels.Level
	// Best is the best result on it, or nothing if it has not been cleared.
	Best string
	// Medals is how many have been won on it.
	Medals int
}

const cardsPerPage = levels.ChapterLength

// Name implements [Page].
func (l *Levels) Name() string { return l.Heading }

// prepare works out what every pass needs.
func (l *Levels) prepare() {
	if l.PageStarts == nil {
		for first := 0; first < max(len(l.Cards), 1); first += cardsPerPage {
			l.PageStarts = append(l.PageStarts, first)
		}
	}
	l.noun, l.columns, l.titles = l.PageName+" ", 3, nil
	for page := range l.PageStarts {
		first, end := l.span(page)
		if l.columns = max(l.columns, (end-first+1)/2); first <= l.Start {
			l.page = page
		}
	}
	for _, card := range l.Cards {
		l.titles = append(l.titles, card.Level.Title())
	}
}

// span returns the first card of a page, and that of the next.
func (l *Levels) span(page int) (first, end int) {
	if page+1 < len(l.PageStarts) {
		return l.PageStarts[page], l.PageStarts[page+1]
	}
	return l.PageStarts[page], len(l.Cards)
}

func (l *Levels) draw(m *Menu) {
	if !m.visit.laidOut {
		l.prepare()
	}
	heading, pages := l.Heading, len(l.PageStarts)
	if l.page < len(l.PageTitles) {
		heading = l.PageTitles[l.page]
	}
	body, corner := m.sheet(sheet{heading, l.Note, 66 + 216*float64(l.columns), 680, pagerWidth(pages)})
	m.pager(corner, l.noun, &l.page, pages)
	about := m.CutBottom(&body, m.size(34, 0))

	columns, rows := l.columns, 2
	if m.c.Upright() {
		columns, rows = rows, columns
	}
	body = m.beginScroll(body)
	grid := m.rows(&body, rows, miniatureShape*body.W/m.u/float64(columns)+48)
	first, end := l.span(l.page)
	for i := first; i < end; i++ {
		if i == l.Start {
			m.startHere()
		}
		r := m.Pad(layout.Cell(grid, columns, rows, i-first), 2, 2)
		focused, asked := m.widget(r, false)
		if focused {
			m.highlight(r)
			m.Write(about, l.Cards[i].Level.Hint, m.text(bodySize-1, m.c.Palette.Accent, canvas.Centre))
		}
		m.card(m.Pad(r, m.size(8, 5), m.size(8, 5)), &l.Cards[i], l.titles[i])
		if m.chosen(asked) {
			l.Choose(i)
		}
	}
	m.endScroll(body)
}

func (m *Menu) card(r canvas.Rect, card *Card, title string) {
	p := &m.c.Palette
	picture := m.CutTop(&r, r.W*miniatureShape/m.u)
	m.miniature(picture, card.Level)
	m.medalTray(picture, card.Medals)
	if card.Level.Boss != "" {
		tag := canvas.Rect{X: picture.X + 3*m.u, Y: picture.Bottom() - 24*m.u, W: 52 * m.u, H: 21 * m.u}
		m.c.Fill(tag, 5*m.u, p.Danger)
		m.c.Text(tag.Centre(), "BOSS", canvas.Style{Size: 12 * m.u, Font: canvas.Bold, Colour: p.OnAccent, Align: canvas.Centre, Spacing: 0.1})
	}

	// The level's number is on a ball: brass once the level is cleared.
	m.CutTop(&r, 6)
	ball, face := m.CutLeft(&r, m.size(42, 39)), p.Text
	if card.Best != "" {
		face = p.Accent
	}
	centre := canvas.Pt(ball.X+17*m.u, ball.Centre().Y)
	m.c.Gradient(canvas.Around(centre, 34*m.u, 34*m.u), 17*m.u, face.Mix(colour.White, 0.3), face.Shade(0.75))
	number := canvas.Style{Size: 16 * m.u, Font: canvas.Bold, Colour: p.OnAccent, Align: canvas.Centre, MaxWidth: 32 * m.u}
	m.c.Number(centre, "", card.Level.Number, "", number)

	m.Write(layout.Cell(r, 1, 2, 0), title, m.bold(m.size(bodySize-1, smallSize), p.Text, canvas.Left))
	if best := layout.Cell(r, 1, 2, 1); card.Best != "" {
		m.Write(best, card.Best, m.text(smallSize, p.Accent, canvas.Left))
	} else {
		m.Write(best, "Not cleared yet", m.text(smallSize, p.Muted, canvas.Left))
	}
}
