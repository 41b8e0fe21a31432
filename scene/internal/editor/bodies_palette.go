package editor

import (
	"slices"

	"carom/levels/edit"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

func (e *Editor) drawBodiesPanel(body canvas.Rect) {
	of := func(first, last tool) []*command { return slices.Clone(bodyCommands[first-moveTool : last-moveTool+1]) }
	e.drawToolGroup(&body, "TOOLS", append(of(moveTool, pathTool), mirrorAcross, mirrorDown, snapCommand, flipAcross, flipDown))
	e.drawToolGroup(&body, "SHAPES", of(boxTool, pocketTool))
	e.drawToolGroup(&body, "JOINTS", of(hingeTool, slideTool))
	e.drawToolGroup(&body, "MACHINES", of(firstMachine, firstMachine+tool(len(machines))-1))
	shown := e.brush
	e.drawBrushes(&body, "BRICKS", brickBrushes, 9, 21, &shown)
	e.CutTop(&body, 4)
	colours := e.CutTop(&body, 36)
	for i, swatch := range swatches {
		r := layout.Cell(colours, len(swatches)/2, 2, i)
		e.spot(r, "The colour of new bricks, and of those you paint.", func() {
			if e.colour, e.paintsColour = swatch, true; !e.tool.places() {
				e.stopBench()
				e.setTool(paintBodyTool)
			}
		})
		if e.drawSwatch(r.Inset(2*e.u), hexOf(swatch)); swatch == e.colour {
			e.c.Stroke(r, 4*e.u, 1.5*e.Hairline(), e.c.Palette.Text)
		}
	}
	e.CutTop(&body, 6)
	e.drawDescription(e.Pad(body, 0, 1), shown)
}

func (e *Editor) drawToolGroup(body *canvas.Rect, heading string, commands []*command) {
	e.caption(body, heading)
	for row := range slices.Chunk(commands, 3) {
		for i, r := range e.split(e.Pad(e.CutTop(body, 27), 0, 1.5), 3)[:len(row)] {
			c, label := row[i], row[i].name
			switch c {
			case snapCommand:
				label = [len(snapSteps)]string{"Snap ¼", "Snap ½", "Snap 1", "No snap"}[e.snap]
			case mirrorAcross, mirrorDown:
				label = "Mirror"
			case flipAcross, flipDown:
				label = "Flip"
			}
			ink := e.plate(r, e.isOn(c), c.tip(), e.runner(c, true))
			e.drawIcon(e.CutLeft(&r, 23).Centre().Add(canvas.Pt(e.u, 0)), icons[c], 0.75*e.u, ink)
			e.Write(r, label, e.bold(11, ink))
		}
	}
}

// isOn reports whether a command is the tool in hand, or a mirror that is on.
func (e *Editor) isOn(c *command) bool {
	return c == e.tool.command() || c == mirrorAcross && e.mirror&edit.LeftRight != 0 || c == mirrorDown && e.mirror&edit.TopBottom != 0
}
