package menu

import (
	"math"

	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/colour"
)

// Title is the first page: the logo and the main menu, beside a table on which the autopilot plays.
type Title struct{ Items []Item }

// Name implements [Page].
func (*Title) Name() string { return "" }

// The title's parts, in units.
const (
	titleColumn = 360
	titleWidest = 1300
	titleLegend = 64
)

// titleParts returns the menu's column, the table's room and the strip under it.
func titleParts(c *canvas.Canvas) (column, table, legend canvas.Rect) {
	if c.Compact() {
		return compactTitleParts(c)
	}
	l, u := layout.On(c), c.Unit()
	all := canvas.Around(c.Bounds().Centre(), min(c.Bounds().W, titleWidest*u), 720*u)
	table = l.Pad(all, 20, 20)
	column = l.CutLeft(&table, titleColumn)
	l.CutLeft(&table, 16)
	whole := table.Fit(4.0 / 3)
	table = canvas.Around(table.Centre(), table.W, min(table.H, whole.H+titleLegend*u))
	legend = l.CutBottom(&table, titleLegend)
	return column, table, legend
}

// compactTitleParts puts the menu under the table on an upright screen, where a thumb reaches it, and beside it otherwise.
func compactTitleParts(c *canvas.Canvas) (column, table, legend canvas.Rect) {
	l, u := layout.On(c), c.Unit()
	table = l.Pad(c.Bounds(), 6, 6)
	if c.Upright() {
		column = l.CutBottom(&table, max(table.H/u-0.78*table.W/u-titleLegend, 0.56*table.H/u))
	} else {
		column = l.CutLeft(&table, 0.44*table.W/u)
	}
	legend = l.CutBottom(&table, titleLegend)
	return column, table, legend
}

func (t *Title) draw(m *Menu) {
	column, _, legend := titleParts(m.c)
	m.board(column)
	column = m.Pad(column, m.size(26, 14), m.size(22, 10))
	if roomy := column.H > 420*m.u; roomy {
		m.logo(m.CutTop(&column, 136))
		m.Write(m.CutTop(&column, 26), "Breakout on a billiard table", m.text(bodySize, m.c.Palette.Muted, canvas.Centre))
		m.divider(m.CutTop(&column, 30))
	} else {
		m.logo(m.CutTop(&column, 0.28*column.H/m.u))
	}

	detail := m.CutBottom(&column, 30)
	column = m.beginScroll(column)
	columns, rows := 1, max(len(t.Items), 8)
	if m.c.Compact() {
		columns, rows = 2, max((len(t.Items)+1)/2, 3)
	}
	grid, focusDetail := m.rows(&column, rows, finger+6), ""
	for i := range t.Items {
		item, r := &t.Items[i], layout.Cell(grid, columns, rows, i)
		if i == len(t.Items)-1 && i%columns == 0 {
			r.W = grid.W
		}
		focused, asked := m.widget(r, false)
		if focused {
			focusDetail = item.Detail
		}
		t.drawItem(m, r, item.Label, focused)
		m.do(item, asked)
	}
	m.endScroll(column)
	m.Write(detail, focusDetail, m.text(smallSize, m.c.Palette.Accent, canvas.Centre))
	m.legend(legend)
}

func (*Title) drawItem(m *Menu, r canvas.Rect, label string, focused bool) {
	ink := m.c.Palette.Text
	switch {
	case m.c.Compact(): // a finger hovers over nothing, so each must look like a button
		ink, _ = m.plate(m.Pad(r, 3, 3), focused)
	case focused:
		ink, _ = m.plate(m.Pad(r, 0, 2), true)
		m.ball(canvas.Pt(r.X+24*m.u, r.Centre().Y), 9*m.u, colour.White)
	}
	m.Write(m.Pad(r, m.size(42, 8), 4), label, m.bold(m.size(labelSize, bodySize), ink, canvas.Centre))
}

// legend says in three phrases how to play with the device in hand.
func (m *Menu) legend(r canvas.Rect) {
	r = canvas.Around(r.Centre(), min(r.W, 720*m.u), r.H)
	keys := func(a, b controls.Action) [2]string {
		return [2]string{m.Bindings.Key(a, m.Device).String(), m.Bindings.Key(b, m.Device).String()}
	}
	serve := [2]string{m.Bindings.Key(controls.Serve, m.Device).String()}
	moves := keys(controls.Left, controls.Right)
	if m.Bindings[platform.KeyLeft] == controls.Left && m.Bindings[platform.KeyUp] == controls.Up {
		moves = [2]string{"Arrow keys"}
	}
	names := [controls.DeviceCount][3][2]string{
		controls.Keyboard: {moves, serve, keys(controls.TiltLeft, controls.TiltRight)},
		controls.Mouse:    {{"Mouse"}, serve, {"Wheel"}},
		controls.Gamepad:  {{"Left stick"}, serve, {"Right stick"}},
		controls.Touch:    {{"Drag"}, {"Tap"}, {"Tilt buttons"}},
	}[m.Device]
	for i, does := range [...]string{"Move the paddle", "Serve the ball", "Tilt the paddle"} {
		room := m.Pad(layout.Cell(r, 3, 1, i), m.size(4, 0), 2)
		caps := m.CutTop(&room, 36)
		width := m.capWidth(names[i][0], caps) + m.capWidth(names[i][1], caps)
		caps.X += math.Round((caps.W - width) / 2)
		m.keycap(&caps, names[i][0])
		m.keycap(&caps, names[i][1])
		m.Write(room, does, m.text(m.size(bodySize-1, smallSize-1), m.c.Palette.Muted, canvas.Centre))
	}
}
