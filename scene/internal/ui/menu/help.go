package menu

import (
	"carom/levels"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
)

// Help explains the game, the controls as they are bound, and every brick and pickup.
type Help struct{ tab int }

// Name implements [Page].
func (*Help) Name() string { return "Help" }

var helpTabs = []string{"How to play", "Controls", "Bricks", "Pickups"}

func (h *Help) draw(m *Menu) {
	body, _ := m.sheet(h.Name(), "", 900, 690)
	m.startHere()
	m.tabs(m.CutTop(&body, 44), helpTabs, &h.tab)
	m.CutTop(&body, 14)
	[...]func(*Menu, canvas.Rect){(*Menu).lessons, (*Menu).controlsTable, (*Menu).brickGallery, (*Menu).pickupGallery}[h.tab](m, body)
}

// lesson is a picture and a few words. The picture is 10 by 6, y down.
type lesson struct {
	heading, text string
	paddle        [2]canvas.Point
	// path is the ball's, and sweep the paddle's, if it has one.
	path, sweep []canvas.Point
	brick       levels.Brick
}

var lessons = [...]lesson{
	{
		"Break every brick", "Keep the ball out of the drain at the bottom. Losing your last ball costs a life.",
		[2]canvas.Point{{X: 3, Y: 5.2}, {X: 5, Y: 5.2}}, []canvas.Point{{X: 1.6, Y: 2}, {X: 4, Y: 4.8}, {X: 6.3, Y: 2.1}}, nil, levels.Plain,
	},
	{
		"Go anywhere", "The paddle roams the whole table. Meet the ball early, but keep off spikes and skulls.",
		[2]canvas.Point{{X: 5, Y: 3.4}, {X: 7, Y: 3.4}}, []canvas.Point{{X: 8.6, Y: 0.8}, {X: 6.9, Y: 2.4}},
		[]canvas.Point{{X: 1.5, Y: 5.3}, {X: 4.6, Y: 3.9}}, 91,
	},
	{
		"Tilt to aim", "A tilted paddle turns the bounce. To aim a serve, move the paddle instead: the ball flies straight away from it.",
		[2]canvas.Point{{X: 2.1, Y: 4.6}, {X: 3.9, Y: 5.4}}, []canvas.Point{{X: 3.1, Y: 2}, {X: 3.1, Y: 4.6}, {X: 6.4, Y: 2.1}}, nil, 12,
	},
	{
		"Put english on it", "Sweep the paddle sideways as it strikes, and the ball leaves that way, spinning.",
		[2]canvas.Point{{X: 3.6, Y: 5.2}, {X: 5.6, Y: 5.2}}, []canvas.Point{{X: 4.6, Y: 2}, {X: 4.6, Y: 4.8}, {X: 7.6, Y: 2.2}},
		[]canvas.Point{{X: 0.9, Y: 5.2}, {X: 3, Y: 5.2}}, 27,
	},
}

func (m *Menu) lessons(body canvas.Rect) {
	for i := range lessons {
		l, r := &lessons[i], m.Pad(layout.Cell(body, 1, len(lessons), i), 8, 5)
		m.sketch(m.CutLeft(&r, r.H/m.u*10/6), l)
		m.entry(m.Pad(r, 22, 2), l.heading, l.text)
	}
}

// entry draws a heading over a few lines.
func (m *Menu) entry(r canvas.Rect, heading, text string) {
	m.Write(m.CutTop(&r, 36), heading, m.bold(labelSize, m.c.Palette.Accent, canvas.Left))
	m.WriteLines(r, text, m.text(bodySize, m.c.Palette.Text, canvas.Left))
}

func (m *Menu) sketch(r canvas.Rect, l *lesson) {
	scale := r.W / 10
	at := func(p canvas.Point) canvas.Point { return canvas.Pt(r.X, r.Y).Add(p.Scale(scale)) }
	m.c.Gradient(r, 6*m.u, colour.Hex(0x14563c), colour.Hex(0x0d3a29))
	m.c.Stroke(r, 6*m.u, 2*m.Hairline(), m.c.Palette.Rule)
	for i := range 4 {
		if l.sweep == nil || l.brick.Kind().Counts() || i < 2 {
			m.c.Brick(canvas.Around(at(canvas.Pt(2.3+1.8*float64(i), 1)), 1.8*scale, 1.35*scale), l.brick, 1)
		}
	}
	for i := 1; i < len(l.path); i++ {
		m.dots(at(l.path[i-1]), at(l.path[i]), 7, 1.2, art.Ivory.Alpha(0.8))
	}
	if l.sweep != nil {
		m.c.Streak(at(l.sweep[0]), at(l.sweep[1]), 0.3*scale, 2*m.u, art.Brass.Alpha(0), art.Brass)
	}
	m.c.Paddle(at(l.paddle[0]), at(l.paddle[1]), 0.25*scale, canvas.Finish{Filter: colour.White, Inlay: art.Brass})
	m.cueBall(at(l.path[len(l.path)-1]), 0.33*scale, colour.White)
}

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
	{actions: []controls.Action{controls.Pause}},
	{actions: []controls.Action{controls.Camera}},
	{actions: []controls.Action{controls.Mute}},
	{actions: []controls.Action{controls.Fullscreen}},
	{actions: []controls.Action{controls.Screenshot}},
	{actions: []controls.Action{controls.Cheat}},
}

func (m *Menu) controlsTable(body canvas.Rect) {
	p := &m.c.Palette
	widths := [controls.Bindable]float64{290, 160, 170}
	m.note(m.CutBottom(&body, 48), "In cheat mode, N and P change level, and digits then Enter jump to one.\n"+
		"R restarts it, K clears it, F3 shows the colliders and F4 the inspector.", m.text(smallSize, p.Muted, canvas.Centre))
	head := m.CutTop(&body, 28)
	m.CutLeft(&head, 210)
	for device, name := range deviceNames {
		m.Write(m.Pad(m.CutLeft(&head, widths[device]), 3, 0), name, m.spaced(smallSize-2, p.Accent, canvas.Left))
	}
	for i, line := range controlRows {
		row := layout.Cell(body, 1, len(controlRows), i)
		if i%2 == 0 {
			m.c.Fill(row, 7*m.u, p.Sunken.Alpha(0.6))
		}
		if line.label == "" {
			line.label = line.actions[0].String()
		}
		m.Write(m.Pad(m.CutLeft(&row, 210), 14, 0), line.label, m.text(bodySize, p.Text, canvas.Left))
		for device := range controls.Bindable {
			caps := m.CutLeft(&row, widths[device])
			if m.keycap(&caps, line.analog[device]); line.analog[device] == "" {
				for _, action := range line.actions {
					m.keycap(&caps, m.Bindings.Key(action, device).String())
				}
			}
		}
	}
}
