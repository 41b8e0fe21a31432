package glyph

import (
	"image"
	"image/color"

	"carom/physics/geom"
)

// The size of a glyph's picture, and how it stores distances.
const (
	// Width and Height are in field units, and PixelsPerUnit makes them pixels.
	Width         = 2.0
	Height        = 1.5
	PixelsPerUnit = 48
	// Range is the span of distances, in field units, that a pixel's values from 0 to 1 stand for. The edge is at 0.5.
	Range = 0.5
)

// Size is the size of every glyph's picture.
var Size = image.Pt(Width*PixelsPerUnit, Height*PixelsPerUnit)

// Glyph is a symbol. Glyphs are compared by their pointers.
type Glyph struct{ shape shape }

func of(parts ...shape) *Glyph { return &Glyph{union(parts...)} }

// Draw writes the glyph's distance field, of [Size], with its top left corner at a point of the sheet.
func (g *Glyph) Draw(sheet *image.Alpha, at image.Point) {
	for y := range Size.Y {
		for x := range Size.X {
			p := geom.V((float64(x)+0.5)/PixelsPerUnit-Width/2, Height/2-(float64(y)+0.5)/PixelsPerUnit)
			inside := geom.Clamp(0.5-g.shape(p)/Range, 0, 1)
			sheet.SetAlpha(at.X+x, at.Y+y, color.Alpha{A: uint8(inside*255 + 0.5)})
		}
	}
}
