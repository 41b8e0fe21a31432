package menu

import (
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

var (
	deviceNames = [controls.Bindable]string{controls.Keyboard: "KEYBOARD", controls.Mouse: "MOUSE", controls.Gamepad: "GAMEPAD"}
	askFor      = [controls.Bindable]string{controls.Keyboard: "Press a key", controls.Mouse: "Click a button", controls.Gamepad: "Press a button"}
)

// take waits for the new key. Esc, or a press on another device, leaves things as they were, so nobody is ever stuck here.
func (s *Settings) take(m *Menu, event platform.Event) bool {
	if s.asking == controls.NoAction || event.Kind == platform.Release {
		return false
	}
	if event.Kind != platform.Press {
		return true
	}
	bindings := *m.Bindings
	switch key := event.Key; {
	case key == platform.KeyDelete:
		bindings.Unbind(s.asking, s.askingOn)
	case key != platform.KeyEscape && controls.DeviceOf(key) == s.askingOn:
		bindings.Rebind(s.asking, key)
	}
	if s.asking = controls.NoAction; bindings != *m.Bindings {
		m.Settings.Keys = bindings.Settings()
		*m.Bindings = controls.Bind(m.Settings.Keys)
		m.host.Play(Chosen)
	}
	return true
}

func (s *Settings) drawKeys(m *Menu, body, foot canvas.Rect) {
	const labels = 230 // units
	p := &m.c.Palette
	head := m.CutTop(&body, 24)
	m.CutLeft(&head, labels)
	for device, name := range deviceNames {
		m.Write(layout.Cell(head, len(deviceNames), 1, device), name, m.spaced(smallSize-2, p.Accent, canvas.Centre))
	}
	if s.asking != controls.NoAction {
		m.Write(m.Pad(foot, 56, 0), "Esc cancels  ·  Delete clears", m.text(smallSize, p.Accent, canvas.Centre))
	}

	for action := controls.NoAction + 1; action < controls.ActionCount; action++ {
		row := layout.Cell(body, 1, int(controls.ActionCount)-1, int(action)-1)
		m.Write(m.Pad(m.CutLeft(&row, labels), 12, 0), action.String(), m.text(bodySize, p.Text, canvas.Left))
		for device := range controls.Bindable {
			r := m.Pad(layout.Cell(row, len(deviceNames), 1, int(device)), 3, 2)
			focused, asked := m.widget(r, false)
			if m.chosen(asked) {
				s.asking, s.askingOn = action, device
			}
			ink, faint := m.plate(r, focused)
			name := m.Bindings.Key(action, device).String()
			switch {
			case s.asking == action && s.askingOn == device:
				m.highlight(r)
				name, ink = askFor[device], p.Accent
			case name == "":
				name, ink = "–", faint
			}
			m.Write(m.Pad(r, 6, 1), name, m.bold(smallSize+1, ink, canvas.Centre))
		}
	}
}
