package canvas

// box is a rounded rectangle as the flat brush sees it. Every shape but a triangle is one.
type box struct {
	centre, half, axis Point
	radius             float64
	// stroke is the width of its outline, or 0 to fill it. blur is the width of its edge, beyond one pixel.
	stroke, blur float64
}

func boxOf(r Rect, radius float64) box {
	return box{centre: r.Centre(), half: Pt(r.W/2, r.H/2), axis: alongX, radius: radius}
}

func boxAlong(from, to Point, width float64) box {
	b := box{centre: from.Lerp(to, 0.5), half: Pt((from.Dist(to)+width)/2, width/2), axis: alongX, radius: width / 2}
	if from != to {
		b.axis = to.Sub(from).Unit()
	}
	return b
}

func (b box) vertex(tint Colour) Vertex {
	const filled = 1e6 // a stroke wider than any shape
	stroke := b.stroke
	if stroke == 0 {
		stroke = filled
	}
	return Vertex{
		At: b.centre, Colour: tint,
		Shape: [4]float32{float32(b.half.X), float32(b.half.Y), float32(min(b.radius, b.half.X, b.half.Y)), float32(stroke)},
		Extra: [4]float32{float32(1 / (1 + b.blur))},
	}
}

func (b box) corners(tint Colour) [4]Vertex {
	margin := (1 + b.blur) / 2
	return quadOf(b.vertex(tint), b.half.Add(Pt(margin, margin)), b.axis)
}

func (c *Canvas) box(b box, tint Colour) {
	if b.half.X > 0 && b.half.Y > 0 {
		corners := b.corners(tint)
		c.quad(FlatBrush, nil, &corners)
	}
}

// Fill fills a rectangle whose corners have the given radius.
func (c *Canvas) Fill(r Rect, radius float64, tint Colour) { c.Gradient(r, radius, tint, tint) }

// Gradient is [Canvas.Fill] from one colour at the top to another at the bottom.
func (c *Canvas) Gradient(r Rect, radius float64, top, bottom Colour) {
	if r.Empty() {
		return
	}
	const largeArea = 20_000 // pixels, from which the time saved is worth two more draw calls
	b := boxOf(r, radius)
	if inside := r.Inset(radius + 1); inside.Empty() || inside.W*inside.H < largeArea {
		corners := b.corners(top)
		corners[2].Colour, corners[3].Colour = bottom, bottom
		c.quad(FlatBrush, nil, &corners)
		return
	}
	const edge = 1
	corner, half := radius+edge, b.half
	c.part(PlainBrush, b, Pt(edge-half.X, corner-half.Y), Pt(half.X-edge, half.Y-corner), top, bottom)
	for _, side := range [...]float64{-1, 1} {
		c.part(PlainBrush, b, Pt(corner-half.X, side*(half.Y-corner)), Pt(half.X-corner, side*(half.Y-edge)), top, bottom)
	}
	c.border(b, corner, edge, top, bottom)
}

// border draws a box's corners, and a strip along each side, since software renderers pay for every pixel of the middle.
func (c *Canvas) border(b box, corner, edge float64, top, bottom Colour) {
	for _, sign := range cornerSigns {
		at := func(x, y float64) Point { return Pt(sign.X*(b.half.X-x), sign.Y*(b.half.Y-y)) }
		c.part(FlatBrush, b, at(corner, corner), at(-0.5, -0.5), top, bottom)
		if sign.X == sign.Y {
			c.part(FlatBrush, b, at(corner, edge), at(2*b.half.X-corner, -0.5), top, bottom)
		} else {
			c.part(FlatBrush, b, at(edge, corner), at(-0.5, 2*b.half.Y-corner), top, bottom)
		}
	}
}

// part draws the part of an upright box that lies between two offsets from its centre.
func (c *Canvas) part(brush Brush, b box, from, to Point, top, bottom Colour) {
	var corners [4]Vertex
	for i, local := range [...]Point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}} {
		corners[i] = b.vertex(top.Mix(bottom, 0.5+local.Y/(2*b.half.Y)))
		corners[i].At, corners[i].Local = b.centre.Add(local), local
	}
	c.quad(brush, nil, &corners)
}

// Stroke draws a border of the given width just inside a rounded rectangle.
func (c *Canvas) Stroke(r Rect, radius, width float64, tint Colour) {
	b := boxOf(r, radius)
	b.stroke = width
	band := max(radius, width) + 1
	if min(r.W, r.H) < 4*band {
		c.box(b, tint)
		return
	}
	c.border(b, band, width+1, tint, tint)
}

// Blur fills a rounded rectangle whose edge fades over the given width: a shadow, or with [colour.Colour.Light] a glow.
func (c *Canvas) Blur(r Rect, radius, blur float64, tint Colour) {
	b := boxOf(r, radius)
	b.blur = blur
	c.box(b, tint)
}

// Line draws a line with round ends.
func (c *Canvas) Line(from, to Point, width float64, tint Colour) {
	c.box(boxAlong(from, to, width), tint)
}

// Streak draws a line whose edge fades over blur, and whose colour changes from one end to the other.
func (c *Canvas) Streak(from, to Point, width, blur float64, start, end Colour) {
	b := boxAlong(from, to, width)
	b.blur = blur
	corners := b.corners(start)
	corners[1].Colour, corners[2].Colour = end, end
	c.quad(FlatBrush, nil, &corners)
}

// Tile fills a rounded rectangle of a size, turned clockwise about its centre by an angle in radians.
func (c *Canvas) Tile(centre, size Point, radius, angle float64, tint Colour) {
	c.box(box{centre: centre, half: size.Scale(0.5), axis: alongX.Rotate(angle), radius: radius}, tint)
}

// Circle fills a circle.
func (c *Canvas) Circle(centre Point, radius float64, tint Colour) {
	c.Fill(Around(centre, 2*radius, 2*radius), radius, tint)
}

// Ring draws a border of the given width just inside a circle.
func (c *Canvas) Ring(centre Point, radius, width float64, tint Colour) {
	c.Stroke(Around(centre, 2*radius, 2*radius), radius, width, tint)
}

// Triangle fills a triangle. Its edges are hard, so that neighbours meet without a seam: outline it to smooth them.
func (c *Canvas) Triangle(p, q, r Point, tint Colour) {
	v := box{half: Pt(1, 1)}.vertex(tint)
	corners := [4]Vertex{v, v, v, v}
	corners[0].At, corners[1].At, corners[2].At, corners[3].At = p, q, r, r
	c.quad(FlatBrush, nil, &corners)
}
