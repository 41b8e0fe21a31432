//go:build cgo || js

package gpu

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/material"
	"github.com/g3n/engine/renderer"
)

// Spec describes a material.
type Spec struct {
	// Vertex and Fragment are the names of files given to [Device.AddShaders].
	Vertex, Fragment string
	// Defines are switched on in both.
	Defines []string
	// Lights is how many of each kind the scene has, or zero for a shader that takes none.
	Lights Lights
	Blend  Blend
	Depth  Depth
}

// Blend says how a material's colour meets what is there.
type Blend uint8

// The blends.
const (
	Replace Blend = iota
	Over          // with premultiplied alpha
	Darker        // whichever is darker, in each channel
)

// Lights counts a scene's lights. g3n compiles a shader for one count, so the count must not change.
type Lights struct{ Ambient, Directional, Point int }

// Depth says how a material uses the depth buffer. All but the first hide the backs of triangles.
type Depth uint8

// The uses of depth.
const (
	Overlay    Depth = iota // is never hidden, and hides nothing
	Solid                   // is hidden, and hides
	Decal                   // is hidden, but hides nothing
	OnlyHidden              // shows only where something is in front of it
)

// Material is a g3n material with one of our shaders.
type Material struct {
	material.Material
	device   *Device
	spec     Spec
	shader   renderer.ShaderSpecs
	uniforms []uniform
}

// uniform is a vec4, or a sampler2D if it has a texture.
type uniform struct {
	gls.Uniform
	vector  [4]float32
	texture *Texture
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
		d.renderer.AddChunk(entry.Name(), string(source))
		d.renderer.AddShader(entry.Name(), "precision highp float;\n"+string(source))
	}
	return nil
}

// NewMaterial returns a material. Its shader is compiled by the first material to use it, and lasts as long as the context.
func (d *Device) NewMaterial(spec Spec) (*Material, error) {
	m := &Material{device: d, spec: spec, shader: renderer.ShaderSpecs{
		Name: strings.Join(append([]string{spec.Vertex, spec.Fragment}, spec.Defines...), " "), ShaderUnique: true,
		AmbientLightsMax: spec.Lights.Ambient, DirLightsMax: spec.Lights.Directional, PointLightsMax: spec.Lights.Point,
		Defines: gls.ShaderDefines{},
	}}
	for _, name := range spec.Defines {
		m.shader.Defines.Set(name, "1")
	}
	if spec.Lights != (Lights{}) {
		m.shader.UseLights = material.UseLightAll
	}
	d.renderer.AddProgram(m.shader.Name, spec.Vertex, spec.Fragment)
	if _, err := d.renderer.SetProgram(&m.shader); err != nil {
		return nil, fmt.Errorf("the graphics driver refuses the shader %s: %w", m.shader.Name, err)
	}
	m.shader.Defines = nil // the name finds it from now on, and g3n would copy them at each use
	m.Init()
	m.SetShader(m.shader.Name)
	m.SetShaderUnique(true)
	m.SetTransparent(spec.Blend != Replace)
	return m, nil
}

// GetMaterial is called by g3n just before it sends the lights that the material asks for.
func (m *Material) GetMaterial() *material.Material {
	lights := m.shader.UseLights
	if m.device.views[m.shader.Name] == m.device.view {
		lights &= material.UseLightPoint
	}
	m.SetUseLights(lights)
	return &m.Material
}

// Vector sets a vec4 uniform.
func (m *Material) Vector(name string, x, y, z, w float64) {
	m.uniform(name).vector = [4]float32{float32(x), float32(y), float32(z), float32(w)}
}

// Sampler sets a sampler2D uniform.
func (m *Material) Sampler(name string, texture *Texture) { m.uniform(name).texture = texture }

func (m *Material) uniform(name string) *uniform {
	for i := range m.uniforms {
		if m.uniforms[i].Name() == name {
			return &m.uniforms[i]
		}
	}
	m.uniforms = append(m.uniforms, uniform{})
	added := &m.uniforms[len(m.uniforms)-1]
	added.Init(name)
	return added
}

// RenderSetup is called by g3n before it draws with the material.
// It replaces g3n's own, which has no premultiplied alpha.
func (m *Material) RenderSetup(gl *gls.GLS) {
	enable := func(capability int, on bool) {
		if on {
			gl.Enable(capability)
		} else {
			gl.Disable(capability)
		}
	}
	m.device.shader = m.shader.Name
	depth, nearer := m.spec.Depth, uint32(gls.LEQUAL)
	if depth == OnlyHidden {
		nearer = gls.GREATER
	}
	equation := uint32(gls.FUNC_ADD)
	if m.spec.Blend == Darker {
		equation = gls.MIN
	}
	enable(gls.CULL_FACE, depth != Overlay)
	enable(gls.DEPTH_TEST, depth != Overlay)
	enable(gls.BLEND, m.spec.Blend != Replace)
	gl.BlendEquation(equation)
	gl.DepthMask(depth == Solid)
	gl.DepthFunc(nearer)
	gl.BlendFunc(gls.ONE, gls.ONE_MINUS_SRC_ALPHA)

	unit := 0
	for i := range m.uniforms {
		if u := &m.uniforms[i]; u.texture == nil {
			gl.Uniform4f(u.Location(gl), u.vector[0], u.vector[1], u.vector[2], u.vector[3])
		} else {
			u.texture.bind(unit)
			gl.Uniform1i(u.Location(gl), int32(unit))
			unit++
		}
	}
}
