//go:build cgo || js

package gpu

import (
	"image"

	"github.com/g3n/engine/gls"

	"carom/scene/internal/world/colour"
)

// Target is something to draw on: the window, or a texture. Its rectangles count from the top left, as images do.
type Target struct {
	Size image.Point
	// Texture holds what was drawn, with the bottom row at v = 0. The window has none.
	Texture *Texture

	device      *Device
	framebuffer framebuffer
	depth       *Texture
	// corner is where in the window a patch's pixels belong.
	corner image.Point
}

// NewTarget returns a texture to draw on, with colour and depth as the window has them.
func (d *Device) NewTarget(size image.Point) *Target {
	t := d.NewPatch(image.Rectangle{Max: size})
	t.depth = d.NewTexture(Clamp)
	d.driver.attach(t.depth, gls.DEPTH_STENCIL_ATTACHMENT, depthStorage, size)
	return t
}

// NewPatch returns a texture that has room for just the colours of a part of the window, for [Target.CopyColours].
func (d *Device) NewPatch(part image.Rectangle) *Target {
	t := &Target{Size: part.Size(), corner: part.Min, device: d, framebuffer: d.driver.create()}
	d.framebuffers++
	d.driver.bind(t.framebuffer)
	t.Texture = d.NewTexture(Clamp)
	d.driver.attach(t.Texture, gls.COLOR_ATTACHMENT0, colourStorage, t.Size)
	return t
}

// Bounds returns the whole target.
func (t *Target) Bounds() image.Rectangle { return image.Rectangle{Max: t.Size} }

// Use sends what is drawn next to the target, which clip space then fills.
func (t *Target) Use() {
	t.device.driver.bind(t.framebuffer)
	t.device.gl.Viewport(0, 0, int32(t.Size.X), int32(t.Size.Y))
	t.Clip(t.Bounds())
}

// Clip confines drawing and clearing to a part of the target in use.
func (t *Target) Clip(part image.Rectangle) {
	gl := t.device.gl
	if part = part.Intersect(t.Bounds()); part == t.Bounds() {
		gl.Disable(gls.SCISSOR_TEST)
		return
	}
	gl.Enable(gls.SCISSOR_TEST)
	gl.Scissor(int32(part.Min.X), int32(t.Size.Y-part.Max.Y), uint32(part.Dx()), uint32(part.Dy()))
}

// Clear fills the target in use with a colour, and empties its depth buffer.
func (t *Target) Clear(with colour.Colour) {
	gl := t.device.gl
	gl.DepthMask(true)
	gl.ClearColor(with.R, with.G, with.B, with.A)
	gl.Clear(allBuffers)
}

// allBuffers has the stencil too, which shares its memory with depth: the two are quicker cleared and copied together.
const allBuffers = gls.COLOR_BUFFER_BIT | gls.DEPTH_BUFFER_BIT | gls.STENCIL_BUFFER_BIT

// CopiesQuickly reports whether this is a window for which [Target.CopyFrom] is a plain copy of memory.
func (t *Target) CopiesQuickly() bool { return canBlit && t.device.Software && t.Texture == nil }

// CopyFrom gives the window the colours and depths of a texture of its size, or the other way round, and leaves it bound.
// The texture holds them upside down, which is how the window's rows lie in memory.
func (t *Target) CopyFrom(source *Target) { t.copy(source, t.Bounds(), allBuffers) }

// CopyColours is [Target.CopyFrom] for the colours of a part of the window.
func (t *Target) CopyColours(source *Target, part image.Rectangle) {
	t.copy(source, part, gls.COLOR_BUFFER_BIT)
}

func (t *Target) copy(source *Target, part image.Rectangle, buffers uint) {
	t.Clip(t.Bounds())
	t.device.driver.blit(source.framebuffer, t.framebuffer, source.holding(part), t.holding(part), buffers)
}

// holding returns where the target has a part of the window, in GL's own axes.
func (t *Target) holding(part image.Rectangle) image.Rectangle {
	if t.Texture == nil {
		part.Min.Y, part.Max.Y = t.Size.Y-part.Min.Y, t.Size.Y-part.Max.Y
	}
	return part.Sub(t.corner)
}

// Pixels reads the target back as an opaque picture.
func (t *Target) Pixels() *image.RGBA {
	picture := image.NewRGBA(t.Bounds())
	t.device.driver.bind(t.framebuffer)
	t.device.driver.read(t.Size, picture.Pix)
	spare := make([]byte, picture.Stride)
	for y := range t.Size.Y / 2 {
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

// Resized returns the target if it has that size, and otherwise frees it and returns a new one. It may be nil.
func (d *Device) Resized(t *Target, size image.Point) *Target {
	if t != nil && t.Size == size {
		return t
	}
	t.Dispose()
	return d.NewTarget(size)
}

// Dispose frees a target that is a texture. A nil one is left alone.
func (t *Target) Dispose() {
	if t != nil {
		t.device.driver.remove(t.framebuffer)
		t.device.framebuffers--
		t.Texture.Dispose()
		t.depth.Dispose()
	}
}
