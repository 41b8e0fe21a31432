//go:build cgo || js

package gpu

import (
	"image"
	"image/draw"

	"github.com/g3n/engine/gls"
)

// Texture is a picture on the GPU. Unlike g3n's own, it builds mipmaps only when asked to.
type Texture struct {
	gl   *gls.GLS
	name uint32
}

// Wrap is what lies beyond a texture's edge.
type Wrap int32

// The ways to wrap.
const (
	Clamp  Wrap = gls.CLAMP_TO_EDGE
	Repeat Wrap = gls.REPEAT
)

// storage is a pixel format in GL's three parts.
type storage struct {
	internal        int32
	format, element uint32
}

var (
	colourStorage = storage{gls.RGBA8, gls.RGBA, gls.UNSIGNED_BYTE}
	maskStorage   = storage{gls.R8, gls.RED, gls.UNSIGNED_BYTE}
	depthStorage  = storage{gls.DEPTH24_STENCIL8, gls.DEPTH_STENCIL, gls.UNSIGNED_INT_24_8}
)

// NewTexture returns an empty texture with linear filtering.
func (d *Device) NewTexture(wrap Wrap) *Texture {
	t := &Texture{d.gl, d.gl.GenTexture()}
	t.bind(0)
	t.gl.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_MIN_FILTER, gls.LINEAR)
	t.gl.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_WRAP_S, int32(wrap))
	t.gl.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_WRAP_T, int32(wrap))
	return t
}

// SetPicture uploads a picture. Its top row is at v = 0.
func (t *Texture) SetPicture(picture image.Image) {
	packed, ok := picture.(*image.RGBA)
	if !ok || packed.Stride != 4*packed.Rect.Dx() {
		packed = image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
		draw.Draw(packed, packed.Rect, picture, picture.Bounds().Min, draw.Src)
	}
	t.upload(colourStorage, packed.Rect.Size(), packed.Pix)
}

// SetMask uploads a sheet, whose width is a multiple of four, into the red channel.
func (t *Texture) SetMask(sheet *image.Alpha) { t.upload(maskStorage, sheet.Rect.Size(), sheet.Pix) }

// Mipmap makes the texture fit to be drawn smaller than it is. Call it after each change.
func (t *Texture) Mipmap() {
	t.bind(0)
	t.gl.GenerateMipmap(gls.TEXTURE_2D)
	t.gl.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_MIN_FILTER, gls.LINEAR_MIPMAP_LINEAR)
}

// Interpolate says whether a texture with no mipmaps blends its four nearest pixels, which in software doubles its cost.
func (t *Texture) Interpolate(on bool) {
	filter := int32(gls.NEAREST)
	if on {
		filter = gls.LINEAR
	}
	t.bind(0)
	t.gl.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_MIN_FILTER, filter)
	t.gl.TexParameteri(gls.TEXTURE_2D, gls.TEXTURE_MAG_FILTER, filter)
}

// Dispose frees the texture. A nil one is left alone.
func (t *Texture) Dispose() {
	if t != nil {
		t.gl.DeleteTextures(t.name)
	}
}

func (t *Texture) upload(as storage, size image.Point, pixels []byte) {
	if len(pixels) > 0 {
		t.bind(0)
		t.gl.TexImage2D(gls.TEXTURE_2D, 0, as.internal, int32(size.X), int32(size.Y), as.format, as.element, pixels)
	}
}

func (t *Texture) bind(unit int) {
	t.gl.ActiveTexture(gls.TEXTURE0 + uint32(unit))
	t.gl.BindTexture(gls.TEXTURE_2D, t.name)
}
