package hud

import (
	"math"

	"carom/ecs/frame"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
	"carom/scene/internal/world/camera"
)

// Sizes in units of layout.
const (
	boardWidth  = 248
	stripHeight = 84
	margin      = 10
	gap         = 18
)

// Layout is where the table and the scoreboard go.
type Layout struct {
	Table, Board canvas.Rect
	// Advice is where the hint and the prompt go on a compact canvas. Elsewhere it is empty, and they stand on the table.
	Advice canvas.Rect
	// legend is the room for the legend on an upright screen.
	legend canvas.Rect
	// Strip is set if the scoreboard lies along the top, as it does where a window is too narrow to have it at the side.
	Strip bool
	// unit is the scoreboard's own unit of layout.
	unit float64
}

// Arrange shares an area between the table and the scoreboard, in whichever way leaves the table larger.
func Arrange(c *canvas.Canvas, area canvas.Rect) Layout {
	const aspect = camera.TableAspect
	if c.Compact() {
		return arrangeCompact(c, area, aspect)
	}
	area = area.Inset(margin * c.Unit())
	u := c.TextUnit()
	width, space := math.Round(boardWidth*u), gap*c.Unit()
	beside := canvas.Rect{X: area.X, Y: area.Y, W: area.W - width - space, H: area.H}.Fit(aspect)

	stripUnit := min(1.1*u, area.W/stripWidth)
	height := math.Round(stripHeight * stripUnit)
	below := canvas.Rect{X: area.X, Y: area.Y + height + space/2, W: area.W, H: area.H - height - space/2}.Fit(aspect)

	if below.W > beside.W {
		wide := math.Round(max(below.W, stripWidth*stripUnit))
		strip := canvas.Rect{X: math.Round(area.Centre().X - wide/2), Y: math.Round(below.Y - height - space/2), W: wide, H: height}
		return Layout{Table: below, Board: strip, Strip: true, unit: stripUnit}
	}
	// The table moves to the middle of the window as far as the scoreboard lets it.
	beside.X = min(area.Centre().X-beside.W/2, area.Right()-width-space-beside.W)
	spare := beside.X - area.X
	if spare < width {
		beside.X -= spare / 2
	}
	tall := math.Round(min(area.H, max(beside.H, 600*u)))
	board := canvas.Rect{X: math.Round(beside.Right() + space), Y: math.Round(area.Centre().Y - tall/2), W: width, H: tall}
	return Layout{Table: beside, Board: board, unit: u}
}

// Sizes on a compact canvas, in units.
const (
	compactMargin = 6
	// buttonRoom is what the page's buttons for fingers take, at the bottom of an upright screen or the left of a sideways one.
	buttonRoom = 66
	// The scoreboard's blocks, and the room round them.
	nameHeight, scoreHeight, livesHeight, gaugesHeight, padding = 44, 38, 38, 62, 12
	breakHeight                                                 = 24
	// adviceHeight holds a hint of two lines and the prompt, on an upright screen.
	adviceHeight = 80
)

// arrangeCompact stacks the scoreboard, the table and the advice on an upright screen, which leaves the bottom
// to the thumb. On a sideways one the table takes the whole height, and the rest shares a column.
func arrangeCompact(c *canvas.Canvas, area canvas.Rect, aspect float64) Layout {
	l, u := layout.On(c), c.Unit()
	area = l.Pad(area, compactMargin, compactMargin)
	placed := Layout{unit: u}
	if c.Upright() {
		if c.Touch() {
			l.CutBottom(&area, buttonRoom)
		}
		placed.Board = l.CutTop(&area, 2*padding+nameHeight+gaugesHeight+4)
		l.CutTop(&area, compactMargin)
		placed.Table = l.CutTop(&area, min(area.W/aspect, area.H-(adviceHeight+compactMargin)*u)/u).Fit(aspect)
		l.CutTop(&area, compactMargin)
		placed.Advice = l.CutTop(&area, adviceHeight)
		l.CutTop(&area, compactMargin)
		placed.legend = area
		return placed
	}
	if c.Touch() {
		l.CutLeft(&area, buttonRoom)
	}
	placed.Board = l.CutRight(&area, min(max((area.W-area.H*aspect)/u-compactMargin, 200), boardWidth))
	l.CutRight(&area, compactMargin)
	placed.Table, placed.Advice = area.Fit(aspect), l.Pad(placed.Board, padding-4, padding-4)
	l.CutTop(&placed.Advice, nameHeight+scoreHeight+breakHeight+livesHeight+18)
	if placed.Advice.H > (gaugesHeight+120)*u { // or else the advice covers the gauges while it shows
		l.CutTop(&placed.Advice, gaugesHeight+4)
	}
	return placed
}

// Free returns the part of the table that lies under the cheat badge and a boss's health bar.
func Free(c *canvas.Canvas, table canvas.Rect, f *frame.Frame) canvas.Rect {
	if table = underBadge(c, table, f); f.HasBoss() {
		bar := (bossBarHeight + 4) * c.TextUnit()
		table.Y, table.H = table.Y+bar, table.H-bar
	}
	return table
}

func underBadge(c *canvas.Canvas, table canvas.Rect, f *frame.Frame) canvas.Rect {
	if f.Cheat {
		badge := 0.015*table.H + 16*c.TextUnit()
		table.Y, table.H = table.Y+badge, table.H-badge
	}
	return table
}
