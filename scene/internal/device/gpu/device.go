//go:build cgo || js

// Package gpu is the thin layer between the game's drawing and g3n: materials with our own shaders, meshes that are
// refilled each frame, textures, and the render targets that g3n lacks.
package gpu

import (
	"image"
	"strings"

	"github.com/g3n/engine/camera"
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/gui"
	"github.com/g3n/engine/math32"
	"github.com/g3n/engine/renderer"
)

// g3n's renderer imports its widgets, which unpack 2 MiB of fonts as the program starts. We use none of them.
func init() { gui.SetStyleDefault(nil) }

// Device is one OpenGL context, with g3n's renderer.
type Device struct {
	// Software is set if the CPU does the drawing.
	Software bool

	gl       *gls.GLS
	renderer *renderer.Renderer
	driver   driver
	// view is the camera of the scene being drawn. views has, by a shader's name, the one that its uniforms hold.
	view  view
	views map[string]view
	// shader is the name of the one in use.
	shader string
	// framebuffers counts those that exist, which g3n's statistics do not.
	framebuffers int
}

// NewDevice wraps the context of an open window.
func NewDevice(gl *gls.GLS) *Device {
	d := &Device{gl: gl, renderer: renderer.NewRenderer(gl), driver: newDriver(), views: map[string]view{}}
	name := strings.ToLower(d.driver.name(gl))
	for _, known := range []string{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"} {
		d.Software = d.Software || strings.Contains(name, known)
	}
	return d
}

// view is a camera's two matrices.
type view struct{ toView, lens math32.Matrix4 }

// Render has g3n draw a scene on the target in use. Its meshes must stand at the origin, and of its lights only points may
// change: the rest is sent to a shader only when the camera has moved, because each array is dear in a browser.
func (d *Device) Render(scene core.INode, eye camera.ICamera) {
	eye.ViewMatrix(&d.view.toView)
	eye.ProjMatrix(&d.view.lens)
	mustBeCompiled(d.renderer.Render(scene, eye))
}

// mustBeCompiled takes an error from g3n's renderer, which has none but for a shader that does not compile.
// [Device.NewMaterial] has reported those already.
func mustBeCompiled(err error) {
	if err != nil {
		panic(err)
	}
}

// Engine returns g3n's renderer. It remembers the shader in use, so all who draw in one context must share it.
func (d *Device) Engine() *renderer.Renderer { return d.renderer }

// Flush has the driver begin on what has been drawn so far. In software, its threads then work beside the caller.
func (d *Device) Flush() { d.driver.flush() }

// ReleaseCompiler gives back the memory of the driver's shader compiler, 7 MiB in Mesa. A later shader loads it again.
func (d *Device) ReleaseCompiler() { d.driver.releaseCompiler() }

// Failed reports whether the driver has refused a call since this was last asked, as it does when it has no memory
// for a texture. It waits for the GPU, so it is not for every frame.
func (d *Device) Failed() (failed bool) {
	const kinds = 8 // each kind of error is reported once, but a lost context is reported for ever
	for range kinds {
		failed = d.driver.nextError() != gls.NO_ERROR || failed
	}
	return failed
}

// Objects returns the number of GL objects that exist, for tests of leaks.
func (d *Device) Objects() int {
	var stats gls.Stats
	d.gl.Stats(&stats)
	return stats.Shaders + stats.Vaos + stats.Buffers + stats.Textures + d.framebuffers
}

// Window returns the window's own framebuffer as a target.
func (d *Device) Window(size image.Point) Target {
	return Target{device: d, Size: size}
}
