//go:build cgo || js

package gpu

import (
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
)

// Every vertex is four vec4 attributes, at locations 0 to 3.
const (
	attributes  = 4
	vertexBytes = attributes * 4 * gls.FloatSize
)

// Mesh is a g3n geometry whose triangles are replaced again and again.
type Mesh struct {
	gl       *gls.GLS
	geometry *geometry.Geometry
	buffer   *gls.VBO
	laidOut  bool
}

// NewMesh returns an empty mesh.
func (d *Device) NewMesh() *Mesh {
	m := &Mesh{gl: d.gl, geometry: geometry.NewGeometry(), buffer: gls.NewVBO(nil)}
	m.buffer.SetUsage(gls.STREAM_DRAW)
	m.geometry.AddVBO(m.buffer)
	return m
}

// Set uploads vertices, and three indices for each triangle.
func (m *Mesh) Set(vertices []float32, indices []uint32) {
	if len(vertices) == 0 {
		return
	}
	m.buffer.SetBuffer(vertices)
	m.geometry.SetIndices(indices)
	m.geometry.RenderSetup(m.gl)
	if !m.laidOut { // g3n would enable only the attributes that the first shader to draw the mesh happens to use
		for i := range uint32(attributes) {
			m.gl.EnableVertexAttribArray(i)
			m.gl.VertexAttribPointer(i, 4, gls.FLOAT, false, vertexBytes, i*uint32(vertexBytes)/attributes)
		}
		m.laidOut = true
	}
}

// Draw draws a run of the indices with the material in use.
func (m *Mesh) Draw(first, count int) {
	if count > 0 {
		m.geometry.RenderSetup(m.gl)
		m.gl.DrawElements(gls.TRIANGLES, int32(count), gls.UNSIGNED_INT, 4*uint32(first))
	}
}

// Dispose frees the mesh.
func (m *Mesh) Dispose() { m.geometry.Dispose() }
