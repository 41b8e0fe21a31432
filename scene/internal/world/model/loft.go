package model

import (
	"math"
	"slices"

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

func (m *Model) orFromAfar(far *Model) *Model {
	m.coarser = far
	return m
}

// rim is a point of a closed outline, which runs anticlockwise. A sharp corner is two of them in one place.
type rim struct {
	at, normal geom.Vec
	// mitre is how far the point moves when the outline grows by one unit.
	mitre geom.Vec
}

// cornerSigns go anticlockwise from the bottom left.
var cornerSigns = [4]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}

func times(a, b geom.Vec) geom.Vec { return geom.V(a.X*b.X, a.Y*b.Y) }

// rounded returns a rectangle whose corners are arcs of a number of points.
func rounded(half geom.Vec, radius float64, points int) (outline []rim) {
	for corner, sign := range cornerSigns {
		centre := times(sign, half.Sub(geom.V(radius, radius)))
		for i := range points {
			normal := geom.Heading(math.Pi / 2 * (float64(corner+2) + float64(i)/float64(points-1)))
			outline = append(outline, rim{centre.Add(normal.Scale(radius)), normal, normal})
		}
	}
	return outline
}

// circle returns an outline of a number of points. With a radius of 0, a loft round it is turned as on a lathe.
func circle(radius float64, points int) (outline []rim) {
	for i := range points {
		normal := geom.Heading(2 * math.Pi * float64(i) / float64(points))
		outline = append(outline, rim{normal.Scale(radius), normal, normal})
	}
	return outline
}

// polygon returns the outline through some corners. Those that turn by less than an angle, in degrees, are smoothed over.
func polygon(corners []geom.Vec, smoothBelow float64) (outline []rim) {
	const longestMitre = 2.5
	for i, at := range corners {
		before := corners[(i+len(corners)-1)%len(corners)].Sub(at).Unit().Perp()
		after := at.Sub(corners[(i+1)%len(corners)]).Unit().Perp()
		mitre := before.Add(after).Scale(1 / max(1+before.Dot(after), 1e-6)).Limit(longestMitre)
		if before.Dot(after) >= math.Cos(geom.Radians(smoothBelow)) {
			outline = append(outline, rim{at, mitre.Unit(), mitre})
		} else {
			outline = append(outline, rim{at, before, mitre}, rim{at, after, mitre})
		}
	}
	return outline
}

// mirrored returns the corners of a figure with two axes of symmetry, from those in its top right quarter.
func mirrored(quarter ...geom.Vec) (corners []geom.Vec) {
	for turn := range 4 {
		for i := range quarter {
			if turn%2 == 1 {
				i = len(quarter) - 1 - i
			}
			corner := times(quarter[i], cornerSigns[(turn+2)%4])
			if n := len(corners); n == 0 || corner != corners[n-1] && corner != corners[0] {
				corners = append(corners, corner)
			}
		}
	}
	return corners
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
func loft(outline []rim, profile []section, uv func(r rim, at Vec3) geom.Vec) *Model {
	return rings(outline, profile, uv).stitched(len(outline))
}

// rings returns the vertices of a loft, and no triangles.
func rings(outline []rim, profile []section, uv func(r rim, at Vec3) geom.Vec) *Model {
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

// slab is an upright solid over an outline, for the [Brick] shading.
type slab struct {
	outline       []rim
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
			place := uv(rim{}, Over(at, height))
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
func chip(outline []rim) *Model {
	return slab{outline: outline, height: 1, spine: func(geom.Vec) geom.Vec { return geom.Vec{} }, bevels: 5, half: geom.V(1, 1)}.model()
}

// fromAbove lays a picture over a rectangle of half a size.
func fromAbove(half geom.Vec) func(rim, Vec3) geom.Vec {
	return func(_ rim, at Vec3) geom.Vec {
		return geom.V(0.5+float64(at.X)/(2*half.X), 0.5-float64(at.Y)/(2*half.Y))
	}
}
