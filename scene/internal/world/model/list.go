package model

import (
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/theme"
)

// Shading is a way of drawing triangles. They are drawn in this order.
type Shading uint8

// The shadings.
const (
	Brick      Shading = iota // lit at the corners, which is cheap, with a bevel round the top
	Enamel                    // lit at the corners
	Wood                      // the same, with a grain
	Cloth                     // the same, with a weave
	Floor                     // the room: its colours are its light
	Shadow                    // on the cloth
	Inlay                     // glyphs
	FloorLight                // soft shapes that solids hide
	AirLight                  // soft shapes that nothing hides
	Polished                  // lit at each pixel, with a smooth outline: round, bright things
	Ball                      // the same, with spots; it also shows faintly through whatever hides it
	Shadings                  // their number
)

// Attributes returns how many groups of four floats a vertex has.
func (s Shading) Attributes() int {
	if s == Brick {
		return 5
	}
	return 4
}

// Material is what the triangles of one mesh share.
type Material struct {
	Shading Shading
	// Surface holds a theme's pictures, or is nil for a built-in look. Emissive and Turned are as in [theme.Variant].
	Surface  *theme.Surface
	Emissive colour.Colour
	Turned   bool
}

// Paint is how one model is finished.
type Paint struct {
	Material
	Colour colour.Colour
	// Side, unless it is zero, is the colour of a brick's sides.
	Side colour.Colour
	// Metal is 0 for enamel and 1 for steel. Glow is how much of the colour shines by itself, and above 1 turns it white.
	Metal, Gloss, Glow float64
}

// Mesh is triangles in the field's space, ready for the shaders.
type Mesh struct {
	Material
	Vertices []float32
	Indices  []uint32
}

func (m *Mesh) next() uint32 { return uint32(len(m.Vertices) / (4 * m.Shading.Attributes())) }

func (m *Mesh) join(indices []uint32, first uint32) {
	for _, index := range indices {
		m.Indices = append(m.Indices, first+index)
	}
}

// Detail is how finely things are made.
type Detail uint8

// The details, from the finest.
const (
	Near  Detail = iota // things are large enough for curves, and the edges of glyphs, to need care
	Far                 // they are small, and have fewer triangles
	Rough               // and bricks of a cell's size are plain boxes
)

// List is all that one picture shows, merged into a mesh for each material, because draw calls are dear in a browser.
type List struct {
	Meshes []*Mesh
	// Glyphs holds the pictures of the inlays.
	Glyphs *Glyphs
	// Eye is where the camera is. Lights in the air face it.
	Eye    Vec3
	Detail Detail
	// Ground is the cloth that shadows fall on.
	Ground theme.Finish
}

// Reset empties the list and keeps its memory.
func (l *List) Reset() {
	for _, mesh := range l.Meshes {
		mesh.Vertices, mesh.Indices = mesh.Vertices[:0], mesh.Indices[:0]
	}
}

func (l *List) mesh(of Material) *Mesh {
	for _, mesh := range l.Meshes {
		if mesh.Shading == of.Shading && mesh.Material == of {
			return mesh
		}
	}
	l.Meshes = append(l.Meshes, &Mesh{Material: of})
	return l.Meshes[len(l.Meshes)-1]
}

func (l *List) atDetail(model *Model) *Model {
	for detail := Near; detail < l.Detail && model.coarser != nil; detail++ {
		model = model.coarser
	}
	return model
}

// Solid adds a model and its shadow.
func (l *List) Solid(model *Model, place Placement, paint Paint) {
	l.Shape(model, place, paint)
	l.Shadow(model, place)
}

// Shape adds a model that casts no shadow.
func (l *List) Shape(model *Model, place Placement, paint Paint) {
	model = l.atDetail(model)
	mesh, axes := l.mesh(paint.Material), place.axes()
	sized := axes.times(place.Size)
	metal, gloss, glow := float32(paint.Metal), float32(paint.Gloss), float32(paint.Glow)
	radius := min(place.Size.X, place.Size.Y)
	mesh.join(model.indices, mesh.next())
	for i := range model.vertices {
		v := &model.vertices[i]
		at, normal := sized.apply(v.at).Add(place.At), axes.apply(v.normal)
		tint := v.tint.Times(paint.Colour)
		mesh.Vertices = append(mesh.Vertices, // as vertex.glsl has them
			at.X, at.Y, at.Z, glow,
			normal.X, normal.Y, normal.Z, metal,
			tint.R, tint.G, tint.B, gloss,
			v.u, v.v, v.inward, radius)
		if paint.Shading == Brick {
			if paint.Side != (colour.Colour{}) {
				tint = v.tint.Times(paint.Side)
			}
			mesh.Vertices = append(mesh.Vertices, tint.R, tint.G, tint.B, 0)
		}
	}
}
