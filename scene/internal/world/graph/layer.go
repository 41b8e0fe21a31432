//go:build cgo || js

package graph

import (
	"github.com/g3n/engine/core"

	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/model"
)

// layer is a branch of the scene that shows a [model.List].
type layer struct {
	*core.Node
	graph  *Graph
	meshes map[model.Material]*gpu.Mesh
}

func (g *Graph) newLayer() *layer {
	l := &layer{graph: g, Node: core.NewNode(), meshes: map[model.Material]*gpu.Mesh{}}
	g.scene.Add(l.Node)
	return l
}

func (l *layer) set(list *model.List) {
	for _, mesh := range l.meshes {
		mesh.SetVisible(false)
	}
	for _, triangles := range list.Meshes {
		if len(triangles.Indices) > 0 {
			l.mesh(triangles.Material).Set(triangles.Vertices, triangles.Indices)
		}
	}
}

func (l *layer) mesh(of model.Material) *gpu.Mesh {
	mesh := l.meshes[of]
	if mesh != nil {
		return mesh
	}
	materials := l.graph.materials
	mesh = l.graph.device.NewMesh(of.Shading.Attributes())
	if of.Shading == model.Ball {
		mesh.Add(materials.hiddenBall)
	}
	material := materials.of(of)
	mesh.Add(material)
	// g3n draws opaque meshes from the highest order down, and then the others from the lowest up.
	if mesh.SetRenderOrder(int(of.Shading)); !material.Transparent() {
		mesh.SetRenderOrder(-int(of.Shading))
	}
	l.Add(mesh)
	l.meshes[of] = mesh
	return mesh
}

func (l *layer) clear() {
	l.RemoveAll(false)
	for _, mesh := range l.meshes {
		mesh.Dispose()
	}
	clear(l.meshes)
}
