package editor

import "carom/scene/internal/ui/layout"

// drawHelp lists the keys, from the table that works them.
func (e *Editor) drawHelp() {
	p, body := &e.c.Palette, e.modal(950, 640, func() { e.helping = false })
	e.Write(e.CutTop(&body, 36), "Keys", e.bold(22, p.Text))
	e.WriteLines(e.CutBottom(&body, 76), "On the grid, the left button paints, the right erases, the middle picks up and the wheel goes through the bricks; "+
		"without a mouse, use the arrows and Space. Among bodies, the right button deletes, the wheel zooms, the middle button pans and the arrows nudge. "+
		"Shift adds to a selection, Alt turns snapping off, and Shift+1 to Shift+6 are the machines. "+
		"In a test game, G turns cheats on, and then F3 shows the colliders.", e.text(13, p.Muted))
	for i, group := range commandGroups {
		column := layout.Cell(body, len(commandGroups), 1, i)
		e.CutRight(&column, 14)
		e.caption(&column, group.heading)
		for _, c := range group.commands {
			row := e.CutTop(&column, 25)
			e.Write(e.CutLeft(&row, 72), c.keys[0].String(), e.bold(12.5, p.Text))
			e.CutLeft(&row, 4)
			e.Write(row, c.name, e.text(12.5, p.Muted))
		}
	}
}
