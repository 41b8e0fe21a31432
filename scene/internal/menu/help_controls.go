package menu

import (
	"carom/scene/internal/device/controls"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// controlRows are the lines of the controls table: up to four actions, and what the mouse and the sticks add.
var controlRows = [...]struct {
	label   string
	actions []controls.Action
	analog  [controls.Bindable]string
}{
	{"Move", []controls.Action{controls.Left, controls.Right, controls.Up, controls.Down}, [...]string{"", "Move", "Left stick"}},
	{"Tilt", []controls.Action{controls.TiltLeft, controls.TiltRight}, [...]string{"", "Wheel", "Right stick"}},
	{actions: []controls.Action{controls.LevelPaddle}},
	{actions: []controls.Action{controls.Serve}},
	{actions: []controls.Action{controls.Hurry}},
	{actions: []controls.Action{controls.CallBack}},
	{actions: []controls.Action{controls.Pause}},
	{actions: []controls.Action{controls.Camera}},
	{actions: []controls.Action{controls.Mute}},
	{actions: []controls.Action{controls.Fullscreen}},
	{actions: []controls.Action{controls.Screenshot}},
	{actions: []controls.Action{controls.Cheat}},
}

var gestures = [...]struct{ does, how string }{
	{"Move", "Drag anywhere on the screen. The paddle moves as your finger does."},
	{"Serve, fire", "Tap anywhere, with a second finger if the first is steering."},
	{"Tilt", "Hold a Tilt button, or drag a second finger sideways."},
	{"Level the paddle", "Tap the Level button."},
	{"Hurry the ball, call it back", "Two buttons appear while the ball is going nowhere."},
	{"Pause", "Tap the Pause button."},
}

func (m *Menu) gestureTable(body canvas.Rect) {
	m.scrollingGrid(body, len(gestures), 1, 0.6*m.entryHeight(), func(i int, row canvas.Rect) {
		if i%2 == 0 {
			m.c.Fill(row, 7*m.u, m.c.Palette.Sunken.Alpha(0.6))
		}
		m.entry(m.Pad(row, 12, 4), gestures[i].does, gestures[i].how)
	})
}

// controlsTable has a column for each device, or on a compact canvas for the one in use.
func (m *Menu) controlsTable(body canvas.Rect) {
	const cheats = "In cheat mode, N and P change level, and digits then Enter jump to one.\n" +
		"R restarts it, K clears it, F3 shows the colliders and F4 the inspector."
	if m.Device == controls.Touch {
		m.gestureTable(body)
		return
	}
	p, labels, small := &m.c.Palette, m.size(210, 130), m.text(smallSize, m.c.Palette.Muted, canvas.Centre)
	widths := [controls.Bindable]float64{290, 160, 170}
	if m.c.Compact() {
		widths = [controls.Bindable]float64{}
		widths[m.Device] = body.W/m.u - labels
	} else {
		m.note(m.CutBottom(&body, 48), cheats, small)
	}
	head := m.CutTop(&body, 28)
	m.CutLeft(&head, labels)
	for device, name := range deviceNames {
		m.Write(m.Pad(m.CutLeft(&head, widths[device]), 3, 0), name, m.spaced(smallSize-2, p.Accent, canvas.Left))
	}
	body = m.beginScroll(body)
	table := m.rows(&body, len(controlRows), 34)
	for i, line := range controlRows {
		row := layout.Cell(table, 1, len(controlRows), i)
		if i%2 == 0 {
			m.c.Fill(row, 7*m.u, p.Sunken.Alpha(0.6))
		}
		if line.label == "" {
			line.label = line.actions[0].String()
		}
		m.Write(m.Pad(m.CutLeft(&row, labels), m.size(14, 8), 0), line.label, m.text(m.size(bodySize, smallSize), p.Text, canvas.Left))
		for device := range controls.Bindable {
			caps := m.CutLeft(&row, widths[device])
			if caps.Empty() {
				continue
			}
			if m.keycap(&caps, line.analog[device]); line.analog[device] == "" {
				for _, action := range line.actions {
					m.keycap(&caps, m.Bindings.Key(action, device).String())
				}
			}
		}
	}
	if m.c.Compact() {
		m.paragraph(&body, cheats, small)
	}
	m.endScroll(body)
}
