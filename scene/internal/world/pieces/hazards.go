package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// Hazard draws a thing that kills, always in a halo of the colour of danger. It is dull until it is armed.
func (t *Table) Hazard(h *frame.Hazard) {
	danger, light, halo := art.Danger(t.Look.Access), 1.0, 0.6+0.25*t.pulse(2)
	if !h.Armed {
		light, halo = 0.6, 0.2
	}
	at := model.Over(h.Position, t.hoverHeight(h.Position, h.Radius)+h.Radius)
	if h.Kind == frame.Merkaba { // which bounces off bricks, and so stays among them
		at = model.Over(h.Position, 1.45*h.Radius-PitDrop(h.Position))
	}
	t.Flat(model.Pool(1.5*h.Radius+0.9), model.At(at), danger.Alpha(halo))
	switch place := model.At(at).Scaled(h.Radius); h.Kind {
	case frame.Merkaba:
		t.merkaba(place.Scaled(1.6).Turned(h.Angle), danger, light)
	case frame.Skull:
		t.skull(place.Scaled(1.25).Tipped(xAxis, 0.3).Tipped(yAxis, 0.9*(t.pulse(0.5)-0.5)).Turned(0.4*(t.pulse(0.7)-0.5)), danger, light)
	default:
		t.Ribbon(at.Sub(model.Over(h.Velocity.Scale(0.22), 0)), at, 0, 3*h.Radius, colour.Colour{}, art.Fire.Alpha(light))
		t.Solid(model.Caltrop, place.Scaled(2).Tipped(xAxis, 0.6+5*t.idleTime()).Turned(h.Angle), enamel(danger.Mix(art.Fire, 0.3).Shade(light), 0.55))
	}
}

// merkaba draws two tetrahedra, one through the other, which tumble end over end as the body turns.
func (t *Table) merkaba(place model.Placement, danger colour.Colour, light float64) {
	second := art.Brass.Mix(art.Ivory, 0.5)
	if surface := t.Look.Pack.Variant(theme.Merkaba, 0).Surface; surface != nil {
		second = surface.Mean()
	}
	for i, tint := range [...]colour.Colour{danger, second} {
		half := place.Turned(float64(i)*math.Pi/2).Tipped(xAxis, 0.95+1.9*t.idleTime()).Tipped(yAxis, 1.1*t.idleTime())
		t.Solid(model.Tetrahedron, half, enamel(tint.Shade(light), 0.25))
	}
}

// skullParts are ellipsoids, on a skull of radius 1 that faces up.
var skullParts = [...]struct {
	at, size [3]float64
	bone     bool
}{
	{[3]float64{0, 0.2, 0}, [3]float64{0.98, 0.92, 0.9}, true},
	{[3]float64{0, -0.55, 0.2}, [3]float64{0.6, 0.62, 0.55}, true},
	{[3]float64{-0.38, 0.05, 0.68}, [3]float64{0.33, 0.35, 0.25}, false},
	{[3]float64{0.38, 0.05, 0.68}, [3]float64{0.33, 0.35, 0.25}, false},
	{[3]float64{0, -0.38, 0.68}, [3]float64{0.14, 0.19, 0.16}, false},
	{[3]float64{-0.18, -0.86, 0.5}, [3]float64{0.08, 0.22, 0.2}, false},
	{[3]float64{0.18, -0.86, 0.5}, [3]float64{0.08, 0.22, 0.2}, false},
}

func (t *Table) skull(place model.Placement, danger colour.Colour, light float64) {
	for _, part := range skullParts {
		at := place.Moved(part.at[0], part.at[1], part.at[2]).Stretched(part.size[0], part.size[1], part.size[2])
		if part.bone {
			t.Shape(model.Sphere, at, polished(colour.Hex(0xcfc4a8).Shade(light), 0.15))
			t.RoundShadow(at.At, at.At, float64(at.Size.X))
		} else {
			t.Shape(model.Bead, at, enamel(colour.Hex(0x1a0a0c), 0))
		}
	}
	for _, side := range [...]float64{-1, 1} {
		t.Shape(model.Bead, place.Moved(0.38*side, 0.04, 0.9).Scaled(0.15), enamel(danger.Shade(light), 1.05))
	}
}
