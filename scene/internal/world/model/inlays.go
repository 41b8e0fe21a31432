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

// Inlays are glyphs laid flat on top of solids, for inlay.vert.
type Inlays struct {
	Mesh
	// Sheet holds the distance fields of the glyphs used so far.
	Sheet *atlas.Atlas
	rooms map[*glyph.Glyph]room
}

// room is where a glyph lies in the sheet, and the part of that worth drawing.
type room struct{ whole, inked image.Rectangle }

type inlay struct {
	glyph         *glyph.Glyph
	at            geom.Vec
	z, size, turn float64
	ink           colour.Colour
	glow          float64
}

// NewInlays returns an empty list.
func NewInlays() *Inlays { return &Inlays{Sheet: atlas.New(sheetSide), rooms: map[*glyph.Glyph]room{}} }

func (in *Inlays) add(i inlay) {
	const clearance = 0.01 // over the solid, for the depth test
	if i.glyph == nil {
		return
	}
	r := in.room(i.glyph)
	middle := pixel(r.whole.Min).Lerp(pixel(r.whole.Max), 0.5)
	low, high := pixel(r.inked.Min), pixel(r.inked.Max)
	in.use(Material{})
	first := in.next()
	for _, corner := range [...]geom.Vec{{X: low.X, Y: high.Y}, high, {X: high.X, Y: low.Y}, low} {
		at := i.at.Add(times(corner.Sub(middle), geom.V(1, -1)).Scale(i.size / glyph.PixelsPerUnit).Rotate(i.turn))
		lamp := times(ToLamp.Rotate(-i.turn), geom.V(1, -1)).Scale(glyph.PixelsPerUnit / i.size / sheetSide)
		in.Vertices = append(in.Vertices,
			float32(at.X), float32(at.Y), float32(i.z+clearance), float32(i.glow),
			float32(corner.X/sheetSide), float32(corner.Y/sheetSide), float32(lamp.X), float32(lamp.Y),
			i.ink.R, i.ink.G, i.ink.B, i.ink.A,
			float32(glyph.Range*i.size), 0, 0, 0)
	}
	in.quad(first, first+1, first+2, first+3)
}

func (in *Inlays) room(g *glyph.Glyph) room {
	const near = 80 // a value some way outside a glyph's edge, which is at 128
	r, known := in.rooms[g]
	if known {
		return r
	}
	if r.whole, known = in.Sheet.Reserve(glyph.Size); !known {
		return r
	}
	g.Draw(in.Sheet.Pixels, r.whole.Min)
	for y := r.whole.Min.Y; y < r.whole.Max.Y; y++ {
		for x := r.whole.Min.X; x < r.whole.Max.X; x++ {
			if in.Sheet.Pixels.AlphaAt(x, y).A > near {
				r.inked = r.inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	in.rooms[g] = r
	return r
}

func pixel(p image.Point) geom.Vec { return geom.V(float64(p.X), float64(p.Y)) }
