package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
	"carom/scene/internal/world/model"
)

// Pickup draws a gaming chip that wobbles along like a spun coin.
func (t *Table) Pickup(pickup *frame.Pickup) {
	const radius, thickness, notches = 0.74, 0.34, 6
	badge := art.PickupBadge(pickup.Kind, t.Look.Access)
	wobble := model.Over(geom.Heading(5*t.idleTime()+float64(pickup.ID)), 0)
	at := model.Over(pickup.Position, t.hoverHeight(pickup.Position, radius))
	place := model.At(at).Tipped(wobble, 0.36)
	t.OnCloth(model.Pool(2*radius), pickup.Position, badge.Colour.Light().Alpha(0.35))
	tag := art.Ivory
	if badge.Risky {
		tag = badge.Colour.Mix(colour.White, 0.35)
		t.Solid(model.Cog, place.Stretched(1.45*radius, 1.45*radius, thickness/2).Turned(pickup.Angle), glossy(model.Brick, badge.Colour, 0.4+0.6*t.pulse(2.5)))
	}
	t.Solid(model.Disc, place.Stretched(radius, radius, thickness), glossy(model.Brick, badge.Colour, 0.5))

	top := place.Moved(0, 0, thickness)
	for i := range notches {
		way := geom.Heading(pickup.Angle + 2*math.Pi*float64(i)/notches).Scale(0.76 * radius)
		t.Inlay(glyph.Disc, top.Moved(way.X, way.Y, 0).Scaled(0.22), badge.Notches(), 0.6)
	}
	t.emblem(top.Scaled(1.02), badge)
	if pickup.Position.Y > model.Lip {
		t.Labels = append(t.Labels, Label{At: at.Add(model.V3(0, radius, thickness)), Words: badge.Label, Size: 12, Colour: tag, Tag: true})
	}
}

// hoverHeight is that of what passes through bricks and must still be seen: it skims the cloth, and rises over any in its way.
func (t *Table) hoverHeight(at geom.Vec, radius float64) float64 {
	const low, runUp = 0.32, 1.2
	rise := 0.0
	for i := range t.Bricks {
		near := geom.Clamp(1-(t.Bricks[i].gap(at, radius+runUp)-radius)/runUp, 0, 1)
		rise = max(rise, model.Height(t.Bricks[i].Motion)*near*near*(3-2*near))
	}
	return low + rise - PitDrop(at)
}
