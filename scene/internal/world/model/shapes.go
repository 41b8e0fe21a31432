package model

import (
	"math"

	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
)

// Round models, of radius 1 about the z axis.
var (
	// Sphere has its centre at the origin. Bead is one with few triangles, for what is small.
	Sphere = sphere(24, 14).withCoarser(sphere(14, 8))
	Bead   = sphere(12, 8).withCoarser(sphere(7, 4))
	// Dome is a cone from z = 0 to 1, which the [Polished] shading makes a sphere of for an eye above it.
	Dome = dome()
	// Rod goes from z = 0 to 1, and has no ends. Wire is one with few triangles.
	Rod  = latheWithCoarser(band(0, colour.White), band(1, colour.White))
	Wire = lathe(5, band(0, colour.White), band(1, colour.White))
	// Cog is a toothed wheel that stands on the origin, of height 1. It is drawn so flat that from afar it needs no sides.
	Cog = cog().withCoarser(cog().without(func(v vertex) bool { return v.inward == 0 }))
	// Disc is a chip that stands on the origin, of height 1. It and the cog take the [Brick] shading.
	Disc = chip(circle(1, 28)).withCoarser(chip(circle(1, 16)))
)

// The parts of half the paddle, of radius 1. Each goes from z = 0, nearer the middle, to 1.
var (
	PaddleGrip = latheWithCoarser(
		band(0, colour.White), band(0.8, colour.White), band(0.84, art.Brass.Shade(0.4)), band(0.89, art.Brass), band(0.95, art.Brass),
		band(1, art.Brass.Shade(0.4)),
	)
	PaddleShaft = latheWithCoarser(
		band(0, art.Brass.Shade(0.4)), band(0.06, art.Maple), band(0.62, art.Maple), band(0.68, art.Maple.Shade(0.35)),
		band(0.74, colour.White), band(1, colour.White),
	)
	PaddleTip = latheWithCoarser(
		band(0, colour.White), section{out: 0.98, z: 0.2, lean: 78, tint: chalk}, section{out: 0.8, z: 0.6, lean: 53, tint: chalk},
		section{out: 0.45, z: 0.89, lean: 27, tint: chalk}, section{z: 1, tint: chalk},
	)
)

func dome() *Model {
	const sides = 6
	m := &Model{vertices: []vertex{{at: Up, normal: Up.Scale(2), tint: colour.White}}} // the long normal widens the top
	for i, rim := range circle(1.15, sides) {
		m.vertices = append(m.vertices, vertex{at: Over(rim.at, 0), normal: Over(rim.normal, 0), tint: colour.White})
		m.triangle(0, 1+i, 1+(i+1)%sides)
	}
	return m
}

func cog() *Model {
	const teeth = 8
	var corners []geom.Vec
	for i := range 4 * teeth {
		corners = append(corners, geom.Heading(2*math.Pi*float64(i)/(4*teeth)).Scale(1-0.28*float64(i/2%2)))
	}
	return chip(polygon(corners, 180))
}

var chalk = colour.Hex(0x5cb3f2)

func band(z float64, tint colour.Colour) section { return section{out: 1, z: z, lean: 90, tint: tint} }

func latheWithCoarser(profile ...section) *Model {
	return lathe(16, profile...).withCoarser(lathe(8, profile...))
}

// lathe turns a profile about the z axis. A picture is laid on it from the side.
func lathe(points int, profile ...section) *Model {
	return loft(circle(0, points), profile, func(_ outlinePoint, at Vec3) geom.Vec { return geom.V(float64(at.Z), 0.5-float64(at.X)/2) })
}

// sphere's u and v are the x and y of each point, so a picture is laid on it from above, and the shader can work z out.
func sphere(points, rings int) *Model {
	var profile []section
	for ring := range rings + 1 {
		lean := 180 * (1 - float64(ring)/float64(rings))
		at := geom.Heading(geom.Radians(lean))
		profile = append(profile, section{out: math.Round(at.Y*1e6) / 1e6, z: at.X, lean: lean, tint: colour.White})
	}
	m := loft(circle(0, points), profile, fromAbove(geom.V(1, 1)))
	for i := range m.vertices {
		m.vertices[i].inward = m.vertices[i].at.Z
	}
	return m
}

// Models with flat faces, about their centres.
var (
	// Tetrahedron has its corners at a distance of 1. Turned by a quarter, it is the other half of a merkaba.
	Tetrahedron = tetrahedron()
	// Caltrop has six spikes of length 1.
	Caltrop = caltrop()
	// Shard is a broken piece that about fills a cube of side 1. Its top is the brick's own, and its sides are duller.
	Shard = shard()
)

func tetrahedron() *Model {
	const k = 0.57735 // the cube's half side
	a, b, c, d := Vec3{k, k, k}, Vec3{k, -k, -k}, Vec3{-k, k, -k}, Vec3{-k, -k, k}
	m := &Model{}
	for _, face := range [][]Vec3{{a, b, c}, {a, c, d}, {a, d, b}, {b, d, c}} {
		m.facet(colour.White, face...)
	}
	return m
}

func caltrop() *Model {
	const waist = 0.24
	m := &Model{}
	for _, axes := range []basis{{{X: 1}, {Y: 1}, {Z: 1}}, {{Y: 1}, {Z: 1}, {X: 1}}, {{Z: 1}, {X: 1}, {Y: 1}}} {
		for _, side := range []float64{-1, 1} {
			base := func(i int) Vec3 {
				return axes.apply(V3(side*cornerSigns[i%4].X, cornerSigns[i%4].Y, side).Scale(waist))
			}
			for i := range 4 {
				m.facet(colour.White, base(i), base(i+1), axes[2].Scale(side))
			}
		}
	}
	return m
}

func shard() *Model {
	top := []Vec3{{-0.55, -0.4, 0.45}, {0.5, -0.55, 0.45}, {0.35, 0.5, 0.45}, {-0.4, 0.55, 0.45}}
	keel := []Vec3{{-0.35, 0.1, -0.5}, {0.4, -0.15, -0.45}}
	m, broken := &Model{}, grey(0.85)
	m.facet(colour.White, top...)
	for _, face := range [][]Vec3{
		{top[1], top[0], keel[0]}, {top[1], keel[0], keel[1]}, {top[2], top[1], keel[1]},
		{top[3], top[2], keel[1]}, {top[3], keel[1], keel[0]}, {top[0], top[3], keel[0]},
	} {
		m.facet(broken, face...)
	}
	return m
}
