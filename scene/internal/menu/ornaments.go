package menu

import (
	"math"

	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// diamond draws one of a size in units.
func (m *Menu) diamond(at canvas.Point, size float64, tint canvas.Colour) {
	m.c.Tile(at, canvas.Pt(size, size).Scale(m.u), 0, math.Pi/4, tint)
}

// divider draws a brass line across the middle of r, broken by three diamonds.
func (m *Menu) divider(r canvas.Rect) {
	centre, gap, brass := r.Centre(), 34*m.u, m.c.Palette.Accent
	centre.Y = math.Round(centre.Y) + m.Hairline()/2
	for _, side := range [...]float64{-1, 1} {
		m.c.Streak(centre.Add(canvas.Pt(side*gap, 0)), centre.Add(canvas.Pt(side*r.W/2, 0)), m.Hairline(), 0, brass.Alpha(0.8), brass.Alpha(0.08))
		m.diamond(centre.Add(canvas.Pt(side*gap/2, 0)), 4, brass.Alpha(0.7))
	}
	m.diamond(centre, 7, brass)
}

// chevron draws an arrowhead that points left (-1) or right (1).
func (m *Menu) chevron(at canvas.Point, side float64, tint canvas.Colour) {
	tip := at.Add(canvas.Pt(3*side*m.u, 0))
	m.c.Line(tip, at.Add(canvas.Pt(-3*side, -6).Scale(m.u)), 2.4*m.u, tint)
	m.c.Line(tip, at.Add(canvas.Pt(-3*side, 6).Scale(m.u)), 2.4*m.u, tint)
}

var redBall, yellowBall = colour.Hex(0xe8392c), colour.Hex(0xffc93c)

// ball draws a ball with its shadow.
func (m *Menu) ball(at canvas.Point, radius float64, filter canvas.Colour) {
	away := canvas.Pt(-float64(model.ToLamp.X), float64(model.ToLamp.Y)) // the canvas has y down
	m.c.Blur(canvas.Around(at.Add(away.Scale(0.45*radius)), 2*radius, 2*radius), radius, 0.5*radius, colour.Black.Alpha(0.55))
	m.c.Ball(at, radius, 0.6, filter)
}

// dots draws a ball's path. The step between dots and their radius are in units.
func (m *Menu) dots(from, to canvas.Point, step, radius float64, tint canvas.Colour) {
	count := math.Round(from.Dist(to) / (step * m.u))
	for i := range int(count) {
		m.c.Circle(from.Lerp(to, float64(i)/count), radius*m.u, tint)
	}
}

// logo draws the name with the red ball for its O, and over it the shot that the name means: off one ball, on to another.
func (m *Menu) logo(r canvas.Rect) {
	scale := min(1, r.H/(136*m.u))
	u := scale * m.u
	style := canvas.Style{Size: math.Round(66 * u), Font: canvas.Bold, Colour: m.c.Palette.Text, Spacing: 0.07}
	radius, gap := 0.39*style.Size, 0.08*style.Size
	before, after := m.c.Measure("CAR", style), m.c.Measure("M", style)
	pen := canvas.Pt(r.Centre().X-(before+after)/2-radius-gap, r.Bottom()-36*u)
	red := pen.Add(canvas.Pt(before+gap+radius, 0))

	small := 10 * u
	white, yellow := canvas.Pt(pen.X+small, r.Y+24*u), canvas.Pt(red.X+radius+gap+after-small, r.Y+30*u)
	contact := red.Add(canvas.Pt(0, -radius-5*u))
	m.dots(white, contact, 11*scale, 1.7*scale, m.c.Palette.Accent)
	m.dots(contact, yellow, 11*scale, 1.7*scale, m.c.Palette.Accent)
	m.ball(white, small, colour.White)
	m.ball(yellow, small, yellowBall)
	m.ball(red, radius, redBall)
	m.c.Text(pen, "CAR", style)
	m.c.Text(red.Add(canvas.Pt(radius+gap, 0)), "M", style)
}

// sideBalls sets balls on either side of words of some width in r, smaller as they go out, as many as fit.
func (m *Menu) sideBalls(r canvas.Rect, width float64) {
	centre := r.Centre()
	for i, filter := range [...]canvas.Colour{redBall, yellowBall, colour.White} {
		out, radius := canvas.Pt(width/2+(32+32*float64(i))*m.u, 0), (15-3*float64(i))*m.u
		if out.X+radius > r.W/2 {
			return
		}
		m.ball(centre.Add(out), radius, filter)
		m.ball(centre.Sub(out), radius, filter)
	}
}

// confetti rains tumbling scraps in the colours of the balls and the brass.
func (m *Menu) confetti() {
	const scraps = 90
	window, inks := m.c.Bounds(), [...]canvas.Colour{redBall, yellowBall, colour.White, m.c.Palette.Accent}
	for n := range scraps {
		// Multiples of two irrational numbers scatter evenly, with no dice.
		across, pace := math.Mod(float64(n)*math.Phi, 1), math.Mod(float64(n)*math.Sqrt2, 1)
		fallen := m.visit.age*(0.13+0.12*pace) - float64(n)/scraps
		if fallen < 0 {
			continue
		}
		turn := m.visit.age*(2+3*pace) + float64(n)
		at := canvas.Pt(window.W*across+18*m.u*math.Sin(turn/2), window.H*(math.Mod(fallen, 1.1)-0.05))
		m.c.Tile(at, canvas.Pt(11, 1.5+5*math.Abs(math.Sin(turn))).Scale(m.u), 0, turn/3, inks[n%len(inks)].Alpha(0.85))
	}
}
