package editor

import "carom/scene/internal/ui/layout"

// drawHelp lists the keys, from the table that works them.
func (e *Editor) drawHelp() {
	p, body := &e.c.Palette, e.modal(900, 520, func() { e.helping = false })
	e.Write(e.CutTop(&body, 36), "Keys", e.bold(22, p.Text))
	e.WriteLines(e.CutBottom(&body, 66), "The left button paints, the right erases and the middle picks up. The wheel goes through the bricks. "+
		"Without a mouse, the arrows move over the table and Space stands for the left button. "+
		"While the autopilot plays, hold Space to hurry it.", e.text(14, p.Muted))
	for i, group := range commandGroups {
		column := layout.Cell(body, len(commandGroups), 1, i)
		e.CutRight(&column, 22)
		e.caption(&column, group.heading)
		for _, c := range group.commands {
			row := e.CutTop(&column, 28)
			e.Write(e.CutLeft(&row, 84), c.keys[0].String(), e.bold(14, p.Text))
			e.CutLeft(&row, 8)
			e.Write(row, c.name, e.text(14, p.Muted))
		}
	}
}
