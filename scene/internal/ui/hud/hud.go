// Package hud draws the scoreboard beside the table, and the few words that appear over it.
package hud

import (
	"math"

	"carom/ecs/frame"
	"carom/scene/internal/ui/canvas"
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

// HUD remembers what it needs to animate changes.
type HUD struct {
	// score runs up to the real one.
	score float64
	stock stock
	boss  bossBar
	// When these last changed, on the table's clock.
	livesChanged, multiplierChanged, gravityChanged float64
	breakRaised, breakEnded                         float64
	// lastBreak is the count of the break that ended last.
	lastBreak int
}

// Showing returns a HUD that shows a frame with nothing to animate.
func Showing(f *frame.Frame) HUD { return HUD{score: float64(f.Score), stock: stockOf(f)} }

// Observe takes in a tick's frame, at a time in seconds.
func (h *HUD) Observe(f *frame.Frame, now float64) {
	const catchUp = 0.12 // of the difference, in each tick
	h.score = min(float64(f.Score), h.score+catchUp*(float64(f.Score)-h.score)+1)
	if f.Phase != frame.Playing {
		h.Settle(f)
	}
	h.boss.observe(f, now)
	for _, event := range f.Events {
		switch event.Kind {
		case frame.LevelStarted:
			h.stock = stockOf(f)
		case frame.LifeGained, frame.LifeLost:
			h.livesChanged = now
		case frame.MultiplierChanged:
			h.multiplierChanged = now
		case frame.BreakRaised:
			h.breakRaised = now
		case frame.BreakEnded:
			h.breakEnded, h.lastBreak = now, event.Count
		case frame.GravityChanged:
			if !f.Wandering {
				h.gravityChanged = now
			}
		default:
		}
	}
}

// Settle ends the run of the score, for a picture that will stand still.
func (h *HUD) Settle(f *frame.Frame) { h.score = float64(f.Score) }

// Draw draws the scoreboard.
func (h *HUD) Draw(c *canvas.Canvas, layout Layout, f *frame.Frame, now float64) {
	p := pen{Canvas: c, hud: h, frame: f, u: layout.unit, now: now}
	switch {
	case c.Compact():
		c.Panel(layout.Board)
		p.compact(layout) // which draws beside the board too
	case layout.Strip:
		c.Scoreboard(layout.Board, func() { p.strip(layout.Board) })
	default:
		c.Scoreboard(layout.Board, func() { p.board(layout.Board) })
	}
}

// pen draws the parts of the scoreboard.
type pen struct {
	*canvas.Canvas
	hud    *HUD
	frame  *frame.Frame
	u, now float64
}

func (p *pen) captionStyle(align canvas.Align) canvas.Style {
	style := canvas.Style{Size: 11 * p.u, Font: canvas.Bold, Colour: p.Palette.Muted, Align: align}
	if !p.Compact() {
		style.Spacing = 0.14
	}
	return style
}

func (p *pen) caption(x, y float64, words string, align canvas.Align) float64 {
	return p.Text(canvas.Pt(x, y), words, p.captionStyle(align))
}

// highlight lights a part for a moment after the time when it changed.
func (p *pen) highlight(r canvas.Rect, changed float64) {
	const seconds = 0.9
	if left := 1 - (p.now-changed)/seconds; changed > 0 && left > 0 {
		p.Blur(r, 8*p.u, 10*p.u, p.Palette.Accent.Light().Alpha(0.4*min(left, 1)))
	}
}
