package menu

import (
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// Dialog is a small board over the game: the pause, game-over and victory overlays.
// The first item is a wide button in the very middle of the window, and the rest stand in pairs below it.
type Dialog struct {
	Heading string
	// Figure is set large under the heading, and Note small under that.
	Figure, Note string
	Items        []Item
	// Won sets the three balls of a carom table on either side of the heading.
	Won bool
	// Dismiss, if set, answers Esc, the pause button, and a click anywhere but on a button.
	Dismiss func()
	// Quit, if set, answers Q.
	Quit func()
}

// Name implements [Page].
func (d *Dialog) Name() string { return d.Heading }

func (d *Dialog) take(m *Menu, event platform.Event) bool {
	switch {
	case event.Kind != platform.Press:
		return false
	case d.Dismiss != nil && m.Bindings[event.Key] == controls.Pause && !keyActs[event.Key].choose && event.Key != platform.MouseLeft:
		d.Dismiss()
	case d.Quit != nil && event.Key == platform.KeyQ:
		d.Quit()
	default:
		return false
	}
	return true
}

func (d *Dialog) draw(m *Menu) {
	const width, heading, figure, note, primary, row, hint = 540, 76, 46, 58, 62, 52, 36
	p := &m.c.Palette
	rows := len(d.Items) / 2
	above, below := 24.0+heading+note, 20.0+float64(rows)*row+hint
	if d.Figure != "" {
		above += figure
	}
	board := m.Centred(width, primary)
	board.Y, board.H = board.Y-above*m.u, board.H+(above+below)*m.u
	board = layout.Snap(board)
	m.board(board)

	body := m.Pad(board, 30, 20)
	top := m.CutTop(&body, heading)
	m.rail(m.CutBottom(&top, 18))
	if words := m.Write(top, d.Heading, m.spaced(headingSize+8, p.Text, canvas.Centre)); d.Won {
		m.flank(top.Centre(), words)
	}
	if d.Figure != "" {
		m.Write(m.CutTop(&body, figure), d.Figure, m.bold(headingSize+8, p.Accent, canvas.Centre))
	}
	m.note(m.Pad(m.CutTop(&body, note+4), 0, 4), d.Note, m.text(bodySize, p.Muted, canvas.Centre))

	first, rest := m.CutTop(&body, primary), m.CutTop(&body, float64(rows)*row)
	for i := range d.Items {
		r, size := first, labelSize+2.0
		if i > 0 {
			if r, size = layout.Cell(rest, 2, rows, i-1), bodySize; i == len(d.Items)-1 && i%2 == 1 {
				r.W = rest.W
			}
		}
		r = m.Pad(r, 4, 4)
		focused, asked := m.widget(r, false)
		ink, _ := m.plate(r, focused)
		if d.Items[i].Do == nil {
			ink = ink.Alpha(0.4)
		}
		m.Write(m.Pad(r, 10, 0), d.Items[i].Label, m.bold(size, ink, canvas.Centre))
		m.do(&d.Items[i], asked)
	}
	m.CutTop(&body, 8)
	m.Write(body, d.hint(m.Device), m.text(smallSize, p.Muted, canvas.Centre))

	if d.Dismiss != nil && (m.act.back || m.act.outside) {
		d.Dismiss()
	}
}

// flank sets balls on either side of words of some width, smaller as they go out.
func (m *Menu) flank(centre canvas.Point, width float64) {
	for i, filter := range [...]canvas.Colour{redBall, yellowBall, colour.White} {
		out, radius := canvas.Pt(width/2+(32+32*float64(i))*m.u, 0), (15-3*float64(i))*m.u
		m.cueBall(centre.Add(out), radius, filter)
		m.cueBall(centre.Sub(out), radius, filter)
	}
}

func (d *Dialog) hint(device controls.Device) string {
	quit := ""
	if d.Quit != nil {
		quit = "  ·  Q quits"
	}
	switch pad := device == controls.Gamepad; {
	case pad && d.Dismiss != nil:
		return "A chooses  ·  B resumes"
	case pad:
		return "A chooses"
	case d.Dismiss != nil:
		return "Click anywhere else, or press Esc, to resume" + quit
	}
	return "Enter chooses" + quit
}

// note draws up to two lines of text in the middle of r.
func (m *Menu) note(r canvas.Rect, text string, style canvas.Style) {
	if m.c.ParagraphHeight(r.W, text, style) > r.H {
		style.Size = r.H / 2 / 1.45
	}
	height := min(r.H, m.c.ParagraphHeight(r.W, text, style))
	m.c.Paragraph(canvas.Around(r.Centre(), r.W, height+1), text, style)
}
