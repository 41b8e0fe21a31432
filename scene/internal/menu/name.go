package menu

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// NameEntry asks for a name, typed or picked letter by letter.
type NameEntry struct {
	Note string
	// Text is the name so far. The one that it starts with is replaced by the first letter given.
	Text string
	Done func(name string)

	edited bool
	// picking is set while the arrow keys, and not the pointer, have put the focus where it is.
	picking bool
}

const (
	longestName = 14 // letters
	nameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!"
	nameColumns = 13
)

// Name implements [Page].
func (*NameEntry) Name() string { return "Your name" }

func (n *NameEntry) take(m *Menu, event platform.Event) bool {
	_, arrow := event.Key.Arrow()
	switch key, pressed := event.Key, event.Pressed(); {
	case event.Kind == platform.Point, pressed && arrow:
		n.picking = pressed
		return false
	case event.Kind == platform.Text:
		n.add(m, event.Rune)
		n.picking = false
	case key == platform.MouseLeft && !m.top().pointed: // meant for the button that was here before
		return pressed
	case pressed && (key == platform.KeyBackspace || key == platform.PadX):
		n.deleteLetter()
	case event.Kind == platform.Press && (key == platform.PadStart || key == platform.KeyEnter && !n.picking):
		n.finish()
	default: // a key that types is no shortcut here
		return pressed && (key >= platform.KeyA && key <= platform.Key9 || key == platform.KeySpace)
	}
	return true
}

func (n *NameEntry) add(m *Menu, letter rune) {
	if !n.edited {
		n.Text, n.edited = "", true
	}
	if !unicode.IsPrint(letter) || utf8.RuneCountInString(n.Text) >= longestName {
		m.host.Play(Refused)
		return
	}
	n.Text += string(letter)
}

func (n *NameEntry) deleteLetter() {
	_, last := utf8.DecodeLastRuneInString(n.Text)
	n.Text, n.edited = n.Text[:len(n.Text)-last], true
}

func (n *NameEntry) finish() { n.Done(strings.Join(strings.Fields(n.Text), " ")) }

func (n *NameEntry) draw(m *Menu) {
	p := &m.c.Palette
	body, corner := m.sheet(sheet{n.Name(), n.Note, 760, 480, 214})

	field := m.Pad(m.CutTop(&body, m.size(76, 52)), m.size(110, 2), m.size(4, 2))
	m.c.Fill(field, 8*m.u, p.Sunken)
	m.c.Stroke(field, 8*m.u, m.Hairline(), p.Rule)
	ink := p.Text
	if !n.edited {
		ink = p.Muted
	}
	width := m.Write(m.Pad(field, 16, 8), n.Text, m.bold(m.size(headingSize+2, labelSize+2), ink, canvas.Centre))
	m.c.Fill(canvas.Around(field.Centre().Add(canvas.Pt(width/2+5*m.u, 0)), 3*m.u, 36*m.u), 0, p.Accent)
	m.CutTop(&body, m.size(10, 2))

	const key = finger + 4
	columns := nameColumns
	if m.c.Compact() {
		columns = min(columns, int(body.W/(key*m.u)))
	}
	rows := (len(nameLetters)+columns-1)/columns + 1 // the last is the space bar's
	body = m.beginScroll(body)
	if m.c.Upright() {
		body.H = min(body.H, float64(rows)*(key+10)*m.u)
	}
	keys := m.rows(&body, rows, key)
	for i, letter := range nameLetters {
		if m.button(m.Pad(layout.Cell(keys, columns, rows, i), 2, 2), nameLetters[i:i+1]) {
			n.add(m, letter)
		}
	}
	bar := layout.Cell(keys, 1, rows, rows-1)
	if m.button(m.Pad(m.CutRight(&bar, m.size(214, 130)), 2, 2), "Rub out") {
		n.deleteLetter()
	}
	if m.button(m.Pad(bar, 2, 2), "Space") {
		n.add(m, ' ')
	}
	m.endScroll(body)
	m.startHere()
	if m.button(corner, "Done") {
		n.finish()
	}
}
