package model

import (
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
)

// Model is a shape about its own origin.
type Model struct {
	vertices []vertex
	indices  []uint32
	// coarser, unless nil, stands in at the next [Detail].
	coarser *Model
}

type vertex struct {
	at, normal Vec3
	// tint multiplies the paint: it darkens where little light gets in, or bands a model in colours.
	tint colour.Colour
	u, v float32
	// inward is how far it lies inside the edge of a brick's top, in bevels. A sphere keeps its z here, for its spots.
	inward float32
}

// triangle joins three vertices, anticlockwise from outside.
func (m *Model) triangle(a, b, c int) { m.indices = append(m.indices, uint32(a), uint32(b), uint32(c)) }

func (m *Model) quad(a, b, c, d int) {
	m.triangle(a, b, c)
	m.triangle(a, c, d)
}

// facet adds a flat, convex face, with its corners anticlockwise from outside.
func (m *Model) facet(tint colour.Colour, corners ...Vec3) {
	first, normal := len(m.vertices), corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Unit()
	for i, at := range corners {
		m.vertices = append(m.vertices, vertex{at: at, normal: normal, tint: tint, u: 0.5 + at.X/2, v: 0.5 - at.Y/2})
		if i >= 2 {
			m.triangle(first, first+i-1, first+i)
		}
	}
}

func (m *Model) withCoarser(far *Model) *Model {
	m.coarser = far
	return m
}

// section is a point of a cross-section.
type section struct {
	// out is how far outside the outline it lies, and z how high.
	out, z float64
	// lean is the degrees by which the normal is turned outwards from straight up.
	lean float64
	tint colour.Colour
}

func grey(light float64) colour.Colour { return colour.White.Shade(light) }

// loft sweeps a cross-section round an outline. The profile runs from the outside inwards, over the top.
// The texture coordinates of each vertex come from uv, which may be nil.
func loft(outline []outlinePoint, profile []section, uv func(r outlinePoint, at Vec3) geom.Vec) *Model {
	return rings(outline, profile, uv).stitched(len(outline))
}

// rings returns the vertices of a loft, and no triangles.
func rings(outline []outlinePoint, profile []section, uv func(r outlinePoint, at Vec3) geom.Vec) *Model {
	m := &Model{}
	for _, cut := range profile {
		normal := geom.Heading(geom.Radians(cut.lean))
		for _, r := range outline {
			v := vertex{
				at: Over(r.at.Add(r.mitre.Scale(cut.out)), cut.z), normal: Over(r.normal.Scale(normal.Y), normal.X),
				tint: cut.tint,
			}
			if uv != nil {
				at := uv(r, v.at)
				v.u, v.v = float32(at.X), float32(at.Y)
			}
			m.vertices = append(m.vertices, v)
		}
	}
	return m
}

// stitched joins each ring of so many points to the next.
func (m *Model) stitched(points int) *Model {
	same := func(a, b int) bool { return m.vertices[a].at == m.vertices[b].at }
	for ring := 0; ring+points < len(m.vertices); ring += points {
		for i := range points {
			a, b := ring+i, ring+(i+1)%points
			c, d := b+points, a+points
			if !same(a, b) && !same(b, c) {
				m.triangle(a, b, c)
			}
			if !same(c, d) && !same(a, d) {
				m.triangle(a, c, d)
			}
		}
	}
	return m
}

// fromAbove lays a picture over a rectangle of half a size.
func fromAbove(half geom.Vec) func(outlinePoint, Vec3) geom.Vec {
	return func(_ outlinePoint, at Vec3) geom.Vec {
		return geom.V(0.5+float64(at.X)/(2*half.X), 0.5-float64(at.Y)/(2*half.Y))
	}
}

// grid returns the surface through rows of points that go from left to right, and from near to far.
func grid(columns, rows int, point func(column, row int) vertex) *Model {
	m := &Model{}
	for row := range rows {
		for column := range columns {
			m.vertices = append(m.vertices, point(column, row))
			if n := len(m.vertices) - 1; row > 0 && column > 0 {
				m.quad(n-columns-1, n-columns, n, n-1)
			}
		}
	}
	return m
}

// without drops the triangles whose corners all pass a test.
func (m *Model) without(dropped func(vertex) bool) *Model {
	kept := m.indices[:0]
	for corners := m.indices; len(corners) > 0; corners = corners[3:] {
		if !dropped(m.vertices[corners[0]]) || !dropped(m.vertices[corners[1]]) || !dropped(m.vertices[corners[2]]) {
			kept = append(kept, corners[:3]...)
		}
	}
	m.indices = kept
	return m
}
