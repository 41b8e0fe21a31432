//go:build cgo || js

package graph

import (
	"image"

	"github.com/g3n/engine/math32"

	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/theme"
)

// staticLayer keeps the colours and depths of the bare table while the camera is still. It serves software GL alone,
// where putting them back is a copy of memory, and many times quicker than drawing.
type staticLayer struct {
	picture *gpu.Target
	// last is what the last frame showed, and kept whether the picture holds that.
	last staticKey
	kept bool
}

type staticKey struct {
	size       image.Point
	toClip     math32.Matrix4
	look       theme.Look
	brightness float64
}

// repeats takes in a frame's shot, and reports whether its table is that of the last frame.
func (s *staticLayer) repeats(window *gpu.Target, shot *Shot) bool {
	key := staticKey{window.Size, shot.Camera.ToClip(), *shot.Look, shot.Brightness}
	same := key == s.last
	s.last, s.kept = key, s.kept && same
	return same
}

// show fills the window with the table, by calling draw unless it has that already.
func (s *staticLayer) show(device *gpu.Device, window *gpu.Target, draw func()) {
	if s.kept {
		window.CopyFrom(s.picture)
		return
	}
	draw()
	s.picture, s.kept = device.Resized(s.picture, window.Size), true
	s.picture.CopyFrom(window)
	window.Use()
}
