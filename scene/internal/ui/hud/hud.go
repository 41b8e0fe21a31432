// Package hud draws the scoreboard beside the table, and the few words that appear over it.
package hud

import (
	"carom/ecs/frame"
	"carom/scene/internal/ui/canvas"
)

// HUD remembers what it needs to animate changes.
type HUD struct {
	// score runs up to the real one.
	score     float64
	inventory inventory
	boss      bossBar
	// When these last changed, on the table's clock.
	livesChanged, multiplierChanged, gravityChanged float64
	breakRaised, breakEnded                         float64
	// lastBreak is the count of the break that ended last.
	lastBreak int
}

// Showing returns a HUD that shows a frame with nothing to animate.
func Showing(f *frame.Frame) HUD { return HUD{score: float64(f.Score), inventory: inventoryOf(f)} }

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
			h.inventory = inventoryOf(f)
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

// Draw draws the scoreboard, a boss's health bar and the notices, at a time in seconds.
func (h *HUD) Draw(c *canvas.Canvas, layout Layout, f *frame.Frame, prompts Prompts, now float64) {
	p := pen{Canvas: c, hud: h, frame: f, u: layout.unit, now: now}
	switch {
	case c.Compact():
		c.Panel(layout.Board)
		p.compact(layout) // which draws beside the board too
	case layout.Strip:
		c.Scoreboard(layout.Board, p.u, func() { p.strip(layout.Board) })
	default:
		c.Scoreboard(layout.Board, p.u, func() { p.board(layout.Board) })
	}
	h.boss.draw(c, layout, f, now)
	notices(c, layout, f, prompts, now)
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
