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
}

const (
	longestName = 14 // letters
	nameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.!"
	nameColumns = 13
)

// Name implements [Page].
func (*NameEntry) Name() string { return "Your name" }

func (n *NameEntry) take(m *Menu, event platform.Event) bool {
	pressed := event.Kind == platform.Press || event.Kind == platform.Repeat
	switch key := event.Key; {
	case event.Kind == platform.Text:
		n.add(m, event.Rune)
	case pressed && (key == platform.KeyBackspace || key == platform.PadX):
		n.rubOut()
	case event.Kind == platform.Press && key == platform.PadStart:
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

func (n *NameEntry) rubOut() {
	_, last := utf8.DecodeLastRuneInString(n.Text)
	n.Text, n.edited = n.Text[:len(n.Text)-last], true
}

func (n *NameEntry) finish() { n.Done(strings.Join(strings.Fields(n.Text), " ")) }

func (n *NameEntry) draw(m *Menu) {
	p := &m.c.Palette
	body, foot := m.sheet(n.Name(), n.Note, 760, 480)

	field := m.Pad(m.CutTop(&body, 76), 110, 4)
	m.c.Fill(field, 8*m.u, p.Sunken)
	m.c.Stroke(field, 8*m.u, m.Hairline(), p.Rule)
	ink := p.Text
	if !n.edited {
		ink = p.Muted
	}
	width := m.Write(m.Pad(field, 16, 8), n.Text, m.bold(headingSize+2, ink, canvas.Centre))
	m.c.Fill(canvas.Around(field.Centre().Add(canvas.Pt(width/2+5*m.u, 0)), 3*m.u, 36*m.u), 0, p.Accent)
	m.CutTop(&body, 10)

	bar := m.CutBottom(&body, 48)
	for i, letter := range nameLetters {
		if m.button(m.Pad(layout.Cell(body, nameColumns, len(nameLetters)/nameColumns, i), 3, 3), nameLetters[i:i+1]) {
			n.add(m, letter)
		}
	}
	if m.button(m.Pad(m.CutRight(&bar, 214), 3, 3), "Rub out") {
		n.rubOut()
	}
	if m.button(m.Pad(bar, 3, 3), "Space") {
		n.add(m, ' ')
	}
	m.startHere()
	if m.button(m.Pad(m.CutRight(&foot, 214), 3, 0), "Done") {
		n.finish()
	}
}
