package transport

import (
	"fmt"
	"math"

	"carom/ecs/frame"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/layout"
)

const (
	height        = 68 // units of layout
	uprightHeight = 116
	keys          = "Space: pause    Left, Right: 5 s    Comma, full stop: a tick    Up, Down: speed    Drag: camera    T: take over    F3, F4: inspect"
	padKeys       = "A: pause    Left, right: 5 s    LB, RB: a tick    Up, down: speed    Sticks: camera    X: take over    B: close"
)

// Split divides the window between the game and the bar.
func Split(c *canvas.Canvas) (game, bar canvas.Rect) {
	all, h := c.Bounds(), height*unit(c)
	if c.Upright() {
		h = uprightHeight * unit(c)
	}
	return canvas.Rect{W: all.W, H: all.H - h}, canvas.Rect{Y: all.H - h, W: all.W, H: h}
}

// Draw fills the part of the window that [Split] gives the bar.
func (b *Bar) Draw(c *canvas.Canvas) {
	u := unit(c)
	_, area := Split(c)
	c.Fill(area, 0, c.Palette.Night)
	c.Fill(canvas.Rect{Y: area.Y, W: area.W, H: u}, 0, c.Palette.Rule)

	y := area.Y + 25*u
	b.playButton = canvas.Around(canvas.Pt(36*u, y), 32*u, 32*u)
	b.closeButton = canvas.Around(canvas.Pt(area.W-52*u, y), 64*u, 28*u)
	b.speedButton = canvas.Around(canvas.Pt(b.closeButton.X-38*u, y), 60*u, 28*u)
	if c.Compact() {
		const side = canvas.SmallestTarget
		b.playButton = canvas.Around(canvas.Pt(30*u, y), side*u, side*u)
		b.closeButton = canvas.Around(canvas.Pt(area.W-36*u, y), 56*u, side*u)
		b.speedButton = canvas.Around(canvas.Pt(b.closeButton.X-32*u, y), 52*u, side*u)
	}
	b.drawPlayButton(c)

	figures := canvas.Style{Size: 15 * u, Font: canvas.Mono, Colour: c.Palette.Text}
	if c.Upright() {
		figures.Size = 12 * u
	}
	x := b.playButton.Right() + 14*u
	c.Text(canvas.Pt(x, y), clock(b.position)+" / "+clock(b.last), figures)
	x += c.Measure(clock(b.last)+" / "+clock(b.last), figures) + 22*u
	b.track = canvas.Rect{X: x, Y: y - 16*u, W: max(1, b.speedButton.X-22*u-x), H: 32 * u}
	if c.Compact() {
		b.track = canvas.Around(b.track.Centre(), b.track.W, canvas.SmallestTarget*u)
	}
	if c.Upright() { // in a row of its own
		b.track = canvas.Around(canvas.Pt(area.W/2, y+48*u), area.W-40*u, b.track.H)
	}
	b.drawTrack(c)

	figures.Align = canvas.Centre
	c.Fill(b.speedButton, 6*u, c.Palette.Raised)
	c.Text(b.speedButton.Centre(), fmt.Sprintf("%g×", b.Speed()), figures)
	c.Fill(b.closeButton, 6*u, c.Palette.Raised)
	c.Text(b.closeButton.Centre(), "Close", canvas.Style{Size: 14 * u, Font: canvas.Bold, Colour: c.Palette.Text, Align: canvas.Centre})
	b.drawFootnotes(c, canvas.Pt(b.playButton.X, area.Bottom()-13*u))
}

// unit leaves the player's text size out on a compact canvas, where the bar has no room to grow.
func unit(c *canvas.Canvas) float64 {
	if c.Compact() {
		return c.Unit()
	}
	return c.TextUnit()
}

func clock(moment float64) string {
	hundredths := int(math.Ceil(moment)) * 100 / frame.TicksPerSecond
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}

func (b *Bar) drawPlayButton(c *canvas.Canvas) {
	u, at, ink := unit(c), b.playButton.Centre(), c.Palette.OnAccent
	c.Circle(at, b.playButton.W/2, c.Palette.Accent)
	if b.Playing() {
		c.Tile(at.Add(canvas.Pt(-4*u, 0)), canvas.Pt(4*u, 14*u), u, 0, ink)
		c.Tile(at.Add(canvas.Pt(4*u, 0)), canvas.Pt(4*u, 14*u), u, 0, ink)
		return
	}
	corners := [3]canvas.Point{at.Add(canvas.Pt(-4*u, -6*u)), at.Add(canvas.Pt(7*u, 0)), at.Add(canvas.Pt(-4*u, 6*u))}
	c.Triangle(corners[0], corners[1], corners[2], ink)
	for i, corner := range corners {
		c.Line(corner, corners[(i+1)%len(corners)], 2*u, ink)
	}
}

func (b *Bar) drawTrack(c *canvas.Canvas) {
	u := unit(c)
	at := func(moment float64) canvas.Point {
		return canvas.Pt(b.track.X+b.track.W*moment/max(b.last, 1), b.track.Centre().Y)
	}
	c.Line(at(0), at(max(b.last, 1)), 6*u, c.Palette.Raised)
	c.Line(at(0), at(b.position), 6*u, c.Palette.Accent)
	for _, mark := range b.Marks {
		drawMark(c, at(float64(mark.Moment)).Add(canvas.Pt(0, -13*u)), mark.Kind)
	}
	c.Circle(at(b.position), 8*u, c.Palette.Text)
}

var markNames = [...]string{NewLevel: "level", LostLife: "life lost", Retuned: "tuned"}

// drawMark gives each kind a shape as well as a colour.
func drawMark(c *canvas.Canvas, at canvas.Point, kind MarkKind) {
	u := unit(c)
	switch kind {
	case NewLevel:
		c.Tile(at, canvas.Pt(3*u, 10*u), u, 0, c.Palette.Text)
	case LostLife:
		c.Tile(at, canvas.Pt(2.5*u, 11*u), u, math.Pi/4, c.Palette.Danger)
		c.Tile(at, canvas.Pt(2.5*u, 11*u), u, -math.Pi/4, c.Palette.Danger)
	case Retuned:
		c.Ring(at, 4.5*u, 2*u, c.Palette.Good)
	}
}

// drawFootnotes writes the key to the marks on the right, and from the left the note, if any, and the keys.
func (b *Bar) drawFootnotes(c *canvas.Canvas, from canvas.Point) {
	u := unit(c)
	style, x := canvas.Style{Size: 12 * u, Colour: c.Palette.Muted, Align: canvas.Right}, b.closeButton.Right()
	for kind := len(markNames) - 1; kind >= 0; kind-- {
		x -= c.Text(canvas.Pt(x, from.Y), markNames[kind], style) + 10*u
		drawMark(c, canvas.Pt(x, from.Y), MarkKind(kind))
		x -= 20 * u
	}
	if b.Note != "" {
		from.X += c.Text(from, b.Note, canvas.Style{Size: 12 * u, Font: canvas.Bold, Colour: c.Palette.Warning, MaxWidth: x - from.X}) + 20*u
	}
	if c.Touch() && !b.onPad {
		return
	}
	names := keys
	if b.onPad {
		names = padKeys
	}
	style.Align = canvas.Left
	layout.On(c).Write(canvas.Rect{X: from.X, Y: from.Y - 10*u, W: x - from.X, H: 20 * u}, names, style)
}
