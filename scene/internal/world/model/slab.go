package model

import (
	"math"
	"slices"

	"carom/physics/geom"
	"carom/scene/internal/world/colour"
)

// slab is an upright solid over an outline, for the [Brick] shading.
type slab struct {
	outline       []outlinePoint
	inset, height float64
	// The top is a fan from the edge to a spine, which gives for each place on the outline the nearest one in the
	// middle. The middle lies so many bevels in.
	spine  func(geom.Vec) geom.Vec
	bevels float64
	// foot, unless it is zero, is half a rectangle that it stands on in place of its outline, which saves triangles.
	foot geom.Vec
	// half is half the rectangle that a picture covers.
	half geom.Vec
}

func (s slab) model() *Model {
	outline, height, spine, uv := s.outline, s.height, s.spine, fromAbove(s.half)
	m := rings(outline, []section{{out: -s.inset, lean: 90, tint: grey(0.55)}, {out: -s.inset, z: height, lean: 80, tint: colour.White}}, uv)
	for i := 0; s.foot != (geom.Vec{}) && i < len(outline); i++ {
		m.vertices[i].at = V3(math.Copysign(s.foot.X, outline[i].at.X), math.Copysign(s.foot.Y, outline[i].at.Y), 0)
	}
	m.stitched(len(outline))
	edge, middles := len(outline), map[geom.Vec]int{}
	middle := func(i int) int {
		at := spine(outline[i].at)
		if _, made := middles[at]; !made {
			middles[at] = len(m.vertices)
			place := uv(outlinePoint{}, Over(at, height))
			m.vertices = append(m.vertices, vertex{at: Over(at, height), normal: Up, tint: colour.White, u: float32(place.X), v: float32(place.Y), inward: float32(s.bevels)})
		}
		return middles[at]
	}
	for i := range outline {
		next := (i + 1) % len(outline)
		if outline[i].at != outline[next].at {
			m.triangle(edge+i, edge+next, middle(next))
		}
		if middle(i) != middle(next) {
			m.triangle(edge+i, middle(next), middle(i))
		}
	}
	if s.foot != (geom.Vec{}) {
		return m.withFeetWelded()
	}
	return m
}

// withFeetWelded makes one vertex of all that stand on the cloth in one place.
func (m *Model) withFeetWelded() *Model {
	welded, moved := &Model{}, make([]uint32, len(m.vertices))
	for i, v := range m.vertices {
		to := slices.IndexFunc(welded.vertices, func(other vertex) bool { return v.at.Z == 0 && other.at == v.at })
		if v.at.Z == 0 {
			v.normal = v.at.Unit()
		}
		if to < 0 {
			to, welded.vertices = len(welded.vertices), append(welded.vertices, v)
		}
		moved[i] = uint32(to)
	}
	for _, index := range m.indices {
		welded.indices = append(welded.indices, moved[index])
	}
	return welded
}

// chip returns a slab of height 1 over an outline of radius 1.
func chip(outline []outlinePoint) *Model {
	return slab{outline: outline, height: 1, spine: func(geom.Vec) geom.Vec { return geom.Vec{} }, bevels: 5, half: geom.V(1, 1)}.model()
}
