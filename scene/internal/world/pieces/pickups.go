package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/glyph"
	"carom/scene/internal/world/model"
)

// Pickup draws a gaming chip that wobbles along like a spun coin. It floats over the bricks, since it passes through them.
func (t *Table) Pickup(pickup *frame.Pickup) {
	const radius, thickness, notches = 0.74, 0.34, 6
	badge := art.PickupBadge(pickup.Kind, t.Look.Access)
	wobble := model.Over(geom.Heading(5*t.moving()+float64(pickup.ID)), 0)
	at := model.Over(pickup.Position, hoverHeight(pickup.Position))
	place := model.At(at).Tipped(wobble, 0.36)
	t.OnCloth(model.Pool(2*radius), pickup.Position, badge.Colour.Light().Alpha(0.35))
	t.Solid(model.Disc, place.Stretched(radius, radius, thickness), finish(model.Brick, badge.Colour, 0.5))

	top := place.Moved(0, 0, thickness)
	for i := range notches {
		way := geom.Heading(pickup.Angle + 2*math.Pi*float64(i)/notches).Scale(0.76 * radius)
		t.Inlay(glyph.Disc, top.Moved(way.X, way.Y, 0).Scaled(0.22), art.Ivory, 0.6)
	}
	t.emblem(top.Scaled(1.02), badge)
	if pickup.Position.Y > model.Lip {
		t.Labels = append(t.Labels, Label{At: at.Add(model.V3(0, radius, thickness)), Words: badge.Label, Size: 12, Colour: art.Ivory, Tag: true})
	}
}

// hoverHeight is that of what passes through bricks, and must still be seen. It comes down to the cue at the near end.
func hoverHeight(at geom.Vec) float64 {
	const low, from, to = 0.45, -13.0, -7.0
	return low + (model.BrickHeight+0.2-low)*geom.Clamp((at.Y-from)/(to-from), 0, 1) - Sunk(at)
}
