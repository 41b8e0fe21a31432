package debugview

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// Sizes in units of layout.
const (
	panelWidth = 400
	padding    = 12
	textSize   = 11.5
	rowHeight  = 14
	nameWidth  = 128
)

// Split divides an area between the game and a panel, such as the inspector.
func Split(c *canvas.Canvas, all canvas.Rect) (game, panel canvas.Rect) {
	width := min(panelWidth*c.TextUnit(), all.W/2)
	return canvas.Rect{X: all.X, Y: all.Y, W: all.W - width, H: all.H}, canvas.Rect{X: all.Right() - width, Y: all.Y, W: width, H: all.H}
}

// Inspector lists the picked entity's components, the resources, recent messages and the time each system takes.
type Inspector struct {
	// scroll is how far the list has moved, and most how far it could when last drawn, in rows.
	scroll, most float64
	slowest      []frame.SystemTime
}

// Scroll moves the list by notches of the wheel.
func (in *Inspector) Scroll(notches float64) { in.scroll = geom.Clamp(in.scroll-3*notches, 0, in.most) }

// Draw marks the picked entity on the field, and fills the panel that [Split] gives.
// Messages are given in full only while the game is paused, as rows that keep changing height cannot be read.
func (in *Inspector) Draw(c *canvas.Canvas, panel canvas.Rect, project Projection, debug *frame.Debug, paused bool) {
	u := c.TextUnit()
	if debug.Picked != "" {
		at := project(debug.PickedAt)
		c.Ring(at, at.Dist(project(debug.PickedAt.Add(geom.V(1.3, 0)))), 2*u, c.Palette.Accent)
	}
	layout.On(c).Sidebar(panel)

	foot := canvas.Style{Size: textSize * u, Colour: c.Palette.Muted, Align: canvas.Centre, MaxWidth: panel.W}
	c.Text(canvas.Pt(panel.Centre().X, panel.Bottom()-padding*u), "Tab: next body   Paused: point to pick   PgUp, PgDn: scroll", foot)
	view := panel.Inset(padding * u)
	view.H -= rowHeight * u

	c.Clip(view)
	top := view.Y - in.scroll*rowHeight*u
	s := sheet{Canvas: c, view: view, y: top}
	s.heading(cmp.Or(debug.Picked, "Nothing picked"), fmt.Sprintf("%d entities, %d bodies", debug.Entities, debug.Bodies))
	s.entries(debug.Components)
	in.systems(&s, debug.Systems)
	s.messages(debug.Messages, paused)
	s.heading("Resources", "")
	s.entries(debug.Resources)
	c.Clip(canvas.Rect{})

	most := max(0, s.y-top-view.H)
	layout.On(c).Scrollbar(panel.Right()-6*u, view, view.Y-top, most, c.Palette.Muted)
	in.most = most / s.row()
	in.scroll = min(in.scroll, in.most)
}

// systems shows the slowest few, as the rest take next to nothing.
func (in *Inspector) systems(s *sheet, systems []frame.SystemTime) {
	const shown = 8
	var total time.Duration
	for _, system := range systems {
		total += system.Time
	}
	in.slowest = append(in.slowest[:0], systems...)
	slices.SortStableFunc(in.slowest, func(a, b frame.SystemTime) int { return cmp.Compare(b.Time, a.Time) })
	s.heading("Slowest systems", fmt.Sprintf("all %d: %s a tick", len(systems), microseconds(total)))
	for _, system := range in.slowest[:min(shown, len(systems))] {
		share := float64(system.Time) / float64(max(total, 1))
		s.Fill(canvas.Rect{X: s.view.X, Y: s.y + 1, W: s.view.W * share, H: s.row() - 2}, 0, s.Palette.Accent.Alpha(0.25))
		s.pair(system.Set+" / "+system.Name, microseconds(system.Time), s.style(s.Palette.Text))
	}
}

func microseconds(d time.Duration) string { return fmt.Sprintf("%.1f µs", d.Seconds()*1e6) }

// sheet lays rows out from the top down.
type sheet struct {
	*canvas.Canvas
	view canvas.Rect
	y    float64
}

func (s *sheet) row() float64 { return rowHeight * s.TextUnit() }

func (s *sheet) style(tint canvas.Colour) canvas.Style {
	return canvas.Style{Size: textSize * s.TextUnit(), Font: canvas.Mono, Colour: tint}
}

// pair writes a row with text at either end.
func (s *sheet) pair(left, right string, style canvas.Style) {
	figure := s.style(s.Palette.Muted)
	figure.Align = canvas.Right
	style.MaxWidth = s.view.W - s.Text(canvas.Pt(s.view.Right(), s.y+s.row()/2), right, figure) - s.row()
	s.Text(canvas.Pt(s.view.X, s.y+s.row()/2), left, style)
	s.y += s.row()
}

func (s *sheet) heading(title, note string) {
	u := s.TextUnit()
	s.y += 6 * u
	s.pair(title, note, canvas.Style{Size: 13 * u, Font: canvas.Bold, Colour: s.Palette.Accent})
	s.Fill(canvas.Rect{X: s.view.X, Y: s.y + 2*u, W: s.view.W, H: u}, 0, s.Palette.Rule)
	s.y += 6 * u
}

// name starts a row, and returns the room that is left for its value.
func (s *sheet) name(text string) canvas.Rect {
	style, indent := s.style(staticColour), nameWidth*s.TextUnit()
	style.MaxWidth = indent - s.row()/2
	s.Text(canvas.Pt(s.view.X, s.y+s.row()/2), text, style)
	return canvas.Rect{X: s.view.X + indent, Y: s.y, W: s.view.W - indent}
}

func (s *sheet) entries(entries []frame.Entry) {
	for _, entry := range entries {
		s.y += max(s.row(), s.Paragraph(s.name(entry.Name), entry.Value, s.style(s.Palette.Text)))
	}
}

func (s *sheet) messages(messages []frame.Entry, inFull bool) {
	const shown = 8
	s.heading("Messages", "newest first")
	for i := len(messages) - 1; i >= len(messages)-shown; i-- {
		switch {
		case i < 0:
			s.y += s.row()
		case inFull:
			s.entries(messages[i : i+1])
		default:
			room, style := s.name(messages[i].Name), s.style(s.Palette.Text)
			style.MaxWidth = room.W
			s.Text(canvas.Pt(room.X, s.y+s.row()/2), messages[i].Value, style)
			s.y += s.row()
		}
	}
}
