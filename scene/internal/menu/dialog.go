package menu

import (
	"math"

	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// Dialog is a small board over the game: the pause, game-over and victory overlays.
// The first item is a wide button in the very middle of a window that is not compact, and the rest stand in pairs below it.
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

// The heights of a dialog's parts, in units.
const dialogHeading, dialogFigure, dialogNote, dialogPrimary, dialogRow, dialogHint = 76, 46, 62, 62, finger + 8, 36

func (d *Dialog) draw(m *Menu) {
	words, buttons := d.board(m)
	p, top := &m.c.Palette, m.CutTop(&words, dialogHeading)
	m.divider(m.CutBottom(&top, 18))
	size := m.size(headingSize+8, headingSize)
	if width := m.Write(top, d.Heading, m.spaced(size, p.Text, canvas.Centre)); d.Won {
		m.sideBalls(top, width)
	}
	if d.Figure != "" {
		m.Write(m.CutTop(&words, dialogFigure), d.Figure, m.bold(size, p.Accent, canvas.Centre))
	}
	m.note(m.Pad(words, 0, m.size(4, 0)), d.Note, m.text(m.size(bodySize, smallSize+1), p.Muted, canvas.Centre))

	rows := len(d.Items) / 2
	first, rest := m.CutTop(&buttons, dialogPrimary), m.CutTop(&buttons, float64(rows)*dialogRow)
	for i := range d.Items {
		r, size := first, labelSize+2.0
		if i > 0 {
			if r, size = layout.Cell(rest, 2, rows, i-1), m.size(bodySize, smallSize+1); i == len(d.Items)-1 && i%2 == 1 {
				r.W = rest.W
			}
		}
		r = m.Pad(r, 4, m.size(4, 3))
		focused, asked := m.widget(r, false)
		ink, _ := m.plate(r, focused)
		if d.Items[i].Do == nil {
			ink = ink.Alpha(0.4)
		}
		m.Write(m.Pad(r, m.size(10, 4), 0), d.Items[i].Label, m.bold(size, ink, canvas.Centre))
		m.do(&d.Items[i], asked)
	}
	m.CutTop(&buttons, 8)
	m.Write(buttons, d.hint(m.Device), m.text(m.size(smallSize, smallSize-1), p.Muted, canvas.Centre))

	if d.Dismiss != nil && (m.act.back || m.act.outside) {
		d.Dismiss()
	}
}

// board draws the board, and returns the room for the words and for the buttons. On a sideways screen they stand side by side.
func (d *Dialog) board(m *Menu) (words, buttons canvas.Rect) {
	above, below := float64(dialogHeading+dialogNote), dialogPrimary+float64(len(d.Items)/2)*dialogRow+dialogHint
	if d.Figure != "" {
		above += dialogFigure
	}
	widest := m.c.Bounds().W/m.u - 16
	var board canvas.Rect
	switch {
	case m.c.Upright():
		above += 20 // for a third line of the note
		board = m.Centred(min(420, widest), above+below+24)
	case m.c.Compact():
		board = m.Centred(min(680, widest), min(max(above, below)+24, m.c.Bounds().H/m.u))
	default:
		board = m.Centred(540, above+below+40)
		board.Y += math.Round((below - above - dialogPrimary) / 2 * m.u)
	}
	m.board(board)

	buttons = m.Pad(board, m.size(30, 12), m.size(20, 12))
	if !m.c.Compact() || m.c.Upright() {
		words = m.CutTop(&buttons, above)
		return words, buttons
	}
	words = m.CutLeft(&buttons, 0.45*buttons.W/m.u)
	return layout.Snap(canvas.Around(words.Centre(), words.W-16*m.u, min(words.H, (above+20)*m.u))), buttons
}

func (d *Dialog) hint(device controls.Device) string {
	quit := ""
	if d.Quit != nil {
		quit = "  ·  Q quits"
	}
	switch pad := device == controls.Gamepad; {
	case device == controls.Touch && d.Dismiss != nil:
		return "Tap anywhere else to resume"
	case device == controls.Touch:
		return ""
	case pad && d.Dismiss != nil:
		return "A chooses  ·  B resumes"
	case pad:
		return "A chooses"
	case d.Dismiss != nil:
		return "Click anywhere else, or press Esc, to resume" + quit
	}
	return "Enter chooses" + quit
}
