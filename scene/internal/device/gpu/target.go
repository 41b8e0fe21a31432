//go:build cgo || js

package gpu

import (
	"image"

	"github.com/g3n/engine/gls"

	"carom/scene/internal/world/colour"
)

// Target is something to draw on: the window, or a texture. Its rectangles count from the top left, as images do.
//
// GL counts the window's rows from the bottom, but a texture here holds its top row first. That is how both lie in
// memory, so that [Target.QuickCopy] need turn nothing over. Shaders are told which is which by [Target.Rows].
type Target struct {
	Size image.Point
	// Texture holds what was drawn, with the top row at v = 0. The window has none.
	Texture *Texture

	device      *Device
	framebuffer framebuffer
	depth       *Texture
}

// NewTarget returns a texture to draw on, with or without a depth buffer.
func (d *Device) NewTarget(size image.Point, withDepth bool) *Target {
	t := &Target{Size: size, device: d, framebuffer: d.driver.create()}
	d.framebuffers++
	d.driver.bind(t.framebuffer)
	t.Texture = d.NewTexture(Clamp)
	d.driver.attach(t.Texture, gls.COLOR_ATTACHMENT0, colourStorage, size)
	if withDepth {
		t.depth = d.NewTexture(Clamp)
		d.driver.attach(t.depth, gls.DEPTH_ATTACHMENT, depthStorage, size)
	}
	return t
}

// Bounds returns the whole target.
func (t *Target) Bounds() image.Rectangle { return image.Rectangle{Max: t.Size} }

// Rows says how GL's y, times step plus first, gives a row counted from the top.
func (t *Target) Rows() (step, first int) {
	if t.Texture == nil {
		return -1, t.Size.Y
	}
	return 1, 0
}

// native returns a rectangle's corners in GL's axes, which may turn it upside down.
func (t *Target) native(r image.Rectangle) image.Rectangle {
	step, first := t.Rows()
	r.Min.Y, r.Max.Y = first+step*r.Min.Y, first+step*r.Max.Y
	return r
}

// Use sends what is drawn next to a part of the target, which clip space then fills.
func (t *Target) Use(part image.Rectangle) {
	t.device.driver.bind(t.framebuffer)
	view := t.native(part).Canon()
	t.device.gl.Viewport(int32(view.Min.X), int32(view.Min.Y), int32(view.Dx()), int32(view.Dy()))
	t.Clip(part)
}

// Clip confines drawing and clearing to a part of the target in use.
func (t *Target) Clip(part image.Rectangle) {
	gl := t.device.gl
	if part = part.Intersect(t.Bounds()); part == t.Bounds() {
		gl.Disable(gls.SCISSOR_TEST)
		return
	}
	gl.Enable(gls.SCISSOR_TEST)
	part = t.native(part).Canon()
	gl.Scissor(int32(part.Min.X), int32(part.Min.Y), uint32(part.Dx()), uint32(part.Dy()))
}

// Clear fills the part in use with a colour, and empties its depth buffer.
func (t *Target) Clear(with colour.Colour) {
	gl, buffers := t.device.gl, uint(gls.COLOR_BUFFER_BIT)
	if t.depth != nil {
		gl.DepthMask(true)
		buffers |= gls.DEPTH_BUFFER_BIT
	}
	gl.ClearColor(with.R, with.G, with.B, with.A)
	gl.Clear(buffers)
}

// QuickCopy replaces a part of the target with what another of its size has there, shifted, and reports whether it did.
// It does so only in software, where that is one copy of memory and some twenty times as quick as any shader.
func (t *Target) QuickCopy(from *Target, part image.Rectangle, shift image.Point) bool {
	t.Clip(t.Bounds())
	part = part.Intersect(t.Bounds()).Intersect(t.Bounds().Add(shift))
	return t.device.Software && t.device.driver.blit(from.framebuffer, t.framebuffer, from.native(part.Sub(shift)), t.native(part))
}

// Pixels reads the target back as an opaque picture.
func (t *Target) Pixels() *image.RGBA {
	picture := image.NewRGBA(t.Bounds())
	t.device.driver.bind(t.framebuffer)
	t.device.driver.read(t.Size, picture.Pix)
	spare := make([]byte, picture.Stride)
	for y := 0; t.Texture == nil && y < t.Size.Y/2; y++ {
		top, bottom := picture.Pix[y*picture.Stride:][:len(spare)], picture.Pix[(t.Size.Y-1-y)*picture.Stride:][:len(spare)]
		copy(spare, top)
		copy(top, bottom)
		copy(bottom, spare)
	}
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 0xff
	}
	return picture
}

// Dispose frees a target made by [Device.NewTarget]. A nil one is left alone.
func (t *Target) Dispose() {
	if t != nil {
		t.device.driver.remove(t.framebuffer)
		t.device.framebuffers--
		t.Texture.Dispose()
		t.depth.Dispose()
	}
}
