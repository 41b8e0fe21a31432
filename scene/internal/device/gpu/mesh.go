//go:build cgo || js

package gpu

import (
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
	buffer         *gls.VBO
	attributes     uint32
	laidOut        bool
	toView, toClip gls.Uniform
}

// NewMesh returns an empty mesh with so many vec4 in each vertex.
func (d *Device) NewMesh(attributes int) *Mesh {
	m := &Mesh{device: d, buffer: gls.NewVBO(nil), attributes: uint32(attributes)}
	shape := geometry.NewGeometry()
	m.buffer.SetUsage(gls.STREAM_DRAW)
	shape.AddVBO(m.buffer)
	m.Init(m, shape, gls.TRIANGLES)
	m.SetCullable(false)
	m.SetVisible(false)
	m.toView.Init("ModelViewMatrix")
	m.toClip.Init("MVP")
	return m
}

// Add has the mesh drawn with a material, after any that it has.
func (m *Mesh) Add(material *Material) { m.AddMaterial(m, material, 0, 0) }

// Set uploads vertices, and three indices for each triangle.
func (m *Mesh) Set(vertices []float32, indices []uint32) {
	if m.SetVisible(len(indices) > 0); !m.Visible() {
		return
	}
	gl, shape := m.device.gl, m.GetGeometry()
	m.buffer.SetBuffer(vertices)
	shape.SetIndices(indices)
	shape.RenderSetup(gl)
	if !m.laidOut { // g3n would enable only the attributes that the first shader to draw the mesh happens to use
		const attributeBytes = 4 * gls.FloatSize
		for i := range m.attributes {
			gl.EnableVertexAttribArray(i)
			gl.VertexAttribPointer(i, 4, gls.FLOAT, false, int32(m.attributes)*attributeBytes, i*uint32(attributeBytes))
		}
		m.laidOut = true
	}
}

// RenderSetup is called by g3n before it draws the mesh.
func (m *Mesh) RenderSetup(gl *gls.GLS, _ *core.RenderInfo) {
	d := m.device
	if *d.held == d.view {
		return
	}
	*d.held = d.view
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
func (m *Mesh) Dispose() { m.GetGeometry().Dispose() }
