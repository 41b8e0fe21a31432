package model

import (
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
	"carom/scene/internal/world/theme"
)

// Board is what stands in every cell.
type Board = [levels.Rows][levels.Columns]frame.Brick

// BrickHalf is half the size that a brick is drawn at, a little less than its cell.
var BrickHalf = geom.V(0.93, 0.68)

var outlines = [...][]rim{
	art.Tile:    rounded(BrickHalf, 0.2, 4),
	art.Block:   faceted(BrickHalf.Add(geom.V(0.04, 0.04))),
	art.Pebble:  rounded(BrickHalf, 0.5, 6),
	art.Cut:     faceted(geom.V(0.93, 0.38), geom.V(0.63, 0.68)),
	art.Pointed: faceted(geom.V(0.97, 0), geom.V(0.72, 0.68)),
	art.Toothed: faceted(
		geom.V(1, 0), geom.V(0.76, 0.27), geom.V(0.99, 0.74), geom.V(0.56, 0.52), geom.V(0.3, 0.75), geom.V(0, 0.52),
	),
}

const top = camera.BrickHeight

// Enamel is rounded over and slightly domed. Steel has a flat top and a crisp chamfer.
var (
	roundedOver = []section{slope(0, 0, 90, 0.5), slope(0, top-0.17, 80, 1), slope(-0.055, top-0.045, 46, 1), slope(-0.17, top, 0, 1)}
	chamfered   = []section{slope(0, 0, 90, 0.5), slope(0, top-0.12, 90, 1), slope(0, top-0.12, 45, 1), slope(-0.12, top, 45, 1), slope(-0.12, top, 0, 1)}
)

// Brick adds a brick's body to the mesh, and what is inlaid in its top to inlays.
func (m *Mesh) Brick(cell levels.Cell, b frame.Brick, look *theme.Look, inlays *Inlays) {
	style := art.BrickLook(b.Kind, look.Plain[cell.Row], look.Access)
	body := solid{
		outline: outlines[style.Outline], profile: roundedOver, paint: paint{style.Body, style.Metal, 1, Smooth},
		centre: cell.Centre(), uv: overFace, dome: 0.15,
	}
	if style.Outline != art.Tile && style.Outline != art.Pebble {
		body.profile = chamfered
	}
	if style.Metal == 1 {
		body.paint.grain = Brushed
	}
	variant := look.Pack.Variant(theme.Brick, int(b.Kind.Kind().Brick))
	if variant.Own {
		body.paint.colour, style.Glyph, style.Wear = colour.White, nil, nil
	}
	m.use(Material{Surface: variant.Surface, Emissive: variant.Emissive})
	m.loft(&body)
	inlays.face(cell.Centre(), b, style, look)
}

func overFace(_ rim, _ section, offset geom.Vec) geom.Vec {
	return geom.V(0.5+offset.X/levels.CellWidth, 0.5-offset.Y/levels.CellHeight)
}

// face inlays a brick's glyph, and the marks of a reward and of being burnable, which share the room with it.
func (in *Inlays) face(centre geom.Vec, b frame.Brick, style art.Look, look *theme.Look) {
	add := func(g *glyph.Glyph, x, size, turn float64, ink colour.Colour, glow float64) {
		in.add(inlay{g, centre.Add(geom.V(x, 0)), top, size, turn, ink, glow})
	}
	rewarded := b.Reward != levels.NoPickup
	glyphSize, markSize, markX := 1.08, 0.0, 0.0
	switch {
	case !rewarded && !b.Burnable:
	case b.Kind != levels.Plain:
		glyphSize, markSize, markX = 0.62, 0.66, 0.55
	case rewarded && b.Burnable:
		style.Glyph, markSize, markX = nil, 0.82, 0.42
	default:
		style.Glyph, markSize = nil, 1.04
	}
	add(style.Wear, 0, 1, 0, style.WearInk, 0)
	add(style.Glyph, 0, glyphSize, style.Turn, style.Ink, style.Glow)
	if b.Burnable {
		add(glyph.Flame, -markX, 1.3*markSize, 0, colour.Hex(0x4a0f08), 0)
		add(glyph.Flame, -markX, 0.86*markSize, 0, colour.Hex(0xffd84a), 1)
	}
	if rewarded {
		badge := art.PickupBadge(b.Reward, look.Access)
		add(glyph.Disc, markX, markSize, 0, badge.Colour, 0.8)
		add(glyph.Disc, markX, 0.84*markSize, 0, badge.Colour.Shade(0.2), 1)
		add(badge.Glyph, markX, 0.72*markSize, 0, badge.Colour.Mix(colour.White, 0.7), 1)
	}
}
