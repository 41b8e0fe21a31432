package canvas

import (
	"image"
	"math"
	"slices"

	"carom/levels"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
)

const fullTurn = 2 * math.Pi

// Image draws a picture stretched over r, which should be about its size. The picture is uploaded once and known by its pointer from then on,
// so keep it and do not change its pixels. Its texture is freed when it has not been drawn for a while.
func (c *Canvas) Image(r Rect, picture image.Image) {
	c.picture(PictureBrush, picture, r, Rect{W: 1, H: 1}, colour.White)
}

// Brick draws a cell value as the renderer draws it on the table, as large as fits in r.
// The ball and paddle markers are drawn too; an empty cell is not. Opacity goes from 0 to 1.
func (c *Canvas) Brick(r Rect, brick levels.Brick, opacity float64) {
	r = r.Fit(levels.CellWidth / levels.CellHeight)
	switch kind := brick.Kind(); {
	case brick == levels.BallMarker:
		c.Ball(r.Centre(), 0.3*r.H, 0, colour.White.Alpha(opacity))
	case brick == levels.PaddleMarker:
		reach := Pt(0.33*r.W, 0)
		c.Paddle(r.Centre().Sub(reach), r.Centre().Add(reach), 0.17*r.H, colour.White.Alpha(opacity), art.Maple)
	case kind.Brick != levels.Empty:
		if c.iconsDrawn++; !slices.Contains(c.list.Icons, kind.Brick) {
			c.list.Icons = append(c.list.Icons, kind.Brick)
		}
		i := slices.Index(c.list.Icons, kind.Brick)
		c.picture(IconBrush, nil, r, Rect{float64(i % IconColumns), float64(i / IconColumns), 1, 1}, colour.White.Alpha(opacity))
	}
}

// Feature draws a sketch of a feature of tables with bodies, as large as fits in r.
func (c *Canvas) Feature(r Rect, feature art.Feature) {
	r = r.Fit(levels.CellWidth / levels.CellHeight)
	brick := func(at Point, height, angle float64, motion levels.Motion) {
		c.Tile(at, Pt(1.35, 1).Scale(height), 0.18*height, angle, art.Side(motion))
		c.Tile(at, Pt(1.03, 0.68).Scale(height), 0.08*height, angle, colour.Hex(0xc4552c))
	}
	switch middle := r.Centre(); feature {
	case art.LooseBrick:
		brick(middle, 0.75*r.H, -0.25, levels.Loose)
	case art.DrivenBrick:
		brick(middle, 0.75*r.H, 0.25, levels.Driven)
		c.Circle(middle, 0.13*r.H, art.Brass)
	case art.Pocket:
		c.Circle(middle, r.H/2, colour.Black)
		c.Ring(middle, r.H/2, 0.09*r.H, art.Brass)
	case art.Joint:
		pin, bob := middle.Add(Pt(-0.45, -0.38).Scale(r.H)), middle.Add(Pt(0.25, 0.16).Scale(r.H))
		c.Line(pin, bob, 0.07*r.H, art.Maple)
		c.Circle(pin, 0.12*r.H, art.Brass)
		brick(bob, 0.46*r.H, -0.9, levels.Loose)
	}
}

// Pickup draws a pickup's token, as large as fits in r.
func (c *Canvas) Pickup(r Rect, pickup levels.Pickup) {
	c.Token(r.Centre(), min(r.W, r.H)/2, art.PickupBadge(pickup, c.access))
}

// Token draws a badge as a gaming chip.
func (c *Canvas) Token(centre Point, radius float64, badge art.Badge) {
	const notches = 6
	if badge.Risky { // three squares make its teeth
		for i := range 3 {
			c.Tile(centre, Pt(1.45, 1.45).Scale(radius), 0, float64(i)*fullTurn/12, badge.Colour)
		}
		radius *= 0.82
	}
	c.Circle(centre, radius, badge.Colour.Shade(0.35))
	c.Gradient(Around(centre, 1.9*radius, 1.9*radius), radius, badge.Colour.Mix(colour.White, 0.2), badge.Colour.Shade(0.8))
	for i := range notches {
		turn := float64(i) * fullTurn / notches
		c.Tile(centre.Add(Pt(0.83*radius, 0).Rotate(turn)), Pt(0.2, 0.36).Scale(radius), 0, turn, badge.Notches())
	}
	c.Circle(centre, 0.7*radius, badge.Colour.Shade(0.2))
	c.Glyph(centre, 1.05*radius, 0, badge.Glyph, badge.Colour.Mix(colour.White, 0.7))
}

// Glyph draws a symbol about size pixels tall, turned clockwise by an angle in radians.
func (c *Canvas) Glyph(centre Point, size, angle float64, g *glyph.Glyph, tint Colour) {
	const usualHeight = 0.8 // of a symbol, in the glyph's own units
	room, known := c.glyphs[g]
	if !known {
		if room, known = c.reserve(glyph.Size); !known {
			return
		}
		g.Draw(c.list.Sheet.Pixels, room.Min)
		c.glyphs[g] = room
	}
	scale := size / usualHeight
	c.stamp(room.Inset(1), centre, Pt(glyph.Width/2-1.0/glyph.PixelsPerUnit, glyph.Height/2-1.0/glyph.PixelsPerUnit).Scale(scale),
		alongX.Rotate(angle), max(1.01, glyph.Range*scale), tint)
}

// Ball draws the ivory ball through a filter, with its spot turned clockwise by an angle in radians.
func (c *Canvas) Ball(centre Point, radius, angle float64, filter Colour) {
	turn := alongX.Rotate(angle)
	v := Vertex{At: centre, Colour: filter, Shape: [4]float32{float32(radius), float32(turn.X), float32(turn.Y)}}
	corners := quadOf(v, Pt(radius+1, radius+1), alongX)
	c.quad(BallBrush, nil, &corners)
}

// Paddle draws the paddle through a filter, between the centres of its round ends.
func (c *Canvas) Paddle(from, to Point, radius float64, filter, grip Colour) {
	b := boxAlong(from, to, 2*radius)
	shape := [4]float32{float32(b.half.X - radius), float32(radius), float32(b.axis.X), float32(b.axis.Y)}
	corners := quadOf(Vertex{At: b.centre, Colour: filter, Shape: shape, Extra: [4]float32{grip.R, grip.G, grip.B}}, b.half.Add(Pt(1, 1)), b.axis)
	c.quad(PaddleBrush, nil, &corners)
}

func (c *Canvas) picture(brush Brush, picture image.Image, r, part Rect, tint Colour) {
	corners := quadOf(Vertex{At: r.Centre(), Colour: tint}, Pt(r.W/2, r.H/2), alongX)
	mapTo(&corners, part)
	c.quad(brush, picture, &corners)
}
