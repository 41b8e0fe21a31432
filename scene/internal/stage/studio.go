//go:build cgo || js

package stage

import (
	"embed"
	"errors"
	"image"
	"slices"

	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/model"
)

//go:embed shaders
var shaders embed.FS

// scratchSide is the side of the target that pictures are supersampled in, piece by piece.
const scratchSide = 576

// Studio holds the materials, meshes and scratch space that all stills share.
type Studio struct {
	device *gpu.Device

	solid, floor, mappedSolid, mappedFloor *gpu.Material
	inlay, shadow                          *gpu.Material
	resolve, resolveWide, copy             *gpu.Material

	grains, glyphs *gpu.Texture
	glyphsRevision int
	maps           *mapCache
	scratch        *gpu.Target

	solids, shadows                        model.Mesh
	inlays                                 *model.Inlays
	solidMesh, inlayMesh, shadowMesh, quad *gpu.Mesh
	toClip                                 [16]float32
}

// NewStudio compiles the shaders.
func NewStudio(device *gpu.Device) (*Studio, error) {
	s := &Studio{device: device, inlays: model.NewInlays(), maps: newMapCache(device)}
	err := device.AddShaders(shaders, "shaders")
	for material, spec := range s.specs() {
		var failed error
		*material, failed = device.NewMaterial(spec)
		err = errors.Join(err, failed)
	}
	if err != nil {
		return nil, err
	}
	s.grains, s.glyphs = device.NewTexture(gpu.Repeat), device.NewTexture(gpu.Clamp)
	s.grains.SetPicture(model.Grains())
	s.scratch = device.NewTarget(image.Pt(scratchSide, scratchSide), true)
	s.solidMesh, s.inlayMesh, s.shadowMesh, s.quad = device.NewMesh(), device.NewMesh(), device.NewMesh(), device.NewMesh()
	s.quad.Set([]float32{0: -1, 1: -1, 16: 1, 17: -1, 32: 1, 33: 1, 48: -1, 49: 1, 63: 0}, []uint32{0, 1, 2, 0, 2, 3})
	return s, nil
}

func (s *Studio) specs() map[**gpu.Material]gpu.Spec {
	surface := func(defines ...string) gpu.Spec {
		return gpu.Spec{Vertex: "surface.vert", Fragment: "surface.frag", Defines: defines, Solid: !slices.Contains(defines, "FLOOR")}
	}
	return map[**gpu.Material]gpu.Spec{
		&s.solid: surface(), &s.floor: surface("FLOOR"), &s.mappedSolid: surface("MAPS"), &s.mappedFloor: surface("FLOOR", "MAPS"),
		&s.inlay:       {Vertex: "inlay.vert", Fragment: "inlay.frag", Solid: true, Blend: true},
		&s.shadow:      {Vertex: "shadow.vert", Fragment: "shadow.frag", Blend: true},
		&s.resolve:     {Vertex: "cover.vert", Fragment: "resolve.frag", Blend: true},
		&s.resolveWide: {Vertex: "cover.vert", Fragment: "resolve.frag", Blend: true, Defines: []string{"WIDE"}},
		&s.copy:        {Vertex: "cover.vert", Fragment: "copy.frag"},
	}
}

// Dispose frees all that the studio holds.
func (s *Studio) Dispose() {
	for material := range s.specs() {
		(*material).Dispose()
	}
	for _, mesh := range []*gpu.Mesh{s.solidMesh, s.inlayMesh, s.shadowMesh, s.quad} {
		mesh.Dispose()
	}
	s.grains.Dispose()
	s.glyphs.Dispose()
	s.scratch.Dispose()
	s.maps.dispose()
}

// cover fills the viewport with the material in use.
func (s *Studio) cover() { s.quad.Draw(0, 6) }
