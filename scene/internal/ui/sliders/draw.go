package sliders

import (
	"fmt"
	"slices"
	"strings"

	"carom/configs"
	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// Sizes in units of layout.
const (
	padding    = 12
	headHeight = 44
	rowHeight  = 21
	helpHeight = 144
	textSize   = 13
)

// Draw fills an area with the panel. While the game is paused or a slider is held, it draws the paths on the table too.
func (p *Panel) Draw(c *canvas.Canvas, area canvas.Rect, project func(geom.Vec) canvas.Point, paused bool) {
	if p.refreshPreview(); paused || p.trial != nil {
		p.refreshPaths()
		c.Clip(canvas.Rect{W: area.X, H: area.H})
		drawPaths(c, project, p.before, c.Palette.Text.Alpha(0.4))
		drawPaths(c, project, p.paths, c.Palette.Accent)
		c.Clip(canvas.Rect{})
	}
	u := c.TextUnit()
	layout.On(c).Sidebar(area)
	inner := area.Inset(padding * u)
	help := canvas.Rect{X: inner.X, W: inner.W, H: min(helpHeight*u, inner.H/2)}
	help.Y = inner.Bottom() - help.H
	p.area, p.list = area, canvas.Rect{X: area.X, Y: area.Y + headHeight*u, W: area.W, H: help.Y - area.Y - headHeight*u}

	p.drawHead(c, inner)
	p.drawList(c)
	p.drawHelp(c, help, paused)
}

// drawPaths puts a dot on each path for every tenth of a second, so that their spacing shows the speed.
func drawPaths(c *canvas.Canvas, project func(geom.Vec) canvas.Point, paths [][]geom.Vec, tint canvas.Colour) {
	const (
		dotTicks = frame.TicksPerSecond / 10
		teleport = 2 // u in a tick
	)
	for _, path := range paths {
		for i := 1; i < len(path); i++ {
			if path[i].Dist(path[i-1]) < teleport {
				c.Line(project(path[i-1]), project(path[i]), 2*c.Unit(), tint)
			}
			if i%dotTicks == 0 {
				c.Circle(project(path[i]), 3.5*c.Unit(), tint)
			}
		}
	}
}

func (p *Panel) drawHead(c *canvas.Canvas, inner canvas.Rect) {
	u := c.TextUnit()
	y := p.area.Y + headHeight*u/2
	c.Text(canvas.Pt(inner.X, y), "Tuning", canvas.Style{Size: 18 * u, Font: canvas.Bold, Colour: c.Palette.Text})
	p.saveButton = canvas.Rect{X: inner.Right() - 110*u, Y: y - 13*u, W: 110 * u, H: 26 * u}
	label, fill, ink := "Nothing to save", c.Palette.Raised, c.Palette.Muted
	if n := len(p.preview.Unsaved); n == 1 {
		label, fill, ink = "Save 1 key", c.Palette.Accent, c.Palette.OnAccent
	} else if n > 1 {
		label, fill, ink = fmt.Sprintf("Save %d keys", n), c.Palette.Accent, c.Palette.OnAccent
	}
	c.Fill(p.saveButton, 6*u, fill)
	c.Text(p.saveButton.Centre(), label, canvas.Style{Size: 12 * u, Font: canvas.Bold, Colour: ink, Align: canvas.Centre})
}

// split returns a key's table, and its own name.
func split(key configs.Key) (table, name string) {
	dot := strings.LastIndexByte(key.Name, '.')
	return key.Name[:dot], key.Name[dot+1:]
}

// layOut places the rows, with one left free above each table's for its name, and returns the height of all.
func (p *Panel) layOut(u float64) (height float64) {
	last := ""
	for i, key := range p.keys {
		if table, _ := split(key); table != last {
			last, height = table, height+rowHeight*u
		}
		p.rows[i] = canvas.Rect{X: p.list.X + padding*u/2, Y: p.list.Y + height, W: p.list.W - 1.5*padding*u, H: rowHeight * u}
		height += rowHeight * u
	}
	if focus := p.rows[p.focus]; p.reveal {
		p.scroll, p.reveal = min(max(p.scroll, focus.Bottom()-p.list.Bottom()), focus.Y-focus.H-p.list.Y), false
	}
	p.scroll = geom.Clamp(p.scroll, 0, max(0, height-p.list.H))
	for i := range p.rows {
		row := &p.rows[i]
		row.Y -= p.scroll
		p.tracks[i] = canvas.Rect{X: row.X + 0.42*row.W, Y: row.Y, W: 0.39 * row.W, H: row.H}
	}
	return height
}

func (p *Panel) drawList(c *canvas.Canvas) {
	u, last := c.TextUnit(), ""
	height := p.layOut(u)
	c.Clip(p.list)
	for i, key := range p.keys {
		row := p.rows[i]
		if table, _ := split(key); table != last {
			last = table
			c.Text(canvas.Pt(row.X+padding*u/2, row.Y-0.4*row.H), table, canvas.Style{Size: textSize * u, Font: canvas.Bold, Colour: c.Palette.Accent})
		}
		if row.Bottom() > p.list.Y && row.Y < p.list.Bottom() {
			p.drawRow(c, i)
		}
	}
	c.Clip(canvas.Rect{})
	layout.On(c).Scrollbar(p.list.Right()-6*u, p.list, p.scroll, height-p.list.H, c.Palette.Muted)
}

func (p *Panel) drawRow(c *canvas.Canvas, i int) {
	u, key, row, track := c.TextUnit(), p.keys[i], p.rows[i], p.tracks[i]
	if i == p.focus {
		c.Fill(row, 4*u, c.Palette.Raised)
	}
	style, knob := canvas.Style{Size: textSize * u, Colour: c.Palette.Text, MaxWidth: track.X - row.X - 28*u}, c.Palette.Text
	if slices.Contains(p.preview.Unsaved, key.Name) {
		style.Font, knob = canvas.Bold, c.Palette.Accent
	}
	y, value := row.Centre().Y, key.Value(&p.preview.Config)
	if p.preview.Notes[key.Name] != "" {
		style.Colour = c.Palette.Muted
		c.Text(canvas.Pt(track.X-14*u, y), "!", canvas.Style{Size: textSize * u, Font: canvas.Bold, Colour: c.Palette.Warning, Align: canvas.Centre})
	}
	_, name := split(key)
	c.Text(canvas.Pt(row.X+padding*u, y), name, style)
	c.Text(canvas.Pt(row.Right()-4*u, y), value, canvas.Style{Size: 12 * u, Font: canvas.Mono, Colour: knob, Align: canvas.Right, MaxWidth: row.Right() - track.Right() - 10*u})

	at := func(place float64) canvas.Point { return canvas.Pt(track.X+place*track.W, y) }
	if !key.Numeric() {
		off, on := at(0).Add(canvas.Pt(4*u, 0)), at(0).Add(canvas.Pt(20*u, 0))
		if c.Line(off, on, 14*u, c.Palette.Rule); value == "true" {
			off = on
		}
		c.Circle(off, 6*u, knob)
		return
	}
	s := scaleOf(key)
	c.Line(at(0), at(1), 3*u, c.Palette.Rule)
	c.Tile(at(s.place(s.usual)), canvas.Pt(1.5*u, 11*u), 0, 0, c.Palette.Muted)
	c.Circle(at(s.place(number(value))), 6*u, knob)
}

func (p *Panel) drawHelp(c *canvas.Canvas, r canvas.Rect, paused bool) {
	u, key := c.TextUnit(), p.keys[p.focus]
	c.Fill(canvas.Rect{X: r.X, Y: r.Y + 2*u, W: r.W, H: u}, 0, c.Palette.Rule)
	style := canvas.Style{Size: 12 * u, Colour: c.Palette.Muted, Align: canvas.Centre, MaxWidth: r.W}
	keys := "Esc pauses, to tune and to see the path   F2 closes"
	if paused {
		keys = "Arrows: adjust   Right click: reset   Ctrl+S: save   F2: close"
	}
	c.Text(canvas.Pt(r.Centre().X, r.Bottom()-4*u), keys, style)

	r.Y, r.H = r.Y+8*u, r.H-24*u
	style = canvas.Style{Size: 12.5 * u, Colour: c.Palette.Warning}
	if note := p.preview.Notes[key.Name]; note != "" {
		used := c.Paragraph(r, note+".", style) + 4*u
		r.Y, r.H = r.Y+used, r.H-used
	}
	if style.Colour = c.Palette.Text; r.H > style.LineHeight() {
		c.Paragraph(r, key.Help, style)
	}
}
