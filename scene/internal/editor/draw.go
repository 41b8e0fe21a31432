package editor

import (
	"slices"

	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

// The layout, in units. A window narrower than bothPanels shows one panel at a time.
const (
	topBar, statusBar     = 46, 28
	panelWidth, sideWidth = 236, 278
	bothPanels            = 1180
)

type panels struct{ top, status, bricks, level canvas.Rect }

func (e *Editor) layOut(c *canvas.Canvas) (l panels) {
	e.Ruler, e.c, e.u, e.area = layout.On(c), c, c.Unit(), c.Bounds()
	l.top, l.status = e.CutTop(&e.area, topBar), e.CutBottom(&e.area, statusBar)
	switch {
	case !e.narrow():
		l.bricks, l.level = e.CutLeft(&e.area, panelWidth), e.CutRight(&e.area, sideWidth)
	case e.showLevel:
		l.level = e.CutLeft(&e.area, sideWidth)
	default:
		l.bricks = e.CutLeft(&e.area, panelWidth)
	}
	e.side = l.level
	return l
}

func (e *Editor) narrow() bool { return e.c.Bounds().W < bothPanels*e.u }

// Draw draws all but the table, which must have been drawn in [Editor.Area] first.
func (e *Editor) Draw(c *canvas.Canvas) {
	l := e.layOut(c)
	e.spots, e.fields, e.tip, e.stale, e.drawing, e.scrolling = e.spots[:0], e.fields[:0], "", false, baseLayer, nil
	e.outdated = false
	e.check()
	e.drawOverlay()
	e.drawGesture()
	for _, panel := range [...]canvas.Rect{l.top, l.bricks, l.level} {
		if !panel.Empty() {
			c.Fill(panel, 0, c.Palette.Panel)
		}
	}
	c.Stroke(e.area.Inset(-e.Hairline()), 0, e.Hairline(), c.Palette.Rule)
	e.drawTopBar(e.Pad(l.top, 10, 7))
	if !l.bricks.Empty() {
		e.drawPalette(e.Pad(l.bricks, 10, 2))
	}
	if !l.level.Empty() {
		e.drawSidePanel(e.Pad(l.level, 12, 2))
	}
	if e.pack != nil {
		e.drawing = packLayer
		e.drawPack()
		e.drawGesture()
	}
	switch e.drawing = e.layer(); e.drawing {
	case questionLayer:
		e.drawQuestion()
	case helpLayer:
		e.drawHelp()
	case popupLayer:
		e.drawPopup()
	case baseLayer, packLayer:
	}
	c.Fill(l.status, 0, c.Palette.Panel)
	e.drawStatus(e.Pad(l.status, 12, 0))
}

func (e *Editor) drawGesture() {
	if g := e.gesture; g != nil && g.draw != nil && e.drawing == e.layer() {
		g.draw()
	}
}

func (e *Editor) drawTopBar(bar canvas.Rect) {
	for _, b := range slices.Backward([]struct {
		command     *command
		width, gap  float64
		enabled, on bool
	}{
		{undo, 62, 4, e.doc.CanUndo(), false},
		{redo, 62, 16, e.doc.CanRedo(), false},
		{benchCommand, 84, 4, e.workshop != nil, e.bench != nil},
		{play, 84, 4, true, false},
		{watch, 96, 16, true, false},
		{save, 62, 4, true, e.doc.Unsaved()},
		{help, 56, 4, true, false},
		{leave, 62, 0, true, false},
	}) {
		e.CutRight(&bar, b.gap)
		label, do := b.command.name, e.runner(b.command, b.enabled)
		if b.command == benchCommand || b.command == play || b.command == watch {
			if b.on {
				label = "Stop"
			}
			if e.narrow() {
				b.width -= 30
			} else {
				label += "  " + b.command.keys[0].String()
			}
		}
		e.button(e.CutRight(&bar, b.width), label, b.on, b.command.tip(), do)
	}
	if e.narrow() {
		e.button(e.CutLeft(&bar, 64), "Tools", !e.showLevel, "", func() { e.commitPending(); e.showLevel = false })
		e.CutLeft(&bar, 4)
		e.button(e.CutLeft(&bar, 64), "Panel", e.showLevel, "", func() { e.showLevel = true })
		e.CutLeft(&bar, 12)
	}
	for _, c := range [...]*command{previous, next, newLevel} {
		e.iconButton(e.CutLeft(&bar, 30), c, false)
		e.CutLeft(&bar, 4)
	}
	e.button(e.CutLeft(&bar, 56), packCommand.name, false, packCommand.tip(), e.runner(packCommand, true))
	bar = e.Pad(bar, 12, 0)
	e.CutLeft(&bar, e.Write(bar, fileName(e.doc.Path()), e.bold(16, e.c.Palette.Text))/e.u+12)
	switch {
	case e.upkeep.changedOnDisk:
		e.Write(bar, "changed on disk", e.bold(13, e.c.Palette.Danger))
	case e.doc.Unsaved() && !e.narrow(): // the Save button says so too
		e.Write(bar, "not saved", e.text(13, e.c.Palette.Warning))
	}
}
