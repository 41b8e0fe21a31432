package model

import (
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/camera"
)

// ToLamp is how far sideways the way to the lamp leads for each unit of height. lamp.glsl has the same figures.
var ToLamp = geom.V(-0.5, 0.62)

// ShadowReach is how far beyond its own cell a brick darkens the floor.
const ShadowReach = 0.9

// BrickShadow adds what a brick casts on the floor, for shadow.vert.
func (m *Mesh) BrickShadow(cell levels.Cell) { m.shadow(cell.Centre(), BrickHalf, camera.BrickHeight) }

// RailShadows adds what the cushions cast.
func (m *Mesh) RailShadows() {
	const x, y, height = levels.FieldWidth / 2, levels.FieldHeight / 2, 0.8
	m.shadow(geom.V(0, y+1), geom.V(x+2, 1), height)
	m.shadow(geom.V(-x-1, 0), geom.V(1, y+2), height)
	m.shadow(geom.V(x+1, 0), geom.V(1, y+2), height)
}

func (m *Mesh) shadow(centre, half geom.Vec, height float64) {
	cast := ToLamp.Scale(-height)
	m.use(Material{})
	first := m.next()
	for _, sign := range cornerSigns {
		local := times(sign, half.Add(geom.V(ShadowReach, ShadowReach)))
		at := centre.Add(local)
		m.Vertices = append(m.Vertices,
			float32(at.X), float32(at.Y), float32(local.X), float32(local.Y),
			float32(half.X), float32(half.Y), float32(cast.X), float32(cast.Y),
			0, 0, 0, 0,
			0, 0, 0, 0)
	}
	m.quad(first, first+1, first+2, first+3)
}
