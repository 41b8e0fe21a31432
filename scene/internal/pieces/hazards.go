package pieces

import (
	"cmp"
	"math"
	"slices"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
	"carom/scene/internal/world/theme"
)

// hazard draws a thing that kills, always in a halo of the colour of danger. It is ghostly until it is armed.
func (t *Table) hazard(h frame.Hazard) {
	at, unit := t.Place(h.Position)
	radius, opacity := h.Radius*unit, 0.5
	if h.Armed {
		opacity = 1
	}
	if h.Kind != frame.Skull { // which wraps round, and so is never harmless below the drain
		opacity *= sinking(h.Position)
	}
	danger := art.Danger(t.Look.Access).Alpha(opacity)
	t.Glow(at, 1.4*radius+0.7*unit, danger.Alpha(0.45+0.25*t.Pulse(2)))
	switch h.Kind {
	case frame.Merkaba:
		t.merkaba(at, 1.3*radius, h.Angle, danger)
	case frame.Skull:
		sway := 0.4 * (t.Pulse(0.7) - 0.5)
		t.Circle(at, 1.22*radius, colour.Hex(0x140608).Alpha(opacity))
		t.Ring(at, 1.26*radius, 0.12*radius, danger)
		t.Circle(at, 0.55*radius, danger) // shows through the eyes
		t.Glyph(at, 1.7*radius, sway, glyph.Skull, art.Ivory.Alpha(opacity))
	default:
		tail, _ := t.Place(h.Position.Sub(h.Velocity.Scale(0.22)))
		t.Ribbon(tail, at, 0, 3*radius, colour.Colour{}, art.Fire.Alpha(opacity))
		t.Glyph(at, 3.3*radius, -h.Angle-4*t.Now, glyph.Thorn, colour.Black.Alpha(opacity))
		t.Glyph(at, 2.7*radius, -h.Angle-4*t.Now, glyph.Thorn, danger)
		t.Circle(at, 0.4*radius, colour.Hex(0xfff3b0).Alpha(opacity))
	}
}

// vertex is a point of the merkaba as the eye sees it: across the picture, and towards the eye.
type vertex struct {
	flat canvas.Point
	near float64
}

// merkaba draws two tetrahedra, one through the other. Together they are eight spikes, on the corners of a cube,
// and drawing those from the farthest to the nearest hides what should be hidden.
func (t *Table) merkaba(centre canvas.Point, radius, angle float64, danger colour.Colour) {
	turn := func(x, y, z float64) vertex {
		spun := geom.V(x, y).Rotate(angle + 1.7*t.Now)
		tipped := geom.V(spun.Y, z).Rotate(0.95 + 0.9*t.Now)
		return vertex{canvas.Pt(spun.X, tipped.X).Scale(1 / math.Sqrt(3)), tipped.Y / math.Sqrt(3)}
	}
	type spike struct {
		tip    vertex
		base   [3]vertex
		colour colour.Colour
	}
	second := art.Brass.Mix(art.Ivory, 0.4)
	if surface := t.Look.Pack.Variant(theme.Merkaba, 0).Surface; surface != nil {
		second = surface.Mean()
	}
	var spikes [8]spike
	for i := range spikes {
		x, y, z := float64(i&1*2-1), float64(i&2-1), float64(i&4/2-1)
		spikes[i] = spike{turn(x, y, z), [3]vertex{turn(x, 0, 0), turn(0, y, 0), turn(0, 0, z)}, danger}
		if x*y*z < 0 { // the other tetrahedron, whose corners run the other way round
			spikes[i].base[0], spikes[i].base[1] = spikes[i].base[1], spikes[i].base[0]
			spikes[i].colour = second.Alpha(float64(danger.A))
		}
	}
	slices.SortFunc(spikes[:], func(a, b spike) int { return cmp.Compare(a.tip.near, b.tip.near) })
	for _, s := range spikes {
		for i, corner := range s.base {
			t.facet(centre, radius, [3]vertex{s.tip, corner, s.base[(i+1)%3]}, s.colour)
		}
	}
}

// facet draws a lit triangle if it faces the eye, outlined to smooth its edges.
func (t *Table) facet(centre canvas.Point, radius float64, v [3]vertex, tint colour.Colour) {
	a, b := v[1].flat.Sub(v[0].flat), v[2].flat.Sub(v[0].flat)
	aNear, bNear := v[1].near-v[0].near, v[2].near-v[0].near
	normal := vertex{canvas.Pt(a.Y*bNear-aNear*b.Y, aNear*b.X-a.X*bNear), a.Cross(b)}
	if normal.near <= 0 {
		return
	}
	facing := (normal.flat.Dot(canvas.Pt(-0.39, -0.49)) + 0.78*normal.near) / math.Hypot(normal.flat.Len(), normal.near)
	var corners [3]canvas.Point
	for i := range corners {
		corners[i] = centre.Add(v[i].flat.Scale(radius))
	}
	lit := tint.Shade(0.38 + 0.62*max(facing, 0))
	t.Triangle(corners[0], corners[1], corners[2], lit)
	for i, corner := range corners {
		t.Line(corner, corners[(i+1)%3], 1.2, lit.Mix(tint, 0.35))
	}
}
