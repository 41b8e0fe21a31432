//go:build cgo || js

package graph

import (
	"errors"
	"image"
	"image/color"

	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/theme"
)

// neutralColours stand in for the maps that a surface lacks.
var neutralColours = [theme.Maps]color.Color{color.White, color.RGBA{128, 128, 255, 255}, color.White, color.White}

// pictureCache holds each of a theme's pictures on the GPU once, for as long as it is in use.
type pictureCache struct {
	device  *gpu.Device
	held    map[*theme.Picture]*heldPicture
	neutral [theme.Maps]*gpu.Texture
}

type heldPicture struct {
	// texture is nil if the picture cannot be used.
	texture *gpu.Texture
	used    bool
}

func newPictureCache(device *gpu.Device) *pictureCache {
	c := &pictureCache{device: device, held: map[*theme.Picture]*heldPicture{}}
	for which, fill := range neutralColours {
		dot := image.NewRGBA(image.Rect(0, 0, 1, 1))
		dot.Set(0, 0, fill)
		c.neutral[which] = device.NewTexture(gpu.Repeat)
		c.neutral[which].SetPicture(dot)
	}
	return c
}

// texture returns a picture, which may be nil, or else the neutral one of its kind of map.
func (c *pictureCache) texture(picture *theme.Picture, which theme.Map) (texture *gpu.Texture, found bool) {
	held := c.held[picture]
	if held == nil {
		held = &heldPicture{texture: c.upload(picture)}
		c.held[picture] = held
	}
	if held.used = true; held.texture == nil {
		return c.neutral[which], false
	}
	return held.texture, true
}

func (c *pictureCache) upload(picture *theme.Picture) *gpu.Texture {
	pixels := picture.Pixels()
	if pixels == nil {
		return nil
	}
	c.device.Failed() // whatever failed earlier is not this picture's fault
	texture := c.device.NewTexture(gpu.Repeat)
	texture.SetPicture(pixels)
	if texture.Mipmap(); c.device.Failed() {
		texture.Dispose()
		picture.LeaveOut(errors.New("the graphics driver has no room for it; make the theme's pictures smaller"))
		return nil
	}
	return texture
}

// sweep frees the pictures that have not been asked for since the last sweep.
func (c *pictureCache) sweep() {
	for picture, held := range c.held {
		if !held.used {
			held.texture.Dispose()
			delete(c.held, picture)
		}
		held.used = false
	}
}

func (c *pictureCache) dispose() {
	for _, held := range c.held {
		held.texture.Dispose()
	}
	for _, texture := range c.neutral {
		texture.Dispose()
	}
}
