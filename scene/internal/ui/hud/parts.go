package hud

import (
	"math"
	"strconv"
	"strings"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
)

func (p *pen) levelNumber(at canvas.Point, align canvas.Align) {
	var room [32]byte
	level := &p.frame.Level
	words := strconv.AppendInt(append(room[:0], "LEVEL "...), int64(level.Number), 10)
	counted := level.Number == level.Index+1           // in a pack with gaps, "level 40 of 20" would be nonsense
	if strings.EqualFold(level.Title, string(words)) { // a level with no name already says its number
		words, counted = strconv.AppendInt(append(room[:0], "TABLE "...), int64(level.Index+1), 10), true
	}
	if counted && level.Count > 1 {
		words = strconv.AppendInt(append(words, " OF "...), int64(level.Count), 10)
	}
	style := p.captionStyle(align)
	style.Colour = p.Palette.Accent
	p.Text(at, string(words), style)
}

// score draws a row of number drums.
func (p *pen) score(r canvas.Rect) {
	const digits = "0123456789"
	value, drums := int(p.hud.score), 6
	for limit := 1_000_000; value >= limit && drums < 18; limit *= 10 {
		drums++
	}
	step := (r.W + 3*p.u) / float64(drums)
	style := canvas.Style{Size: min(0.72*r.H, 1.3*step), Font: canvas.Bold, Colour: p.Palette.Text, Align: canvas.Centre}
	for place := range drums {
		drum := canvas.Rect{X: r.X + float64(drums-1-place)*step, Y: r.Y, W: step - 3*p.u, H: r.H}
		p.Gradient(drum, 4*p.u, p.Palette.Sunken, p.Palette.Raised)
		if value == 0 && place > 0 {
			style.Colour = p.Palette.Text.Alpha(0.16)
		}
		p.Text(drum.Centre(), digits[value%10:][:1], style)
		value /= 10
	}
}

// lives draws a rack of balls.
func (p *pen) lives(r canvas.Rect) {
	const sockets = 5
	p.highlight(r, p.hud.livesChanged)
	lives, radius := p.frame.Lives, 0.42*r.H
	socket := func(i int) canvas.Point {
		return canvas.Pt(r.X+r.H/2+float64(i)*(r.W-r.H)/(sockets-1), r.Centre().Y)
	}
	shown := sockets
	if lives > sockets {
		style := canvas.Style{Size: 0.8 * r.H, Font: canvas.Bold, Colour: p.Palette.Text}
		p.Number(socket(0).Add(canvas.Pt(0.7*r.H, 0)), "×", lives, "", style)
		lives, shown = 1, 1
	}
	for i := range shown {
		p.Circle(socket(i), r.H/2, p.Palette.Sunken)
		p.Ring(socket(i), r.H/2, max(1, p.u), p.Palette.Rule)
	}
	for i := range lives {
		p.Ball(socket(i), radius, 0.7+1.9*float64(i), colour.White)
	}
}

// nextLife draws the progress towards a spare life, as a marker on a bar.
func (p *pen) nextLife(r canvas.Rect) {
	track := canvas.Around(r.Centre(), r.W, 0.5*r.H)
	p.bar(track, p.frame.NextLife, p.Palette.Accent)
	at := canvas.Pt(r.X+r.H/2+(r.W-r.H)*geom.Clamp(p.frame.NextLife, 0, 1), r.Centre().Y)
	p.Tile(at, canvas.Pt(0.85*r.H, 0.85*r.H), p.u, math.Pi/4, p.Palette.Text)
}

func (p *pen) bar(r canvas.Rect, full float64, tint canvas.Colour) {
	p.Fill(r, r.H/2, p.Palette.Sunken.Mix(p.Palette.Rule, 0.55))
	r.W *= geom.Clamp(full, 0, 1)
	p.Fill(r, r.H/2, tint)
}

