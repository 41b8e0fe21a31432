package hud

import (
	"math"

	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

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

// compact lays the scoreboard out on a phone: in two columns if it is upright, and in one if not.
func (p *pen) compact(placed Layout) {
	l, u := layout.On(p.Canvas), p.u
	first := l.Pad(placed.Board, padding+2, padding)
	second, effects := &first, placed.Advice
	if p.Upright() {
		second = new(l.CutRight(&first, 0.44*first.W/u))
		l.CutRight(&first, 8)
	}

	name := l.CutTop(&first, nameHeight)
	if top := canvas.Pt(name.Centre().X, name.Y+9*u); p.frame.Tally.Ticks > 0 { // there is no room for both
		p.parClock(top, canvas.Centre)
	} else {
		p.levelNumber(top, canvas.Centre)
	}
	l.CutTop(&name, 17)
	l.Write(name, p.frame.Level.Title, canvas.Style{Size: 17 * u, Font: canvas.Bold, Colour: p.Palette.Text, Align: canvas.Centre})
	p.score(l.CutTop(second, scoreHeight))
	l.CutTop(second, 5)
	p.breakMeter(l.Pad(l.CutTop(second, breakHeight), 0, 3))
	l.CutTop(second, 3)
	p.lives(l.Pad(l.CutTop(second, livesHeight-14), 0, 1))
	p.nextLife(l.Pad(l.CutTop(second, 14), 0, 2))
	l.CutTop(&first, 4)
	p.gauges(l.Pad(l.CutTop(&first, gaugesHeight), -6, 0))

	if !p.Upright() {
		effects = l.Pad(first, 0, 3)
	}
	p.effectGrid(effects)
	var one [1]entry
	if room := l.Pad(placed.legend, padding+2, padding); room.H > 60*u && len(p.entries(one[:0])) > 0 {
		p.Panel(placed.legend)
		p.legend(room)
	}
}

// effectGrid draws the running effects in as few columns as hold them.
func (p *pen) effectGrid(r canvas.Rect) {
	const height, step = 26, 29
	rows := max(1, int(r.H/(step*p.u)))
	columns := max((len(p.frame.Effects)+rows-1)/rows, int(r.W/(170*p.u)), 1)
	width := r.W / float64(columns)
	for i, effect := range p.frame.Effects {
		cell := canvas.Rect{X: r.X + float64(i%columns)*width, Y: r.Y + float64(i/columns)*step*p.u, W: width - 4*p.u}
		cell.H = min(height*p.u, 0.6*cell.W)
		p.effect(cell, effect)
	}
}

// compactAdvice draws the hint and the prompt in a room of their own, since on a small table they would hide the paddle.
func compactAdvice(c *canvas.Canvas, room canvas.Rect, hint, prompt string, promptColour canvas.Colour) {
	l, u := layout.On(c), c.Unit()
	hintStyle := c.Legible(canvas.Style{Size: 13 * c.TextUnit(), Colour: c.Palette.Text, Align: canvas.Centre})
	words := l.Pad(room, 6, 0)
	words.H = min(c.ParagraphHeight(words.W, hint, hintStyle), room.H-30*u)
	plate := canvas.Rect{X: room.X, Y: room.Y, W: room.W, H: math.Round(words.H + 32*u)}
	if !c.Upright() {
		plate = room
	}
	c.Fill(plate, 8*u, c.Palette.Panel)
	c.Stroke(plate, 8*u, max(1, u), c.Palette.Accent.Alpha(0.55))
	words.Y, words.H = plate.Centre().Y-words.H/2-12*u, words.H+1
	l.WriteLines(words, hint, hintStyle)
	words.Y, words.H = words.Bottom(), 24*u
	l.Write(words, prompt, canvas.Style{Size: 14 * c.TextUnit(), Font: canvas.Bold, Colour: promptColour, Align: canvas.Centre})
}
