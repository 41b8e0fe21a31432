package model

import (
	"image"

	"carom/physics/geom"
	"carom/scene/internal/device/atlas"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
)

// sheetSide has room for 140 glyphs.
const sheetSide = 1024

// Glyphs holds the distance fields of the glyphs used so far.
type Glyphs struct {
	Sheet *atlas.Atlas
	slots map[*glyph.Glyph]slot
}

// slot is where a glyph lies in the sheet, and the part of that worth drawing.
type slot struct{ whole, inked image.Rectangle }

// NewGlyphs returns an empty sheet.
func NewGlyphs() *Glyphs { return &Glyphs{Sheet: atlas.New(sheetSide), slots: map[*glyph.Glyph]slot{}} }

var quadIndices = []uint32{0, 1, 2, 0, 2, 3}

// Inlay lays a glyph, which may be nil, just over the plane of a placement. Glow is how much it shines by itself.
func (l *List) Inlay(g *glyph.Glyph, place Placement, ink colour.Colour, glow float64) {
	const clearance = 0.015 // over the solid, for the depth test
	if g == nil {
		return
	}
	r, mesh, axes := l.Glyphs.slot(g), l.mesh(Material{Shading: Inlay}), place.axes()
	middle := pixel(r.whole.Min).Lerp(pixel(r.whole.Max), 0.5)
	low, high := pixel(r.inked.Min), pixel(r.inked.Max)
	sized, origin := axes.times(place.Size), place.At.Add(axes[2].Scale(clearance))
	mesh.join(quadIndices, mesh.next())
	for _, corner := range [...]geom.Vec{{X: low.X, Y: high.Y}, high, {X: high.X, Y: low.Y}, low} {
		at := sized.apply(Over(times(corner.Sub(middle), geom.V(1, -1)).Scale(1.0/glyph.PixelsPerUnit), 0)).Add(origin)
		mesh.Vertices = append(mesh.Vertices, // as inlay.vert has them
			at.X, at.Y, at.Z, float32(glow),
			axes[2].X, axes[2].Y, axes[2].Z, 0,
			ink.R, ink.G, ink.B, ink.A,
			float32(corner.X/sheetSide), float32(corner.Y/sheetSide), glyph.Range*place.Size.X, 0)
	}
}

func (s *Glyphs) slot(g *glyph.Glyph) slot {
	const near = 100 // a value some way outside a glyph's edge, which is at 128
	r, known := s.slots[g]
	if known {
		return r
	}
	if r.whole, known = s.Sheet.Reserve(glyph.Size); !known {
		return r
	}
	g.Draw(s.Sheet.Pixels, r.whole.Min)
	for y := r.whole.Min.Y; y < r.whole.Max.Y; y++ {
		for x := r.whole.Min.X; x < r.whole.Max.X; x++ {
			if s.Sheet.Pixels.AlphaAt(x, y).A > near {
				r.inked = r.inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	s.slots[g] = r
	return r
}

func pixel(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }
