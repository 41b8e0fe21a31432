package menu

import (
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
)

// sheet is the large board that most pages stand on, with a heading, a note and the way back.
type sheet struct {
	heading, note string
	// width and height are in units. On a compact canvas a sheet fills the window instead.
	width, height float64
	// corner is the width of the page's own button, such as Done, or 0.
	corner float64
}

// sheet draws a sheet. It returns the room that is left, and that for the page's own button.
func (m *Menu) sheet(s sheet) (body, corner canvas.Rect) {
	lay := m.wideSheet
	if m.c.Compact() {
		lay = m.compactSheet
	}
	body, back, corner := lay(s)
	if m.button(back, "Back") {
		m.Pop()
	} else if m.act.back {
		m.host.Play(WentBack)
		m.Pop()
	}
	return body, corner
}

func (m *Menu) wideSheet(s sheet) (body, back, corner canvas.Rect) {
	board := m.Centred(s.width, s.height)
	m.board(board)
	body = m.Pad(board, 32, 22)
	m.Write(m.CutTop(&body, 44), s.heading, m.spaced(headingSize, m.c.Palette.Text, canvas.Centre))
	m.divider(m.CutTop(&body, 18))
	if s.note != "" {
		m.Write(m.CutTop(&body, 28), s.note, m.text(bodySize-1, m.c.Palette.Muted, canvas.Centre))
	}
	m.CutTop(&body, 10)

	foot := m.CutBottom(&body, 42)
	m.CutBottom(&body, 12)
	back, corner = m.CutLeft(&foot, 120), m.CutRight(&foot, s.corner)
	m.CutLeft(&foot, 12)
	m.keycap(&foot, [controls.DeviceCount]platform.Key{controls.Keyboard: platform.KeyEscape, controls.Gamepad: platform.PadB}[m.Device].String())
	return body, back, corner
}

// compactSheet has Back beside the heading. The page's own button is there too on a sideways screen, where height is short.
func (m *Menu) compactSheet(s sheet) (body, back, corner canvas.Rect) {
	m.c.Panel(m.c.Bounds())
	body = m.Pad(m.c.Bounds(), 14, 12)
	head := m.CutTop(&body, finger)
	m.CutTop(&body, 6)
	back = m.CutLeft(&head, 68)
	switch {
	case s.corner == 0:
	case m.c.Upright():
		corner = m.CutBottom(&body, finger)
		m.CutBottom(&body, 8)
	default:
		corner = m.CutRight(&head, min(s.corner, 220))
	}
	m.Write(m.Pad(head, 14, 0), s.heading, m.bold(labelSize+2, m.c.Palette.Text, canvas.Left))
	if s.note != "" {
		m.paragraph(&body, s.note, m.text(smallSize, m.c.Palette.Muted, canvas.Centre))
	}
	return body, back, corner
}
