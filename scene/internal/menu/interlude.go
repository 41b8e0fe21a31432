package menu

import (
	"math"

	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// Interlude opens or closes a chapter: a few words over a table that the camera circles. Any press goes on.
type Interlude struct {
	// Caption stands over the Title, and Words under it.
	Caption, Title, Words string
	// Cards are the levels that it looks back on, and Summary sums them up. One with none opens a chapter.
	Cards   []Card
	Summary string
	// Last is set for the one that ends a pack.
	Last bool
	Done func()
}

// mostInterludeCards is how many of the last cards show. More would be too small to tell apart.
const mostInterludeCards = 48

// Name implements [Page].
func (i *Interlude) Name() string { return i.Title }

func (i *Interlude) animate(m *Menu, before, _ float64) bool {
	if before == 0 && len(i.Cards) == 0 {
		m.host.Play(ChapterOpened)
	} else if before == 0 {
		m.host.Play(ChapterClosed)
	}
	return !m.Settings.Accessibility.ReducedMotion
}

func (i *Interlude) take(m *Menu, event platform.Event) bool {
	if event.Kind != platform.Press || !m.continues(event) {
		return false
	}
	i.leave(m)
	return true
}

// leave does nothing at first, or the second half of a double click on the page before would skip this one.
func (i *Interlude) leave(m *Menu) {
	const doubleClick = 0.3 // seconds
	if m.top().age >= doubleClick {
		m.choose(i.Done)
	}
}

var continuePrompts = [controls.DeviceCount]string{
	controls.Keyboard: "Press Space to go on", controls.Mouse: "Click to go on", controls.Gamepad: "Press A to go on", controls.Touch: "Tap to go on",
}

func (i *Interlude) draw(m *Menu) {
	p, window := &m.c.Palette, m.c.Bounds()
	_, asked := m.widget(window, false)
	room := canvas.Around(window.Centre(), min(window.W-24*m.u, 1100*m.u), window.H)
	short := window.H < 500*m.u
	heading, words := 128.0, 64.0
	if short {
		heading, words = 76, 40
	} else if m.c.Upright() {
		words = 84
	}

	prompt := m.CutBottom(&room, m.size(52, 30))
	if len(i.Cards) == 0 { // the table is the picture, so the words keep to a band at its foot
		band := m.CutBottom(&room, heading+words)
		dark, fade := p.Night.Alpha(0.85), 90*m.u
		m.c.Gradient(canvas.Rect{W: window.W, Y: band.Y - fade, H: fade}, 0, dark.Alpha(0), dark)
		m.c.Fill(canvas.Rect{W: window.W, Y: band.Y, H: window.H - band.Y}, 0, dark)
		i.drawHeading(m, m.CutTop(&band, heading))
		i.drawWords(m, band)
	} else {
		if i.Last && !m.Settings.Accessibility.ReducedMotion {
			m.confetti()
		}
		m.CutTop(&room, m.size(24, 6))
		i.drawHeading(m, m.CutTop(&room, heading))
		i.drawWords(m, m.CutTop(&room, words))
		m.Write(m.CutBottom(&room, m.size(44, 26)), i.Summary, m.bold(m.size(labelSize+2, bodySize-1), p.Accent.Alpha(m.progress(1.4, 0.5)), canvas.Centre))
		i.drawCards(m, room)
	}
	m.Write(prompt, continuePrompts[m.Device], m.text(smallSize+1, p.Muted.Alpha(m.progress(1, 0.5)), canvas.Centre))
	if asked.choose || m.act.back {
		i.leave(m)
	}
}

func (i *Interlude) drawHeading(m *Menu, r canvas.Rect) {
	p, height, shown := &m.c.Palette, r.H/m.u, m.progress(0.15, 0.7)
	m.Write(m.CutTop(&r, 0.24*height), i.Caption, m.spaced(m.size(bodySize+1, smallSize), p.Accent.Alpha(m.progress(0, 0.4)), canvas.Centre))
	title := m.bold(m.size(56, 30), p.Text.Alpha(shown), canvas.Centre)
	title.Spacing = 0.04 + 0.1*(1-shown)*(1-shown) // the letters draw together
	m.Write(m.CutTop(&r, 0.58*height), i.Title, title)
	m.divider(canvas.Around(r.Centre(), min(r.W, (90+560*shown)*m.u), r.H))
}

func (i *Interlude) drawWords(m *Menu, r canvas.Rect) {
	r = canvas.Around(r.Centre(), min(r.W, 860*m.u), r.H)
	m.note(r, i.Words, m.text(m.size(labelSize+1, bodySize-2), m.c.Palette.Text.Alpha(m.progress(0.6, 0.6)), canvas.Centre))
}

// drawCards brings them in one by one, in the grid that makes them largest.
func (i *Interlude) drawCards(m *Menu, room canvas.Rect) {
	const dealSeconds, slideSeconds = 1.2, 0.25
	cards := i.Cards[max(0, len(i.Cards)-mostInterludeCards):]
	columns, width := 1, 0.0
	for across := 1; across <= len(cards); across++ {
		down := (len(cards) + across - 1) / across
		if fits := min(room.W/float64(across), room.H/float64(down)/miniatureShape, 300*m.u); fits > width {
			columns, width = across, fits
		}
	}
	rows := (len(cards) + columns - 1) / columns
	grid := canvas.Around(room.Centre(), math.Floor(width)*float64(columns), math.Floor(width*miniatureShape)*float64(rows))
	for n := range cards {
		dealt := m.progress(0.3+dealSeconds*float64(n)/float64(len(cards)), slideSeconds)
		if dealt == 0 {
			return
		}
		r := layout.Cell(grid, columns, rows, n).Inset(math.Ceil(width / 36))
		if n/columns == rows-1 { // a short last row stands in the middle
			r.X += math.Round(float64(rows*columns-len(cards)) * width / 2)
		}
		r.Y += math.Round(16 * m.u * (1 - dealt) * (1 - dealt))
		m.miniature(r, cards[n].Level)
		m.c.Stroke(r.Inset(-m.Hairline()), 2*m.u, m.Hairline(), m.c.Palette.Accent.Alpha(0.6))
		m.medalTray(r, cards[n].Medals)
	}
}
