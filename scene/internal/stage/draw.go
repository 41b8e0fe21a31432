//go:build cgo || js

package stage

import (
	"image"
	"iter"

	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// The floor's shadows are kept in a small map of their own, which their soft edges allow.
const (
	shadeWidth, shadeHeight = levels.FieldWidth + 2, levels.FieldHeight + 2
	shadePixelsPerUnit      = 12
)

var shadeSize = image.Pt(shadeWidth*shadePixelsPerUnit, shadeHeight*shadePixelsPerUnit)

func setToShade(material *gpu.Material) {
	material.Vector("toShade", 1/shadeWidth, 1/shadeHeight, 0.5, 0.5)
}

// bricks yields those of some cells that hold a brick.
func (s *Still) bricks(cells image.Rectangle) iter.Seq[levels.Cell] {
	return func(yield func(levels.Cell) bool) {
		for i := range area(cells) {
			cell := levels.Cell{Row: cells.Min.Y + i/cells.Dx(), Column: cells.Min.X + i%cells.Dx()}
			if s.board[cell.Row][cell.Column].Kind.Kind().Brick != levels.Empty && !yield(cell) {
				return
			}
		}
	}
}

// castShadows draws again the part of the shadow map that the bricks in some cells can reach.
func (s *Still) castShadows(cells image.Rectangle) {
	if cells.Empty() || s.setting.Bare {
		return
	}
	studio := s.studio
	studio.shadows.Reset()
	studio.shadows.RailShadows()
	for cell := range s.bricks(cells.Inset(-2).Intersect(grid)) {
		studio.shadows.BrickShadow(cell)
	}
	studio.shadowMesh.Set(studio.shadows.Vertices, studio.shadows.Indices)

	low, high := floorUnder(cells, 1)
	toPixel := func(at geom.Vec) image.Point {
		return image.Pt(int((at.X+shadeWidth/2)*shadePixelsPerUnit), int((at.Y+shadeHeight/2)*shadePixelsPerUnit))
	}
	s.shade.Use(s.shade.Bounds())
	s.shade.Clip(image.Rectangle{Min: toPixel(low), Max: toPixel(high)})
	s.shade.Clear(colour.Colour{})
	studio.shadow.Use()
	setToShade(studio.shadow)
	studio.shadowMesh.Draw(0, len(studio.shadows.Indices))
}

// drawGround starts a part of the picture anew, and leaves it in use.
func (s *Still) drawGround(part image.Rectangle) {
	s.picture.Use(part)
	s.picture.Clear(colour.Colour{})
	if !s.setting.Bare {
		s.studio.solids.Reset()
		s.studio.solids.Ground(&s.setting.Look)
		s.drawSurfaces(part)
	}
}

// drawSolids draws what stands in a part of the picture, into the viewport in use.
func (s *Still) drawSolids(part image.Rectangle, samples int) {
	studio, setting := s.studio, &s.setting
	studio.solids.Reset()
	studio.inlays.Reset()
	cells := setting.cellsIn(part)
	for cell := range s.bricks(cells.Intersect(grid)) {
		studio.solids.Brick(cell, s.board[cell.Row][cell.Column], &setting.Look, studio.inlays)
	}
	if !setting.Bare && !cells.In(grid.Inset(1)) {
		studio.solids.Rails(&setting.Look)
		studio.inlays.Sights()
	}
	s.drawSurfaces(part)

	if sheet := studio.inlays.Sheet; studio.glyphsRevision != sheet.Revision {
		studio.glyphs.SetMask(sheet.Pixels)
		studio.glyphsRevision = sheet.Revision
	}
	studio.inlayMesh.Set(studio.inlays.Vertices, studio.inlays.Indices)
	s.useLit(studio.inlay)
	studio.inlay.Sampler("glyphs", studio.glyphs)
	studio.inlay.Vector("samples", float64(samples)*setting.Camera.Scale(geom.Vec{}, camera.BrickHeight), 0, 0, 0)
	studio.inlayMesh.Draw(0, len(studio.inlays.Indices))
}

func (s *Still) drawSurfaces(part image.Rectangle) {
	studio := s.studio
	studio.toClip = s.setting.Camera.Clip(part)
	studio.solidMesh.Set(studio.solids.Vertices, studio.solids.Indices)
	for _, run := range studio.solids.Runs {
		s.useSurface(run.Material)
		studio.solidMesh.Draw(run.First, run.Count)
	}
}

func (s *Still) useSurface(of model.Material) {
	studio := s.studio
	material, mapped := studio.solid, studio.mappedSolid
	if of.Floor {
		material, mapped = studio.floor, studio.mappedFloor
	}
	if of.Surface == nil {
		s.useLit(material)
		material.Sampler("grains", studio.grains)
	} else {
		maps := studio.maps.load(of.Surface)
		material = mapped
		s.useLit(material)
		maps.apply(material, of)
	}
	if of.Floor {
		material.Sampler("shade", s.shade.Texture)
		setToShade(material)
	}
}

func (s *Still) useLit(material *gpu.Material) {
	const finest = 20 // pixels to a unit: a smaller picture would show grain as mere noise
	unit := s.setting.Camera.Scale(geom.Vec{}, 0)
	pool, grain, chalk := 1.0, min(1, unit/finest), 0.42
	if s.setting.Look.Access.HighContrast {
		pool, grain, chalk = 0, 0, 0
	}
	if s.setting.Bare {
		pool = 0
	}
	material.Use()
	material.Matrix("toClip", &s.studio.toClip)
	material.Vector("mood", pool, grain, chalk*grain, unit)
}
