package gpu

import (
	"image"
	"syscall/js"

	"github.com/g3n/engine/gls"
)

// driver makes the WebGL calls that g3n does not offer.
type driver struct {
	context js.Value
	// staging is the one array through which buffers are filled, and room its length.
	staging js.Value
	room    int
}

// framebuffer is a WebGL framebuffer. The zero value, undefined, is the canvas.
type framebuffer = js.Value

// newDriver asks the page's canvas for its context again, since g3n keeps its own copy private.
func newDriver() driver {
	return driver{context: js.Global().Get("document").Call("querySelector", "canvas").Call("getContext", "webgl2")}
}

func (d *driver) name(gl *gls.GLS) string {
	if info := d.context.Call("getExtension", "WEBGL_debug_renderer_info"); info.Truthy() {
		return gl.GetString(uint32(info.Get("UNMASKED_RENDERER_WEBGL").Int()))
	}
	return gl.GetString(gls.RENDERER)
}

func (d *driver) nextError() int { return d.context.Call("getError").Int() }

// fill replaces what a bound buffer holds. g3n would make an array for each, which lasts until Go next collects garbage.
func (d *driver) fill(buffer uint32, with []byte) {
	if d.room < len(with) {
		d.room = 2 * len(with)
		d.staging = js.Global().Get("Uint8Array").New(d.room)
	}
	js.CopyBytesToJS(d.staging, with)
	d.context.Call("bufferData", buffer, d.staging, gls.STREAM_DRAW, 0, len(with))
}

// flush is left to the browser, which draws in a process of its own.
func (*driver) flush() {}

// releaseCompiler is the browser's business.
func (*driver) releaseCompiler() {}

func (d *driver) create() framebuffer { return d.context.Call("createFramebuffer") }

func (d *driver) remove(f framebuffer) { d.context.Call("deleteFramebuffer", f) }

func (d *driver) bind(f framebuffer) { d.context.Call("bindFramebuffer", gls.FRAMEBUFFER, f) }

// attach gives the bound texture storage, and makes it part of the bound framebuffer.
func (d *driver) attach(_ *Texture, attachment uint32, as storage, size image.Point) {
	d.context.Call("texImage2D", gls.TEXTURE_2D, 0, as.internal, size.X, size.Y, 0, as.format, as.element, nil)
	bound := d.context.Call("getParameter", gls.TEXTURE_BINDING_2D)
	d.context.Call("framebufferTexture2D", gls.FRAMEBUFFER, attachment, gls.TEXTURE_2D, bound, 0)
}

// canBlit is false because in a browser that is no quicker than drawing.
const canBlit = false

func (*driver) blit(_, _ framebuffer, _, _ image.Rectangle, _ uint) {}

func (d *driver) read(size image.Point, into []byte) {
	pixels := js.Global().Get("Uint8Array").New(len(into))
	d.context.Call("readPixels", 0, 0, size.X, size.Y, gls.RGBA, gls.UNSIGNED_BYTE, pixels)
	js.CopyBytesToGo(into, pixels)
}
