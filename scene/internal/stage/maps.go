//go:build cgo || js

package stage

import (
	"image"
	"image/color"

	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

var (
	samplers = [theme.Maps]string{"albedoMap", "normalMap", "ormMap", "emissiveMap"}
	// neutral is what stands in for a map that a surface lacks.
	neutral = [theme.Maps]color.Color{color.White, color.RGBA{128, 128, 255, 255}, color.White, color.White}
)

// mapCache holds a theme's pictures on the GPU for as long as they are in use.
type mapCache struct {
	device *gpu.Device
	held   map[*theme.Surface]*heldMaps
}

type heldMaps struct {
	textures [theme.Maps]*gpu.Texture
	glows    bool
	used     bool
}

func newMapCache(device *gpu.Device) *mapCache {
	return &mapCache{device: device, held: map[*theme.Surface]*heldMaps{}}
}

// load must come before the material is put to use, since uploading disturbs the bound textures.
func (c *mapCache) load(surface *theme.Surface) *heldMaps {
	held := c.held[surface]
	if held == nil {
		held = &heldMaps{}
		for m := range theme.Maps {
			picture := surface.Pictures[m].Pixels()
			held.glows = held.glows || m == theme.Emissive && picture != nil
			if picture == nil {
				dot := image.NewRGBA(image.Rect(0, 0, 1, 1))
				dot.Set(0, 0, neutral[m])
				picture = dot
			}
			held.textures[m] = c.device.NewTexture(gpu.Repeat)
			held.textures[m].SetPicture(picture)
			held.textures[m].Mipmap()
		}
		c.held[surface] = held
	}
	held.used = true
	return held
}

func (h *heldMaps) apply(material *gpu.Material, of model.Material) {
	for m, texture := range h.textures {
		material.Sampler(samplers[m], texture)
	}
	material.Vector("tiling", of.Surface.Scale.X, of.Surface.Scale.Y, of.Surface.Offset.X, of.Surface.Offset.Y)
	material.Vector("finish", of.Surface.Roughness, of.Surface.Metallic, 0, 0)
	if h.glows && of.Emissive == (colour.Colour{}) {
		of.Emissive = colour.White
	}
	material.Colour("emissive", of.Emissive)
}

// sweep frees the pictures that have not been used since the last sweep.
func (c *mapCache) sweep() {
	for surface, held := range c.held {
		if !held.used {
			for _, texture := range held.textures {
				texture.Dispose()
			}
			delete(c.held, surface)
		}
		held.used = false
	}
}

func (c *mapCache) dispose() {
	c.sweep()
	c.sweep()
}
