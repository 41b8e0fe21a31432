package canvas

import (
	"image"

	"carom/scene/internal/atlas"
)

// Brush says which shader draws a batch. Only package render needs to know.
type Brush uint8

// The brushes.
const (
	FlatBrush    Brush = iota // shapes, text and glyphs
	PictureBrush              // the batch's Picture
	IconBrush                 // the renderer's sheet of bricks
	ShadowBrush               // a shadow that falls on the floor alone
	BallBrush                 // a lit sphere
	PaddleBrush               // a lit capsule
	Brushes                   // their number
)

// Vertex is a corner of a triangle. What Local, Shape and Extra mean is up to the brush's shader.
type Vertex struct {
	At, Local    Point
	Colour       Colour
	Shape, Extra [4]float32
}

// VertexFloats is the length of a [Vertex] in the list.
const VertexFloats = 16

// Batch is a run of Count vertices, from First, that one draw call covers.
type Batch struct {
	Brush        Brush
	Picture      image.Image
	Clip         Rect
	First, Count int
}

// List returns all that was drawn since [Canvas.Reset], and the sheet of letters and glyphs that it refers to.
func (c *Canvas) List() (vertices []float32, batches []Batch, sheet *atlas.Atlas) {
	return c.vertices, c.batches, c.atlas
}

// Sprite adds a rectangle for a brush to fill: half its size, about v.At, with its x axis along a unit vector.
// At each corner Local is the offset from the centre along those axes.
func (c *Canvas) Sprite(brush Brush, v Vertex, half, axis Point) {
	corners := quadOf(v, half, axis)
	c.Quad(brush, nil, &corners)
}

// Quad adds a convex figure with four corners, given in order round it.
func (c *Canvas) Quad(brush Brush, picture image.Image, corners *[4]Vertex) {
	for _, i := range [...]int{0, 1, 2, 0, 2, 3} {
		c.add(&corners[i])
	}
	if n := len(c.batches); n > 0 {
		if last := &c.batches[n-1]; last.Brush == brush && last.Picture == picture && last.Clip == c.clip {
			last.Count += 6
			return
		}
	}
	c.batches = append(c.batches, Batch{brush, picture, c.clip, len(c.vertices)/VertexFloats - 6, 6})
}

// cornerSigns go clockwise from the top left.
var cornerSigns = [4]Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}

var alongX = Pt(1, 0)

func quadOf(v Vertex, half, axis Point) (corners [4]Vertex) {
	for i, sign := range cornerSigns {
		local := Pt(sign.X*half.X, sign.Y*half.Y)
		corners[i] = v
		corners[i].At = v.At.Add(axis.Scale(local.X)).Add(axis.Perp().Scale(local.Y))
		corners[i].Local = local
	}
	return corners
}

// mapTo makes the corners' Local the corners of part of a texture.
func mapTo(corners *[4]Vertex, part Rect) {
	for i, sign := range cornerSigns {
		corners[i].Local = part.Centre().Add(Pt(sign.X*part.W/2, sign.Y*part.H/2))
	}
}

func (c *Canvas) add(v *Vertex) {
	shown := v.Colour.Shade(c.brightness)
	c.vertices = append(c.vertices,
		float32(v.At.X), float32(v.At.Y), float32(v.Local.X), float32(v.Local.Y),
		shown.R, shown.G, shown.B, shown.A,
		v.Shape[0], v.Shape[1], v.Shape[2], v.Shape[3],
		v.Extra[0], v.Extra[1], v.Extra[2], v.Extra[3])
}
