package hud

import (
	"math"

	"carom/scene/internal/ui/canvas"
)

// board lays the scoreboard out as a column.
func (p *pen) board(panel canvas.Rect) {
	u := p.u
	r := panel.Inset(math.Round(20 * u))
	middle, y := r.Centre().X, r.Y+8*u

	p.levelNumber(canvas.Pt(middle, y), canvas.Centre)
	title := canvas.Style{Size: 23 * u, Font: canvas.Bold, Colour: p.Palette.Text, Align: canvas.Centre, MaxWidth: r.W}
	if p.Measure(p.frame.Level.Title, title) > r.W {
		title.Size = 17 * u
	}
	p.Text(canvas.Pt(middle, y+26*u), p.frame.Level.Title, title)
	y += 50 * u
	if author := p.frame.Level.Author; author != "" {
		p.Text(canvas.Pt(middle, y), author, canvas.Style{Size: 12 * u, Colour: p.Palette.Muted, Align: canvas.Centre, MaxWidth: r.W})
		y += 18 * u
	}
	p.rule(r, y)

	p.caption(r.X, y+21*u, "SCORE", canvas.Left)
	p.parClock(canvas.Pt(r.Right(), y+21*u), canvas.Right)
	p.score(canvas.Rect{X: r.X, Y: y + 33*u, W: r.W, H: 44 * u})
	p.breakMeter(canvas.Rect{X: r.X, Y: y + 86*u, W: r.W, H: 24 * u})
	y += 34 * u
	p.caption(r.X, y+97*u, "LIVES", canvas.Left)
	p.lives(canvas.Rect{X: r.X + 0.36*r.W, Y: y + 85*u, W: 0.64 * r.W, H: 24 * u})
	p.caption(r.X, y+123*u, "NEXT LIFE", canvas.Left)
	p.nextLife(canvas.Rect{X: r.X + 0.42*r.W, Y: y + 118*u, W: 0.58 * r.W, H: 10 * u})
	y += 144 * u
	p.rule(r, y)

	p.gauges(canvas.Rect{X: r.X - 6*u, Y: y + 14*u, W: r.W + 12*u, H: 66 * u})
	y += 94 * u
	p.rule(r, y)

	y += 13 * u
	const rowHeight = 36
	rows, columns := len(p.frame.Effects), 1
	for float64(rows)*rowHeight*u > r.Bottom()-y && rows > 1 {
		columns++
		rows = (len(p.frame.Effects) + columns - 1) / columns
	}
	for i, effect := range p.frame.Effects {
		width := (r.W + 8*u) / float64(columns)
		cell := canvas.Rect{X: r.X + float64(i%columns)*width, Y: y + float64(i/columns)*rowHeight*u, W: width - 8*u}
		cell.H = min(30*u, 0.6*cell.W)
		p.effect(cell, effect)
	}
	y += float64(max(1, rows)) * rowHeight * u // the legend gives way only to a second row
	p.legend(canvas.Rect{X: r.X, Y: y, W: r.W, H: r.Bottom() - y})
}

// rule draws a brass line across the board, with a diamond in its middle.
func (p *pen) rule(r canvas.Rect, y float64) {
	y, thickness := math.Round(y), max(1, math.Round(p.u))
	p.Fill(canvas.Rect{X: r.X, Y: y, W: r.W, H: thickness}, 0, p.Palette.Rule)
	p.Tile(canvas.Pt(r.Centre().X, y+thickness/2), canvas.Pt(6*p.u, 6*p.u), 0, math.Pi/4, p.Palette.Accent)
}

// stripWidth is the least that the strip needs, in units of layout.
const stripWidth = 800

// strip lays the scoreboard out as a row.
func (p *pen) strip(panel canvas.Rect) {
	u := p.u
	r := panel.Inset(math.Round(12 * u))
	gauges := canvas.Rect{X: r.Right() - 210*u, Y: r.Y - 2*u, W: 210 * u, H: r.H + 4*u}
	lives := canvas.Rect{X: gauges.X - 132*u, Y: r.Y + 17*u, W: 120 * u, H: 22 * u}
	score := canvas.Rect{X: lives.X - 186*u, Y: r.Y + 17*u, W: 168 * u, H: 38 * u}
	left, width := r.X+6*u, score.X-r.X-20*u

	titleY := r.Y + 36*u
	if effects := p.frame.Effects; len(effects) > 0 {
		titleY = r.Y + 24*u
		step := min(110*u, width/float64(len(effects)))
		for i, effect := range effects {
			p.effect(canvas.Rect{X: left + float64(i)*step, Y: r.Y + 37*u, W: step - 6*u, H: 24 * u}, effect)
		}
	}
	p.levelNumber(canvas.Pt(left, r.Y+6*u), canvas.Left)
	p.Text(canvas.Pt(left, titleY), p.frame.Level.Title, canvas.Style{Size: 19 * u, Font: canvas.Bold, Colour: p.Palette.Text, MaxWidth: width})

	p.breakMeter(canvas.Rect{X: score.X, Y: r.Y - 2*u, W: score.W, H: 16 * u})
	p.score(score)
	p.caption(lives.X, r.Y+6*u, "LIVES", canvas.Left)
	p.parClock(canvas.Pt(lives.Right(), r.Y+6*u), canvas.Right)
	p.lives(lives)
	p.nextLife(canvas.Rect{X: lives.X, Y: lives.Bottom() + 7*u, W: lives.W, H: 9 * u})
	p.gauges(gauges)
}
