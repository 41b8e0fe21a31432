package pieces

import (
	"cmp"
	"slices"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// A glyph cannot be read at less than leastGlyph of its size on a cell. tagGlyph is its size on a tag.
const leastGlyph, tagGlyph = 0.42, 0.8

// DrawBricks draws the bricks that are listed, with their glyphs and marks.
func (t *Table) DrawBricks() {
	for i := range slices.Backward(t.Bricks) { // about the nearest first, as what is hidden already is quicker to draw
		t.brick(&t.Bricks[i])
	}
}

func (t *Table) brick(b *Brick) {
	if b.Shrink >= 1 {
		return
	}
	style := b.Style(t.Look)
	form, middle := t.forms.Of(b.Shape, style.Outline, b.Motion), b.Middle()
	place := model.At(model.Over(b.At, b.Lift-PitDrop(middle))).Scaled(1 - b.Shrink).Turned(b.Angle)
	if b.Tip != (geom.Vec{}) {
		place = place.Tipped(model.Over(b.Tip.Unit().Perp(), 0), b.Tip.Len()/max(form.Reach, 1))
	}
	paint := glossy(model.Brick, style.Body, 0)
	paint.Metal, paint.Side = style.Metal, form.Side

	variant := t.Look.Pack.Variant(theme.Brick, int(cmp.Or(b.Custom, b.Kind.Kind().Brick)))
	paint.Surface, paint.Emissive, paint.Turned = variant.Surface, variant.Emissive, variant.Turned
	if variant.Own {
		paint.Colour, style.Glyph, style.Wear = colour.White, nil, nil
	}
	top := place.Moved(form.Face.X, form.Face.Y, form.Height).Turned(form.FaceTurn)
	switch {
	case b.Burning:
		paint.Colour, paint.Glow = paint.Colour.Mix(colour.Hex(0xd8380c), 0.8), 0.8+0.2*t.pulse(9)
		style.Glyph, style.Ink, style.Glow, style.Turn = glyph.Flame, colour.Hex(0xfff3b0), 1, 0
		t.Glow(top.At, 2.1, art.Fire.Alpha(0.35))
	case b.Beacon:
		paint.Glow = 1 + 0.14*t.pulse(0.9)
		t.beacon(middle)
	}
	if b.Flash > 0 {
		paint.Glow = max(paint.Glow, min(4*b.Flash, 1)+b.Flash*b.Flash)
	}
	t.Shape(form.Model, place, paint)
	if place.At.Z != 0 {
		t.Shadow(form.Model, place)
	} else if !b.besideRight || !b.besideFront {
		t.StandingShadow(form.Footprint, place, form.Height*(1-b.Shrink), b.besideRight)
	}
	if b.Core.Full > 0 {
		t.core(b, top)
		return
	}
	t.Inlay(style.Wear, top.Stretched(form.WearSize.X, form.WearSize.Y, 1), style.WearInk, 0)
	if style.Glyph == glyph.Keyline && !form.Oblong {
		style.Glyph = nil
	}
	size, patterned := form.GlyphSize, style.Glyph == glyph.Keyline || style.Glyph == glyph.Tread
	switch marked := style.Glyph != nil || b.Reward != levels.NoPickup || b.Burnable; {
	case patterned: // a pattern fills the top as wear does
		top = top.Stretched(form.WearSize.X/size, form.WearSize.Y/size, 1)
	case marked && size < leastGlyph: // the brick is too thin, so its symbol goes on a disc
		size, top = tagGlyph, top.Moved(0, 0, 0.02)
		t.Inlay(glyph.Disc, top.Scaled(1.3*size), paint.Colour.Shade(0.85), 0)
	}
	if style.Glyph == glyph.Arrow { // it shows the way that the brick kicks
		style.Turn -= form.FaceTurn
	}
	t.face(top.Scaled(size), b.Brick, &style)
}

// face inlays a brick's glyph, and the marks of a reward and of being burnable, which share the room with it.
func (t *Table) face(top model.Placement, b frame.Brick, style *art.Style) {
	rewarded, burnable := b.Reward != levels.NoPickup, b.Burnable && !b.Burning
	glyphSize, markSize, markX := 1.04, 0.0, 0.0
	switch {
	case !rewarded && !burnable:
	case b.Kind != levels.Plain || b.Custom != 0:
		glyphSize, markSize, markX = 0.62, 0.62, 0.5
	case rewarded && burnable:
		style.Glyph, markSize, markX = nil, 0.78, 0.38
	default:
		style.Glyph, markSize = nil, 1
	}
	t.Inlay(style.Glyph, top.Scaled(glyphSize).Turned(style.Turn), style.Ink, style.Glow)
	if burnable {
		mark := top.Moved(-markX, 0, 0).Scaled(markSize)
		t.Inlay(glyph.Flame, mark.Scaled(1.3), colour.Hex(0x4a0f08), 0)
		t.Inlay(glyph.Flame, mark.Scaled(0.86), colour.Hex(0xffd84a), 1)
	}
	if rewarded {
		badge, mark := art.PickupBadge(b.Reward, t.Look.Access), top.Moved(markX, 0, 0).Scaled(markSize)
		t.Inlay(glyph.Disc, mark, badge.Colour, 0.8)
		t.emblem(mark.Scaled(0.84), badge)
	}
}

// emblem inlays a badge's glyph on a dark disc.
func (t *Table) emblem(place model.Placement, badge art.Badge) {
	t.Inlay(glyph.Disc, place, badge.Colour.Shade(0.2), 1)
	t.Inlay(badge.Glyph, place.Scaled(0.86), badge.Colour.Mix(colour.White, 0.7), 1)
}
