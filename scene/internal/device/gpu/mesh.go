//go:build cgo || js

package gpu

import (
	"unsafe"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/graphic"
)

// Mesh is a node of a g3n scene whose triangles are replaced again and again. Its shaders are given the matrices
// ModelViewMatrix and MVP, and each vertex as some vec4 attributes, from location 0.
type Mesh struct {
	graphic.Graphic
	device         *Device
	vertexBuffer   uint32
	materials      []*Material
	toView, toClip gls.Uniform
}

// NewMesh returns an empty mesh with so many vec4 in each vertex.
func (d *Device) NewMesh(attributes int) *Mesh {
	m := &Mesh{device: d, vertexBuffer: d.gl.GenBuffer()}
	shape := geometry.NewGeometry()
	shape.SetIndices([]uint32{0}) // g3n then makes the buffer of indices, and draws with it
	shape.RenderSetup(d.gl)
	d.gl.BindBuffer(gls.ARRAY_BUFFER, m.vertexBuffer)
	const attributeBytes = 16
	for i := range uint32(attributes) {
		d.gl.EnableVertexAttribArray(i)
		d.gl.VertexAttribPointer(i, 4, gls.FLOAT, false, int32(attributes)*attributeBytes, i*attributeBytes)
	}
	m.Init(m, shape, gls.TRIANGLES)
	m.SetCullable(false)
	m.SetVisible(false)
	m.toView.Init("ModelViewMatrix")
	m.toClip.Init("MVP")
	return m
}

// Add has the mesh drawn with a material, after any that it has. Call it before [Mesh.Set].
func (m *Mesh) Add(material *Material) { m.materials = append(m.materials, material) }

// Set uploads vertices, and three indices for each triangle.
func (m *Mesh) Set(vertices []float32, indices []uint32) {
	if m.SetVisible(len(indices) > 0); !m.Visible() {
		return
	}
	d := m.device
	m.GetGeometry().RenderSetup(d.gl)
	d.gl.BindBuffer(gls.ARRAY_BUFFER, m.vertexBuffer)
	d.driver.fill(gls.ARRAY_BUFFER, bytesOf(vertices))
	d.driver.fill(gls.ELEMENT_ARRAY_BUFFER, bytesOf(indices))
	m.ClearMaterials()
	for _, material := range m.materials {
		m.AddMaterial(m, material, 0, len(indices))
	}
}

func bytesOf[T float32 | uint32](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&values[0])), 4*len(values))
}

// RenderSetup is called by g3n before it draws the mesh.
func (m *Mesh) RenderSetup(gl *gls.GLS, _ *core.RenderInfo) {
	d := m.device
	if d.views[d.shader] == d.view {
		return
	}
	d.views[d.shader] = d.view
	gl.UniformMatrix4fv(m.toView.Location(gl), 1, false, &m.ModelViewMatrix()[0])
	gl.UniformMatrix4fv(m.toClip.Location(gl), 1, false, &m.ModelViewProjectionMatrix()[0])
}

// Draw draws a run of the indices at once, outside any scene, with a material that needs no matrices or lights.
func (m *Mesh) Draw(material *Material, first, count int) {
	gl := m.device.gl
	_, err := m.device.renderer.SetProgram(&material.shader)
	mustBeCompiled(err)
	material.RenderSetup(gl)
	m.GetGeometry().RenderSetup(gl)
	gl.DrawElements(gls.TRIANGLES, int32(count), gls.UNSIGNED_INT, 4*uint32(first))
}

// Dispose frees the triangles. Materials hold nothing to free.
func (m *Mesh) Dispose() {
	m.GetGeometry().Dispose()
	m.device.gl.DeleteBuffers(m.vertexBuffer)
}
