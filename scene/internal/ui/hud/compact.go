package hud

import (
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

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