// gauges draws the multiplier, gravity and the bricks left, as three dials in a row.
func (p *pen) gauges(r canvas.Rect) {
	radius := (r.H - 19*p.u) / 2
	dial := func(i int, caption string, lit bool, changed float64) (canvas.Point, canvas.Style) {
		at := canvas.Pt(r.X+r.W*(float64(i)+0.5)/3, r.Y+radius)
		style := canvas.Style{Size: 0.85 * radius, Font: canvas.Bold, Colour: p.Palette.Text, Align: canvas.Centre}
		rim := p.Palette.Rule
		if lit {
			rim, style.Colour = p.Palette.Accent, p.Palette.Accent
		}
		p.highlight(canvas.Around(at, 2*radius, 2*radius), changed)
		p.Circle(at, radius, p.Palette.Sunken)
		p.Ring(at, radius, 1.6*p.u, rim)
		p.caption(at.X, r.Bottom()-5*p.u, caption, canvas.Centre)
		return at, style
	}
	f := p.frame
	times := max(f.Multiplier, 1)
	for _, effect := range f.Effects {
		if art.EffectBadge(effect.Kind, p.Accessibility()).Risky {
			times *= 2
		}
	}
	at, style := dial(0, "POINTS", times > 1, p.hud.multiplierChanged)
	p.Number(at, "×", times, "", style)

	pull := f.Gravity.Len()
	at, style = dial(1, "GRAVITY", pull > 0 || f.Wandering, p.hud.gravityChanged)
	if pull > 0 {
		p.Glyph(at, radius*(0.85+0.65*math.Sqrt(min(pull/20, 1))), -f.Gravity.Angle(), glyph.Arrow, style.Colour)
	} else {
		p.Circle(at, 0.13*radius, p.Palette.Muted)
	}
	if tag := at.Add(canvas.Pt(0.88*radius, -0.62*radius)); pull > 0 || f.Wandering {
		style.Size, style.Colour = 11*p.u, p.Palette.OnAccent
		p.Circle(tag, 9*p.u, p.Palette.Accent)
		if f.Wandering {
			p.Text(tag, "?", style)
		} else {
			p.Number(tag, "", int(math.Ceil(pull)), "", style)
		}
	}

	at, style = dial(2, "BRICKS", f.Beacon, 0)
	p.Number(at, "", f.BricksLeft, "", style)
}

// effect draws a timed effect's token and the time it has left, with as many words as there is room for.
func (p *pen) effect(r canvas.Rect, effect frame.Effect) {
	badge := art.EffectBadge(effect.Kind, p.Accessibility())
	p.Token(canvas.Pt(r.X+r.H/2, r.Centre().Y), r.H/2, badge)
	left := r.X + 1.25*r.H
	p.bar(canvas.Rect{X: left, Y: r.Y + 0.72*r.H, W: r.Right() - left, H: 0.15 * r.H}, effect.Left/max(effect.Total, effect.Left, 1e-9), badge.Colour)

	style := p.Legible(canvas.Style{Size: 0.47 * r.H, Font: canvas.Bold, Colour: p.Palette.Text})
	y, room := r.Y+0.32*r.H, r.Right()-left
	if room > p.Measure(badge.Label, style) {
		room -= p.Text(canvas.Pt(left, y), badge.Label, style)
	}
	if style.Align, style.Colour = canvas.Right, p.Palette.Muted; room > 2*style.Size && effect.Kind != frame.Blast { // which waits for a hit
		p.Number(canvas.Pt(r.Right(), y), "", int(math.Ceil(effect.Left)), " s", style)
	}
}

// parClock counts down to the level's par, and then up from it.
func (p *pen) parClock(at canvas.Point, align canvas.Align) {
	const soon = 10 // seconds
	if p.frame.Level.Par <= 0 {
		return
	}
	var room [32]byte
	left, style := p.frame.Level.Par-p.frame.Tally.Seconds(), p.captionStyle(align)
	words, seconds := append(room[:0], "PAR "...), int64(math.Ceil(left))
	switch {
	case left <= 0:
		words, seconds = append(words, '+'), -seconds
	case left <= soon:
		style.Colour = p.Palette.Warning
	default:
		style.Colour = p.Palette.Text
	}
	words = append(strconv.AppendInt(words, seconds/60, 10), ':')
	words = strconv.AppendInt(strconv.AppendInt(words, seconds%60/10, 10), seconds%10, 10)
	p.Text(at, string(words), style)
}
