//go:build cgo || js

package stage

import (
	"image"
	"math"

	"carom/levels"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// NoLimit is the budget with which [Still.Update] leaves nothing for later.
const NoLimit = math.MaxInt

// Still is a picture of a table and its bricks.
type Still struct {
	// DrawPlate is called to draw over a part of the picture that is new and overlaps the setting's Plate.
	DrawPlate func(on *gpu.Target, part, plate image.Rectangle)

	studio         *Studio
	picture, shade *gpu.Target

	setting Setting
	board   model.Board
	// changed shows something out of date, and rough shows the right thing with one sample to a pixel.
	changed, rough patches
}

// NewStill returns a still that has yet to be updated.
func (s *Studio) NewStill() *Still {
	return &Still{studio: s, shade: s.device.NewTarget(shadeSize, false)}
}

// Target returns the picture. Its alpha is 0 on the floor and 1 on all that stands there.
func (s *Still) Target() *gpu.Target { return s.picture }

// Update makes the picture show a board, and reports whether it had to draw anything.
// The budget is about how many pixels it may draw with all their samples. Any others that changed are drawn roughly,
// and finished by later updates. A bare setting must have [NoLimit].
func (s *Still) Update(setting *Setting, board *model.Board, budget int) bool {
	s.changed = s.changed[:0]
	renewed := s.picture == nil || s.setting != *setting
	if renewed {
		s.renew(setting, board)
	} else if s.board != *board {
		s.amend(board)
	}
	drawing := len(s.changed)+len(s.rough) > 0
	for _, part := range s.changed {
		if area(part) <= budget {
			budget -= area(part)
			s.finish(part)
		} else {
			s.drawGround(part)
			s.drawSolids(part, 1)
			s.decorate(part)
			s.rough = s.rough.with(part)
		}
	}
	if !renewed { // if it was, it may well be again in the next frame
		s.refine(budget)
	}
	return drawing
}

func (s *Still) renew(setting *Setting, board *model.Board) {
	if s.picture == nil || s.picture.Size != setting.Size {
		s.picture.Dispose()
		s.picture = s.studio.device.NewTarget(setting.Size, !setting.Bare)
	}
	if s.setting.Look != setting.Look {
		s.studio.maps.sweep()
	}
	s.setting, s.board = *setting, *board
	s.castShadows(grid)
	s.changed, s.rough = append(s.changed, s.picture.Bounds()), s.rough[:0]
}

func (s *Still) amend(board *model.Board) {
	var cells image.Rectangle
	for cell := range levels.Cells() {
		was, now := s.board[cell.Row][cell.Column], board[cell.Row][cell.Column]
		if was.Burning = now.Burning; was == now { // fire is drawn over the still
			continue
		}
		one := image.Rect(cell.Column, cell.Row, cell.Column+1, cell.Row+1)
		cells = cells.Union(one)
		margin := 0.0
		if was.Kind == levels.Empty || now.Kind == levels.Empty {
			margin = model.ShadowReach
		}
		low, high := floorUnder(one, margin)
		s.changed = s.changed.with(s.setting.Camera.Covers(low, high, camera.BrickHeight).Inset(-1).Intersect(s.picture.Bounds()))
	}
	s.board = *board
	s.castShadows(cells)
}

// refine finishes about as many rough pixels as it is allowed, in bands from the top.
func (s *Still) refine(pixels int) {
	const thinnest = 16
	for len(s.rough) > 0 {
		rest := &s.rough[len(s.rough)-1]
		band := *rest
		rows := min(pixels/band.Dx(), band.Dy())
		if rows < min(thinnest, band.Dy()) {
			return
		}
		band.Max.Y = band.Min.Y + rows
		s.finish(band)
		pixels -= area(band)
		if rest.Min.Y = band.Max.Y; rest.Empty() {
			s.rough = s.rough[:len(s.rough)-1]
		}
	}
}

// finish draws a part, with all its samples for what has edges, as many pixels at a time as the scratch target holds.
func (s *Still) finish(part image.Rectangle) {
	samples, scratch := s.setting.Samples, s.studio.scratch
	side := scratchSide / samples
	s.drawGround(part)
	for y := part.Min.Y; y < part.Max.Y; y += side {
		for x := part.Min.X; x < part.Max.X; x += side {
			piece := image.Rect(x, y, x+side, y+side).Intersect(part)
			scratch.Use(image.Rectangle{Max: piece.Size().Mul(samples)})
			scratch.Clear(colour.Colour{})
			s.drawSolids(piece, samples)

			s.picture.Use(piece)
			resolve, step := s.studio.resolve, float64(samples)/scratchSide
			if samples > 2 {
				resolve = s.studio.resolveWide
			}
			resolve.Use()
			resolve.Sampler("samples", scratch.Texture)
			resolve.Vector("toSamples", step, step, -step*float64(piece.Min.X), -step*float64(piece.Min.Y))
			if spread := 2.0 / 3 / scratchSide; samples > 2 { // which weighs three samples in a row equally
				resolve.Vector("spread", spread, spread, spread, -spread)
			}
			s.studio.cover()
		}
	}
	s.decorate(part)
}

func (s *Still) decorate(part image.Rectangle) {
	if part.Overlaps(s.setting.Plate) {
		s.DrawPlate(s.picture, part, s.setting.Plate)
	}
}

// Show copies a part of the picture to a target of the same size, moved by whole pixels and dimmed to a brightness from 0 to 1.
func (s *Still) Show(on *gpu.Target, part image.Rectangle, shift image.Point, brightness float64) {
	if brightness == 1 && on.QuickCopy(s.picture, part, shift) {
		return
	}
	step, first := on.Rows()
	on.Use(part)
	s.studio.copy.Use()
	s.studio.copy.Sampler("still", s.picture.Texture)
	s.studio.copy.Vector("toStill", float64(-shift.X), float64(first-shift.Y), float64(step), brightness)
	s.studio.cover()
}

// Dispose frees the still.
func (s *Still) Dispose() {
	s.picture.Dispose()
	s.shade.Dispose()
}
