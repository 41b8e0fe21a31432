package menu

import (
	"fmt"
	"strings"

	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

var (
	deviceNames = [controls.Bindable]string{controls.Keyboard: "KEYBOARD", controls.Mouse: "MOUSE", controls.Gamepad: "GAMEPAD"}
	askFor      = [controls.Bindable]string{controls.Keyboard: "Press a key", controls.Mouse: "Click one", controls.Gamepad: "Press one"}
)

// take waits for the new key. Esc, or a press on another device, leaves things as they were, so nobody is ever stuck here.
func (s *Settings) take(m *Menu, event platform.Event) bool {
	if s.asking == controls.NoAction || event.Kind == platform.Release {
		return false
	}
	if event.Kind != platform.Press {
		return true
	}
	bindings, displaced := *m.Bindings, controls.NoAction
	switch key := event.Key; {
	case key == platform.KeyDelete:
		bindings.Unbind(s.asking, s.askingOn)
	case key != platform.KeyEscape && !event.Touch && controls.DeviceOf(key) == s.askingOn:
		displaced = bindings.Rebind(s.asking, key)
	}
	if s.asking = controls.NoAction; bindings != *m.Bindings {
		m.Settings.Keys = bindings.Settings()
		*m.Bindings = controls.Bind(m.Settings.Keys)
		m.host.Play(Chosen)
	}
	switch now := m.Bindings.Key(displaced, s.askingOn); {
	case displaced == controls.NoAction:
		s.notice = ""
	case now == platform.NoKey:
		s.asking = displaced
		s.notice = fmt.Sprintf("“%s” has lost %s. Choose another for it", displaced, event.Key)
	default:
		s.notice = fmt.Sprintf("“%s” had %s, and is now on %s", displaced, event.Key, now)
	}
	return true
}

func (m *Menu) keyLabelWidth() float64 {
	if m.c.Upright() {
		return 108
	}
	return 230
}

// drawKeysHead names the columns, under a line that says what is going on.
func (s *Settings) drawKeysHead(m *Menu, body *canvas.Rect) {
	notice := s.notice
	if notice == "" && s.asking != controls.NoAction {
		notice = "Esc cancels  ·  Delete clears"
	}
	m.Write(m.CutTop(body, 18), notice, m.text(smallSize, m.c.Palette.Accent, canvas.Centre))
	head := m.CutTop(body, 20)
	m.CutLeft(&head, m.keyLabelWidth())
	for device, name := range deviceNames {
		m.Write(layout.Cell(head, len(deviceNames), 1, device), name, m.bold(smallSize-2, m.c.Palette.Accent, canvas.Centre))
	}
}

func (s *Settings) drawKeys(m *Menu, room *canvas.Rect) {
	const count = int(controls.ActionCount) - 1
	p, table := &m.c.Palette, m.rows(room, count, finger+4)
	for action := controls.NoAction + 1; action < controls.ActionCount; action++ {
		row := layout.Cell(table, 1, count, int(action)-1)
		m.Write(m.Pad(m.CutLeft(&row, m.keyLabelWidth()), m.size(12, 2), 0), action.String(), m.text(m.size(bodySize, smallSize), p.Text, canvas.Left))
		for device := range controls.Bindable {
			r := m.Pad(layout.Cell(row, len(deviceNames), 1, int(device)), m.size(3, 2), 2)
			focused, asked := m.widget(r, false)
			if m.chosen(asked) {
				s.asking, s.askingOn, s.notice = action, device, ""
			}
			ink, faint := m.plate(r, focused)
			name := m.Bindings.Key(action, device).String()
			if m.c.Upright() { // the column says so
				name = strings.TrimPrefix(name, "Pad ")
			}
			switch {
			case s.asking == action && s.askingOn == device:
				m.highlight(r)
				name, ink = askFor[device], p.Accent
			case name == "":
				name, ink = "–", faint
			}
			m.Write(m.Pad(r, m.size(6, 2), 1), name, m.bold(m.size(smallSize+1, smallSize-1), ink, canvas.Centre))
		}
	}
}
