//go:build cgo || js

package gpu

import (
	"fmt"
	"io/fs"
	"path"

	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/material"
	"github.com/g3n/engine/renderer"

	"carom/scene/internal/world/colour"
)

// Spec describes a material.
type Spec struct {
	// Vertex and Fragment are the names of files given to [Device.AddShaders].
	Vertex, Fragment string
	// Defines are switched on in both.
	Defines []string
	// Blend lays premultiplied colour over what is there. Without it the colour replaces that.
	Blend bool
	// Solid materials test depth and hide their back faces. Those that do not blend also write depth.
	Solid bool
}

// Material is a g3n material with one of our shaders.
type Material struct {
	material.Material
	gl      *gls.GLS
	program *gls.Program
	blend   bool
	units   int
}

// AddShaders makes every file in a folder known by its name, as a shader and to #include.
// The sources must be valid as both GLSL 330 core and 300 es: g3n adds the version line.
func (d *Device) AddShaders(files fs.FS, folder string) error {
	entries, err := fs.ReadDir(files, folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		source, err := fs.ReadFile(files, path.Join(folder, entry.Name()))
		if err != nil {
			return err
		}
		d.shaders.AddChunk(entry.Name(), string(source))
		d.shaders.AddShader(entry.Name(), "precision highp float;\n"+string(source))
	}
	return nil
}

// NewMaterial compiles a material.
func (d *Device) NewMaterial(spec Spec) (*Material, error) {
	specs := renderer.ShaderSpecs{Name: spec.Fragment, Defines: gls.ShaderDefines{}}
	for _, name := range spec.Defines {
		specs.Defines.Set(name, "1")
	}
	d.shaders.AddProgram(specs.Name, spec.Vertex, spec.Fragment)
	program, err := d.shaders.GenProgram(&specs)
	if err != nil {
		return nil, fmt.Errorf("the graphics driver refuses the shader %s: %w", spec.Fragment, err)
	}
	m := &Material{gl: d.gl, program: program, blend: spec.Blend}
	m.Init()
	m.SetDepthTest(spec.Solid)
	m.SetDepthMask(spec.Solid && !spec.Blend)
	m.SetSide(material.SideDouble)
	if spec.Solid {
		m.SetSide(material.SideBack) // solids are only drawn on textures, which are mirrored top to bottom
	}
	if !spec.Blend {
		m.SetBlending(material.BlendNone)
	}
	return m, nil
}

// Use makes this the material that meshes are drawn with. Set its uniforms afterwards.
func (m *Material) Use() {
	m.gl.UseProgram(m.program)
	m.RenderSetup(m.gl)
	if m.blend {
		m.gl.BlendFunc(gls.ONE, gls.ONE_MINUS_SRC_ALPHA) // g3n has no setting for premultiplied alpha
	}
	m.units = 0
}

// Vector sets a vec4 uniform.
func (m *Material) Vector(name string, x, y, z, w float64) {
	m.gl.Uniform4f(m.program.GetUniformLocation(name), float32(x), float32(y), float32(z), float32(w))
}

// Colour sets a vec4 uniform.
func (m *Material) Colour(name string, c colour.Colour) {
	m.gl.Uniform4f(m.program.GetUniformLocation(name), c.R, c.G, c.B, c.A)
}

// Matrix sets a mat4 uniform, given by columns.
func (m *Material) Matrix(name string, columns *[16]float32) {
	m.gl.UniformMatrix4fv(m.program.GetUniformLocation(name), 1, false, &columns[0])
}

// Sampler sets a sampler2D uniform. Each may be set once after [Material.Use].
func (m *Material) Sampler(name string, texture *Texture) {
	texture.bind(m.units)
	m.gl.Uniform1i(m.program.GetUniformLocation(name), int32(m.units))
	m.units++
}

// Dispose frees the material. A nil one is left alone.
func (m *Material) Dispose() {
	if m != nil {
		m.gl.DeleteProgram(m.program.Handle())
	}
}
