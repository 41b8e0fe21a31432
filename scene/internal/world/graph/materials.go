//go:build cgo || js

package graph

import (
	"embed"
	"errors"

	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

//go:embed shaders
var shaders embed.FS

func lit(vertex, fragment string, blend gpu.Blend, depth gpu.Depth, defines ...string) gpu.Spec {
	return gpu.Spec{Vertex: vertex + ".vert", Fragment: fragment + ".frag", Lights: lights, Blend: blend, Depth: depth, Defines: defines}
}

func polished(blend gpu.Blend, defines ...string) gpu.Spec {
	return lit("polished", "polished", blend, gpu.Solid, defines...)
}

var builtIn = [model.Shadings]gpu.Spec{
	model.Brick:      lit("brick", "brick", gpu.Replace, gpu.Solid),
	model.Enamel:     lit("enamel", "tinted", gpu.Replace, gpu.Solid),
	model.Wood:       lit("enamel", "tinted", gpu.Replace, gpu.Solid, "GRAIN"),
	model.Cloth:      lit("cloth", "cloth", gpu.Replace, gpu.Solid),
	model.Floor:      {Vertex: "floor.vert", Fragment: "tinted.frag", Depth: gpu.Solid},
	model.Shadow:     lit("shadow", "shadow", gpu.Darker, gpu.Decal),
	model.Inlay:      lit("inlay", "inlay", gpu.Over, gpu.Decal),
	model.FloorLight: {Vertex: "light.vert", Fragment: "light.frag", Blend: gpu.Over, Depth: gpu.Decal},
	model.AirLight:   {Vertex: "light.vert", Fragment: "light.frag", Blend: gpu.Over},
	model.Polished:   polished(gpu.Over, "ROUND"),
	model.Ball:       polished(gpu.Over, "ROUND", "SPOTS"),
}

// pictured is what takes their place where a theme has pictures.
var pictured = map[model.Shading]gpu.Spec{
	model.Brick:    polished(gpu.Replace, "MAPS", "BRICK"),
	model.Wood:     polished(gpu.Replace, "MAPS"),
	model.Cloth:    polished(gpu.Replace, "MAPS", "CLOTH"),
	model.Floor:    polished(gpu.Replace, "MAPS"),
	model.Shadow:   lit("shadow", "shadow", gpu.Darker, gpu.Decal, "MAPS"),
	model.Polished: polished(gpu.Over, "MAPS", "ROUND"),
	model.Ball:     polished(gpu.Over, "MAPS", "ROUND"),
}

// materials holds every material of the scene, and their textures.
type materials struct {
	device  *gpu.Device
	builtIn [model.Shadings]*gpu.Material
	// themed are those with one surface's pictures. Their shaders are compiled when first needed.
	themed             map[model.Material]*gpu.Material
	hiddenBall, shrink *gpu.Material

	grain, glyphs  *gpu.Texture
	glyphsRevision int
	pictures       *pictureCache
}

func newMaterials(device *gpu.Device) (*materials, error) {
	m := &materials{device: device, themed: map[model.Material]*gpu.Material{}}
	err := device.AddShaders(shaders, "shaders")
	compile := func(spec gpu.Spec) *gpu.Material {
		material, failed := device.NewMaterial(spec)
		err = errors.Join(err, failed)
		return material
	}
	for shading, spec := range builtIn {
		m.builtIn[shading] = compile(spec)
	}
	m.hiddenBall = compile(lit("polished", "polished", gpu.Over, gpu.OnlyHidden, "ROUND", "SPOTS"))
	m.shrink = compile(gpu.Spec{Vertex: "shrink.vert", Fragment: "shrink.frag"})
	if err != nil {
		return nil, err
	}
	m.grain, m.glyphs, m.pictures = device.NewTexture(gpu.Repeat), device.NewTexture(gpu.Clamp), newPictureCache(device)
	m.grain.SetMask(model.WoodGrain())
	m.builtIn[model.Wood].Sampler("grain", m.grain)
	m.builtIn[model.Inlay].Sampler("glyphs", m.glyphs)
	m.builtIn[model.Ball].Vector("ghost", 0, 0, 0, 0)
	m.hiddenBall.Vector("ghost", 0.45, 0, 0, 0)
	return m, nil
}

var samplers = [theme.Maps]string{"albedoMap", "normalMap", "ormMap", "emissiveMap"}

func (m *materials) of(key model.Material) *gpu.Material {
	if key.Surface == nil {
		return m.builtIn[key.Shading]
	}
	if m.themed[key] != nil {
		return m.themed[key]
	}
	surface, emissive := key.Surface, key.Emissive
	material, err := m.device.NewMaterial(pictured[key.Shading])
	if err != nil {
		surface.Pictures[theme.Albedo].LeaveOut(err)
		return m.builtIn[key.Shading]
	}
	for which := range theme.Maps {
		texture, found := m.pictures.texture(surface.Pictures[which], which)
		material.Sampler(samplers[which], texture)
		if which == theme.Emissive && found && emissive == (colour.Colour{}) {
			emissive = colour.White
		}
	}
	turned := 0.0
	if key.Turned {
		turned = 1
	}
	material.Vector("tiling", surface.Scale.X, surface.Scale.Y, surface.Offset.X, surface.Offset.Y)
	material.Vector("finish", surface.Roughness, surface.Metallic, turned, 0)
	material.Vector("emissive", float64(emissive.R), float64(emissive.G), float64(emissive.B), 0)
	if spread := model.ClothSpread(); key.Shading == model.Shadow {
		material.Vector("spread", spread.X, spread.Y, 0, 0)
	}
	m.themed[key] = material
	return material
}

// prepare sets what differs from shot to shot. The picture is drawn at a scale of its final size.
func (m *materials) prepare(shot *Shot, scale float64) {
	if sheet := shot.Things.Glyphs.Sheet; m.glyphsRevision != sheet.Revision {
		m.glyphs.SetMask(sheet.Pixels)
		m.glyphsRevision = sheet.Revision
	}
	m.glyphs.Interpolate(shot.Things.Detail == model.Near)
	m.grain.Interpolate(shot.Things.Detail == model.Near)
	pool, grain := 1.0, 1.0
	if shot.Look.Access.HighContrast || shot.Bare {
		pool, grain = 0, 0
	}
	set := func(material *gpu.Material) {
		material.Vector("shot", pool, grain, shot.Brightness, scale*shot.Camera.Focal())
	}
	for _, material := range m.builtIn {
		set(material)
	}
	for _, material := range m.themed {
		set(material)
	}
	set(m.hiddenBall)
}

// sweep forgets the theme's materials, and frees the pictures that none has asked for since the last sweep.
func (m *materials) sweep() {
	clear(m.themed)
	m.pictures.sweep()
}

func (m *materials) dispose() {
	m.grain.Dispose()
	m.glyphs.Dispose()
	m.pictures.dispose()
}
