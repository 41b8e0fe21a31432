package canvas

import (
	"image"

	"carom/levels"
	"carom/scene/internal/device/atlas"
)

// Brush says which shader draws a batch. Only package render needs to know.
type Brush uint8

// The brushes.
const (
	FlatBrush    Brush = iota // shapes, text and glyphs
	PictureBrush              // the batch's Picture
	IconBrush                 // the renderer's sheet of bricks, in columns and rows
	PlainBrush                // the inside of a large shape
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

// Batch is a run of Count indices, from First, that one draw call covers.
type Batch struct {
	Brush        Brush
	Picture      image.Image
	Clip         Rect
	First, Count int
}

// List is all that was drawn since [Canvas.Reset].
type List struct {
	Vertices []float32
	Indices  []uint32
	Batches  []Batch
	// Sheet holds the letters and glyphs.
	Sheet *atlas.Atlas
	// Icons are the bricks that the renderer's own sheet must hold, from its top left. They stay from frame to frame.
	Icons []levels.Brick
	Kept  Kept
}

// IconColumns is the number of icons in a row of their sheet.
const IconColumns = 8

// Kept is a run of a list that covers a rectangle opaquely, and changes little from frame to frame. See [Canvas.Scoreboard].
type Kept struct {
	Rect                 Rect
	FirstBatch, EndBatch int
	FirstFloat, EndFloat int
}

// List returns what there is to draw. It is the canvas's own, and changes with it.
func (c *Canvas) List() *List { return &c.list }

// quad adds a convex figure with four corners, given in order round it.
func (c *Canvas) quad(brush Brush, picture image.Image, corners *[4]Vertex) {
	list := &c.list
	first := uint32(len(list.Vertices) / VertexFloats)
	for i := range corners {
		c.add(&corners[i])
	}
	list.Indices = append(list.Indices, first, first+1, first+2, first, first+2, first+3)
	if n := len(list.Batches); n > 0 {
		if last := &list.Batches[n-1]; last.Brush == brush && last.Picture == picture && last.Clip == c.clip {
			last.Count += 6
			return
		}
	}
	list.Batches = append(list.Batches, Batch{brush, picture, c.clip, len(list.Indices) - 6, 6})
}

// cornerSigns go clockwise from the top left.
var cornerSigns = [4]Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}

var alongX = Pt(1, 0)

// quadOf returns a rectangle about v.At, of half a size, with its x axis along a unit vector.
// At each corner Local is the offset from the centre along those axes.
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
	c.list.Vertices = append(c.list.Vertices,
		float32(v.At.X), float32(v.At.Y), float32(v.Local.X), float32(v.Local.Y),
		shown.R, shown.G, shown.B, shown.A,
		v.Shape[0], v.Shape[1], v.Shape[2], v.Shape[3],
		v.Extra[0], v.Extra[1], v.Extra[2], v.Extra[3])
}
