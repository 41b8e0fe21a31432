package hud

import (
	"math"

	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
)

// endedSeconds is how long the count of a break stays on the board after it has ended.
const endedSeconds = 1.6

// breakMeter draws the break on one line: its count and, where breaks pay, its progress and its worth.
// Elsewhere the level's best takes their place.
func (p *pen) breakMeter(r canvas.Rect) {
	f, middle := p.frame, r.Centre().Y
	count, ink := f.Break, p.Palette.Text
	if ended := p.hud.breakEnded; count == 0 && ended > 0 && p.now-ended < endedSeconds && p.hud.lastBreak >= art.NotableBreak {
		count, ink = p.hud.lastBreak, p.Palette.Danger
	} else if count == 0 {
		ink = p.Palette.Muted
	}
	style := canvas.Style{Size: math.Round(0.85 * r.H), Font: canvas.Bold, Colour: ink}
	left := r.X + p.caption(r.X, middle, "BREAK", canvas.Left) + 7*p.u
	width := p.Number(canvas.Pt(left, middle), "", count, "", style)
	if count != f.Break { // struck out, since colour alone says nothing
		p.Line(canvas.Pt(left-2*p.u, middle), canvas.Pt(left+width+2*p.u, middle), 1.5*p.u, ink)
	}
	if !f.BreakPays {
		p.Number(canvas.Pt(r.Right(), middle), "BEST ", f.Tally.BestBreak, "", p.captionStyle(canvas.Right))
		return
	}

	worth := canvas.Rect{X: r.Right() - 1.75*r.H, Y: r.Y, W: 1.75 * r.H, H: r.H}
	left += max(width, 1.2*style.Size) + 7*p.u
	p.bar(canvas.Rect{X: left, Y: middle - 0.14*r.H, W: worth.X - 7*p.u - left, H: 0.28 * r.H}, f.NextWorth, p.Palette.Accent)
	fill := p.Palette.Sunken
	if style.Size, style.Align, style.Colour = math.Round(0.7*r.H), canvas.Centre, p.Palette.Muted; f.BreakWorth > 1 {
		fill, style.Colour = p.Palette.Accent, p.Palette.OnAccent
	}
	p.highlight(worth, p.hud.breakRaised)
	p.Fill(worth, r.H/2, fill)
	p.Number(worth.Centre(), "×", max(f.BreakWorth, 1), "", style)
}
