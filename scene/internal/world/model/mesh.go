// Package model builds the triangles of all that stands still: the table, the bricks, their glyphs and their shadows.
// It needs no GL.
package model

import (
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/theme"
)

const vertexFloats = 16

// Mesh is a list of triangles, in runs that share a material.
type Mesh struct {
	Vertices []float32
	Indices  []uint32
	Runs     []Run
}

// Run is Count indices, from First, of one material.
type Run struct {
	Material
	First, Count int
}

// Material is what a run is made of, beyond what its vertices say.
type Material struct {
	// Floor is set for flat ground, which takes shadows and has no shine.
	Floor bool
	// Surface holds a theme's pictures, or is nil for a built-in look. Emissive is as in [theme.Variant].
	Surface  *theme.Surface
	Emissive colour.Colour
}

// Grain is the fine pattern in a built-in surface.
type Grain float32

// The grains, in the order of the channels of [Grains].
const (
	Cloth Grain = iota
	Wood
	Brushed
	Smooth
)

// paint is what the vertices say of their surface.
type paint struct {
	colour       colour.Colour
	metal, gloss float64
	grain        Grain
}

// Reset empties the mesh and keeps its memory.
func (m *Mesh) Reset() { m.Vertices, m.Indices, m.Runs = m.Vertices[:0], m.Indices[:0], m.Runs[:0] }

// use says what the next triangles are made of.
func (m *Mesh) use(material Material) {
	if n := len(m.Runs); n == 0 || m.Runs[n-1].Material != material {
		m.Runs = append(m.Runs, Run{Material: material, First: len(m.Indices)})
	}
}

func (m *Mesh) next() uint32 { return uint32(len(m.Vertices) / vertexFloats) }

// triangle joins three vertices, anticlockwise from the front.
func (m *Mesh) triangle(a, b, c uint32) {
	m.Indices = append(m.Indices, a, b, c)
	m.Runs[len(m.Runs)-1].Count += 3
}

func (m *Mesh) quad(a, b, c, d uint32) {
	m.triangle(a, b, c)
	m.triangle(a, c, d)
}

// surfaceVertex adds a vertex for surface.vert. Its normal leans sideways by lean, and up by rise.
func (m *Mesh) surfaceVertex(at geom.Vec, z float64, lean geom.Vec, rise float64, uv geom.Vec, p *paint, light float64) {
	m.Vertices = append(m.Vertices,
		float32(at.X), float32(at.Y), float32(z), float32(light),
		float32(lean.X), float32(lean.Y), float32(rise), float32(p.metal),
		p.colour.R, p.colour.G, p.colour.B, float32(p.gloss),
		float32(uv.X), float32(uv.Y), float32(p.grain), 0)
}

// cornerSigns go anticlockwise from the bottom left.
var cornerSigns = [4]geom.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}

func times(a, b geom.Vec) geom.Vec { return geom.V(a.X*b.X, a.Y*b.Y) }
