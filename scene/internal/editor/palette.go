package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"carom/levels"
	"carom/levels/edit"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/glyph"
)

const paletteColumns = 6

// The palette: every brick, family by family, and then what is not a brick.
var (
	brickBrushes = func() (brushes []edit.Brush) {
		kinds := levels.Kinds()
		slices.SortStableFunc(kinds, func(a, b levels.Kind) int { return cmp.Compare(a.Family, b.Family) })
		for _, kind := range kinds {
			brushes = append(brushes, edit.Brush{Brick: kind.Brick})
		}
		return brushes
	}()
	otherBrushes = func() (brushes []edit.Brush) {
		for _, pickup := range levels.Pickups() {
			brushes = append(brushes, edit.Brush{Reward: pickup})
		}
		return append(brushes, edit.Brush{Burns: true}, edit.Brush{Brick: levels.BallMarker}, edit.Brush{Brick: levels.PaddleMarker})
	}()
	allBrushes = slices.Concat(brickBrushes, otherBrushes)
)

// takeBrush also changes from a tool that would not use it.
func (e *Editor) takeBrush(brush edit.Brush) {
	e.commitPending()
	e.stopBench()
	switch e.brush, e.paintsColour = brush, false; {
	case e.tool.offGrid() && slices.Contains(brickBrushes, brush):
		if !e.tool.places() {
			e.setTool(paintBodyTool)
		}
	case e.tool == eraseTool || !e.tool.paints():
		e.setTool(paintTool)
	}
}

func (e *Editor) stepBrush(step int) {
	brushes := allBrushes
	if e.tool.offGrid() {
		brushes = brickBrushes
	}
	e.takeBrush(brushes[(slices.Index(brushes, e.brush)+step+len(brushes))%len(brushes)])
}

// description is what the editor says of a brush.
type description struct{ name, detail, help string }

func describe(b edit.Brush) description {
	const holder = "in a plain or multi-hit brick"
	kind := b.Brick.Kind()
	switch {
	case b.Brick == levels.BallMarker:
		return description{"Ball", "marker 1", "Where the ball waits to be served."}
	case b.Brick == levels.PaddleMarker:
		return description{"Paddle", "marker 2", "Where the paddle starts."}
	case b.Decorates() && b.Reward != levels.NoPickup:
		return description{b.Reward.String(), holder, b.Reward.Help()}
	case b.Decorates():
		return description{"Burnable", holder, "When it goes, fire takes the plain and multi-hit bricks round it."}
	case kind.Brick != b.Brick:
		return description{fmt.Sprint("Value ", b.Brick), "not a known brick", "Plays as " + strings.ToLower(cmp.Or(kind.Name, "empty")) + "."}
	}
	d := description{kind.Name, fmt.Sprint("brick ", b.Brick), kind.Help}
	if kind.MaxPoints > 0 {
		d.detail += fmt.Sprintf("  ·  %d to %d points", kind.Points, kind.MaxPoints)
	} else if kind.Points > 0 {
		d.detail += fmt.Sprintf("  ·  %d points", kind.Points)
	}
	if b.Reward != levels.NoPickup {
		d.name += " + " + b.Reward.String()
	}
	if b.Burns {
		d.name += " + fire"
	}
	return d
}

// drawPalette draws the tools for the grid, or those for bodies.
func (e *Editor) drawPalette(body canvas.Rect) {
	modes := e.split(e.Pad(e.CutTop(&body, 32), 0, 2), 2)
	e.smallButton(modes[0], "Grid", !e.tool.offGrid(), "Paint bricks in the cells (B).", e.runner(paintTool.command(), true))
	e.smallButton(modes[1], "Bodies", e.tool.offGrid(), "Build with shapes, motors and joints, off the grid (Q).", e.runner(moveTool.command(), true))
	shown := e.brush
	if e.tool.offGrid() {
		e.drawToolGroup(&body, "TOOLS", toolsAnd(moveTool, pathTool, mirrorAcross, mirrorDown, snapCommand, flipAcross, flipDown))
		e.drawToolGroup(&body, "SHAPES", toolsAnd(boxTool, pocketTool))
		e.drawToolGroup(&body, "JOINTS", toolsAnd(hingeTool, slideTool))
		e.drawToolGroup(&body, "MACHINES", toolCommands[firstMachine:])
		e.drawBrushes(&body, "BRICKS", brickBrushes, 9, 21, &shown)
		e.CutTop(&body, 4)
		e.drawColours(e.CutTop(&body, 36))
		e.CutTop(&body, 6)
		e.drawDescription(e.Pad(body, 0, 1), shown)
		return
	}
	e.caption(&body, "TOOLS")
	tools := e.CutTop(&body, 68)
	for i, c := range toolsAnd(paintTool, selectTool, mirrorAcross, mirrorDown, flipAcross, flipDown) {
		e.iconButton(e.Pad(layout.Cell(tools, paletteColumns, 2, i), 1.5, 1.5), c, e.isOn(c))
	}
	e.drawBrushes(&body, "BRICKS", brickBrushes, paletteColumns, 30, &shown)
	e.drawBrushes(&body, "REWARDS, FIRE, MARKERS", otherBrushes, paletteColumns+2, 30, &shown)
	e.CutTop(&body, 8)
	e.drawDescription(e.CutTop(&body, 120), shown)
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

func (e *Editor) drawColours(colours canvas.Rect) {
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
}

// drawBrushes draws a part of the palette. If the pointer is on a brush, that is the one to be shown.
func (e *Editor) drawBrushes(body *canvas.Rect, heading string, brushes []edit.Brush, columns int, height float64, shown *edit.Brush) {
	e.caption(body, heading)
	rows := (len(brushes) + columns - 1) / columns
	grid := e.CutTop(body, float64(rows)*height)
	for i, brush := range brushes {
		r := layout.Cell(grid, columns, rows, i)
		over := e.spot(r, describe(brush).name+".  "+describe(brush).help, func() { e.takeBrush(brush) })
		if over {
			*shown = brush
			e.c.Fill(r, 5*e.u, e.c.Palette.Rule)
		}
		if brush == e.brush || brush == (edit.Brush{Brick: e.brush.Brick}) {
			e.c.Stroke(r.Inset(-e.u), 6*e.u, 2*e.Hairline(), e.c.Palette.Text)
		}
		e.drawBrush(r.Inset(height/15*e.u), brush, 1)
	}
}

func (e *Editor) drawBrush(r canvas.Rect, b edit.Brush, opacity float64) {
	switch {
	case !b.Decorates():
		e.c.Brick(r, b.Brick, opacity)
	case b.Reward != levels.NoPickup:
		e.c.Pickup(r, b.Reward)
	default:
		e.c.Glyph(r.Centre(), r.H, 0, glyph.Flame, e.c.Palette.Warning)
	}
}

func (e *Editor) drawDescription(r canvas.Rect, brush edit.Brush) {
	p, d := &e.c.Palette, describe(brush)
	e.c.Fill(r, 8*e.u, p.Sunken)
	r = e.Pad(r, 10, 9)
	head := e.CutTop(&r, 40)
	e.drawBrush(e.CutLeft(&head, 50), brush, 1)
	e.CutLeft(&head, 8)
	e.Write(e.CutTop(&head, 22), d.name, e.bold(15, p.Text))
	e.Write(head, d.detail, e.text(11, p.Muted))
	e.CutTop(&r, 5)
	e.WriteLines(r, d.help, e.text(13, p.Text))
}
