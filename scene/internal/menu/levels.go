package menu

import (
	"image"

	"carom/levels"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// Levels is the level select: a page of pictures at a time, each drawn when it is first seen.
type Levels struct {
	Heading, Note string
	// PageName is the word for a page of eight, such as "Chapter".
	PageName string
	// PageTitles, if there are any, head the pages in place of Heading.
	PageTitles []string
	Cards      []Card
	// Start is the card that has the focus at first.
	Start  int
	Choose func(index int)

	page  int
	noun  string
	size  image.Point
	shown [cardsPerPage]shownCard
}

// Card is one level.
type Card struct {
	Level *levels.Level
	// Best is the best result on it, or nothing if it has not been cleared.
	Best string
}

const (
	cardsPerPage = levels.ChapterLength
	cardShape    = 0.8 // a picture's height to its width
)

// shownCard is what has been made for one place on the page.
type shownCard struct {
	level   *levels.Level
	title   string
	picture image.Image
}

// Name implements [Page].
func (l *Levels) Name() string { return l.Heading }

// paintNext makes one missing picture, and reports whether there was one. One a frame keeps the page lively.
func (l *Levels) paintNext(host Host) bool {
	for i := range l.shown {
		if card := &l.shown[i]; card.level != nil && card.picture == nil {
			card.picture = host.Picture(card.level, l.size.X, l.size.Y)
			return true
		}
	}
	return false
}

func (l *Levels) draw(m *Menu) {
	if !m.place.laidOut {
		l.page, l.noun = l.Start/cardsPerPage, l.PageName+" "
	}
	heading := l.Heading
	if l.page < len(l.PageTitles) {
		heading = l.PageTitles[l.page]
	}
	pages := (len(l.Cards) + cardsPerPage - 1) / cardsPerPage
	body, corner := m.sheet(sheet{heading, l.Note, 930, 680, pagerWidth(pages)})
	m.pager(corner, l.noun, &l.page, pages)
	about := m.CutBottom(&body, m.size(34, 0))

	columns := 4
	if m.c.Upright() {
		columns = 2
	}
	body = m.beginScroll(body)
	grid := m.rows(&body, cardsPerPage/columns, cardShape*body.W/m.u/float64(columns)+48)
	first := l.page * cardsPerPage
	for i := first; i < min(len(l.Cards), first+cardsPerPage); i++ {
		if i == l.Start {
			m.startHere()
		}
		r := m.Pad(layout.Cell(grid, columns, cardsPerPage/columns, i-first), 2, 2)
		focused, asked := m.widget(r, false)
		if focused {
			m.highlight(r)
			m.Write(about, l.Cards[i].Level.Hint, m.text(bodySize-1, m.c.Palette.Accent, canvas.Centre))
		}
		l.drawCard(m, m.Pad(r, m.size(8, 5), m.size(8, 5)), &l.Cards[i], &l.shown[i-first])
		if m.chosen(asked) {
			l.Choose(i)
		}
	}
	m.endScroll(body)
}

func (l *Levels) drawCard(m *Menu, r canvas.Rect, card *Card, shown *shownCard) {
	p := &m.c.Palette
	frame := m.CutTop(&r, r.W*cardShape/m.u)
	if size := image.Pt(max(int(frame.W), 1), max(int(frame.H), 1)); size != l.size {
		l.size, l.shown = size, [cardsPerPage]shownCard{}
	}
	if shown.level != card.Level {
		*shown = shownCard{level: card.Level, title: card.Level.Title()}
	}
	if shown.picture != nil {
		m.c.Image(frame, shown.picture)
	} else {
		m.c.Fill(frame, 0, p.Sunken)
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

	m.Write(layout.Cell(r, 1, 2, 0), shown.title, m.bold(m.size(bodySize-1, smallSize), p.Text, canvas.Left))
	if best := layout.Cell(r, 1, 2, 1); card.Best != "" {
		m.Write(best, card.Best, m.text(smallSize, p.Accent, canvas.Left))
	} else {
		m.Write(best, "Not cleared yet", m.text(smallSize, p.Muted, canvas.Left))
	}
}
