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

// show fills the window with the table, by calling draw unless it has the same picture.
func (s *staticLayer) show(device *gpu.Device, window *gpu.Target, shot *Shot, draw func()) {
	key := staticKey{window.Size, shot.Camera.ToClip(), *shot.Look, shot.Brightness}
	still := key == s.last
	if s.last = key; still && s.kept {
		window.CopyFrom(s.picture)
		return
	}
	draw()
	if s.kept = still; still {
		s.picture = device.Resized(s.picture, window.Size)
		s.picture.CopyFrom(window)
		window.Use()
	}
}
