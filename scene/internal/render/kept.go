//go:build cgo || js

package render

import (
	"image"
	"math"
	"slices"

	"carom/scene/internal/device/gpu"
	"carom/scene/internal/ui/canvas"
)

// keptPixels holds the part of the window that a canvas asks to have kept, the scoreboard, so that software GL draws
// only what changes in it.
type keptPixels struct {
	picture *gpu.Target
	// The picture holds these vertices, drawn in this part with this revision of the canvas's sheet.
	vertices []float32
	part     image.Rectangle
	revision int
}

// show fills the kept part of a window, by calling draw for the part of it that has changed.
func (k *keptPixels) show(device *gpu.Device, window *gpu.Target, list *canvas.List, draw func(part image.Rectangle)) {
	part, vertices := pixelsOf(list.Kept.Rect).Intersect(window.Bounds()), list.Vertices[list.Kept.FirstFloat:list.Kept.EndFloat]
	changed := part
	if k.picture != nil && k.picture.Size == window.Size && k.part == part && k.revision == list.Sheet.Revision {
		window.CopyColours(k.picture, part)
		changed = changedPixels(k.vertices, vertices).Intersect(part)
	}
	if changed.Empty() {
		return
	}
	draw(changed)
	k.picture = device.Resized(k.picture, window.Size)
	k.picture.CopyColours(window, changed)
	k.vertices, k.part, k.revision = append(k.vertices[:0], vertices...), part, list.Sheet.Revision
	window.Use()
}

// forget has all of it drawn again.
func (k *keptPixels) forget() { k.part = image.Rectangle{} }

// changedPixels returns the pixels of the quads that lie between what two lists have in common at their starts and ends.
func changedPixels(a, b []float32) (pixels image.Rectangle) {
	const quad = 4 * canvas.VertexFloats
	for len(a) > 0 && len(b) > 0 && slices.Equal(a[:quad], b[:quad]) {
		a, b = a[quad:], b[quad:]
	}
	for len(a) > 0 && len(b) > 0 && slices.Equal(a[len(a)-quad:], b[len(b)-quad:]) {
		a, b = a[:len(a)-quad], b[:len(b)-quad]
	}
	for _, rest := range [...][]float32{a, b} {
		for ; len(rest) > 0; rest = rest[canvas.VertexFloats:] {
			x, y := int(math.Floor(float64(rest[0]))), int(math.Floor(float64(rest[1])))
			pixels = pixels.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return pixels
}
