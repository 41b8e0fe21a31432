//go:build cgo && !js

package gpu

// g3n's loader defines every GL function, but its Go API leaves these out. Declaring them is enough.

/*
#include <stddef.h>

void glGenFramebuffers(int n, unsigned *framebuffers);
void glDeleteFramebuffers(int n, const unsigned *framebuffers);
void glBindFramebuffer(unsigned target, unsigned framebuffer);
void glFramebufferTexture2D(unsigned target, unsigned attachment, unsigned textarget, unsigned texture, int level);
void glBlitFramebuffer(int sx0, int sy0, int sx1, int sy1, int dx0, int dy0, int dx1, int dy1, unsigned mask, unsigned filter);
void glReadPixels(int x, int y, int width, int height, unsigned format, unsigned type, void *pixels);
unsigned glGetError(void);
void glFlush(void);
void glBufferData(unsigned target, ptrdiff_t size, const void *data, unsigned usage);

static void call(void *function) { ((void (*)(void))function)(); }

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
// Mesa frees a frame's triangles after each frame. The threshold keeps their pages, which are dear to get back.
static void trimHeap(void) { malloc_trim(0); mallopt(M_TRIM_THRESHOLD, 16 << 20); }
#else
static void trimHeap(void) {}
#endif
*/
import "C"

import (
	"image"
	"unsafe"

	"github.com/g3n/engine/gls"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// driver makes the GL calls that g3n does not offer.
type driver struct{}

// framebuffer is a GL framebuffer object. The zero value is the window.
type framebuffer = C.uint

func newDriver() driver { return driver{} }

func (driver) name(gl *gls.GLS) string { return gl.GetString(gls.RENDERER) }

func (driver) nextError() uint32 { return uint32(C.glGetError()) }

// fill replaces what a bound buffer holds.
func (driver) fill(buffer uint32, with []byte) {
	C.glBufferData(C.uint(buffer), C.ptrdiff_t(len(with)), unsafe.Pointer(&with[0]), gls.STREAM_DRAW)
}

func (driver) flush() { C.glFlush() }

func (driver) releaseCompiler() {
	if glfw.ExtensionSupported("GL_ARB_ES2_compatibility") {
		C.call(glfw.GetProcAddress("glReleaseShaderCompiler"))
	}
	C.trimHeap() // or else glibc keeps the pages
}

func (driver) create() (made framebuffer) {
	C.glGenFramebuffers(1, &made)
	return made
}

func (driver) remove(f framebuffer) { C.glDeleteFramebuffers(1, &f) }

func (driver) bind(f framebuffer) { C.glBindFramebuffer(gls.FRAMEBUFFER, f) }

// attach gives the bound texture storage, and makes it part of the bound framebuffer.
func (driver) attach(t *Texture, attachment uint32, as storage, size image.Point) {
	if as == colourStorage {
		as = storage{gls.RGBA, gls.BGRA, gls.UNSIGNED_BYTE} // the window's own order of bytes, so that blit need not convert
	}
	t.gl.TexImage2D(gls.TEXTURE_2D, 0, as.internal, int32(size.X), int32(size.Y), as.format, as.element, nil)
	C.glFramebufferTexture2D(gls.FRAMEBUFFER, C.uint(attachment), gls.TEXTURE_2D, C.uint(t.name), 0)
}

const canBlit = true

// blit copies between two framebuffers, with rectangles in GL's own axes.
func (d driver) blit(source, target framebuffer, from, to image.Rectangle, buffers uint) {
	d.bind(target)
	C.glBindFramebuffer(gls.READ_FRAMEBUFFER, source)
	C.glBlitFramebuffer(C.int(from.Min.X), C.int(from.Min.Y), C.int(from.Max.X), C.int(from.Max.Y),
		C.int(to.Min.X), C.int(to.Min.Y), C.int(to.Max.X), C.int(to.Max.Y), C.uint(buffers), gls.NEAREST)
}

func (driver) read(size image.Point, into []byte) {
	C.glReadPixels(0, 0, C.int(size.X), C.int(size.Y), gls.RGBA, gls.UNSIGNED_BYTE, unsafe.Pointer(&into[0]))
}
