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
	changed  []image.Rectangle
}

// show fills the kept part of a window, by calling draw for each part of it that has changed.
func (k *keptPixels) show(device *gpu.Device, window *gpu.Target, list *canvas.List, draw func(part image.Rectangle)) {
	part, vertices := pixelsOf(list.Kept.Rect).Intersect(window.Bounds()), list.Vertices[list.Kept.FirstFloat:list.Kept.EndFloat]
	if part.Empty() {
		return
	}
	if k.part != part {
		k.picture.Dispose()
		k.picture, k.part = device.NewPatch(part), part
		k.forget()
		window.Use()
	}
	if k.changed = k.changed[:0]; len(k.vertices) > 0 && k.revision == list.Sheet.Revision {
		window.CopyColours(k.picture, part)
		k.compare(k.vertices, vertices)
	} else {
		k.changed = append(k.changed, part)
	}
	for _, changed := range k.changed {
		draw(changed)
	}
	for _, changed := range k.changed {
		k.picture.CopyColours(window, changed)
	}
	k.vertices, k.revision = append(k.vertices[:0], vertices...), list.Sheet.Revision
	window.Use()
}

// forget has all of it drawn again.
func (k *keptPixels) forget() { k.vertices = k.vertices[:0] }

const quadFloats = 4 * canvas.VertexFloats

// compare notes where the quads of two lists differ. If their lengths do too, that is all between their common ends.
func (k *keptPixels) compare(a, b []float32) {
	for len(a) > 0 && len(b) > 0 && slices.Equal(a[len(a)-quadFloats:], b[len(b)-quadFloats:]) {
		a, b = a[:len(a)-quadFloats], b[:len(b)-quadFloats]
	}
	for ; len(a) > 0 || len(b) > 0; a, b = a[min(quadFloats, len(a)):], b[min(quadFloats, len(b)):] {
		was, now := a[:min(quadFloats, len(a))], b[:min(quadFloats, len(b))]
		if !slices.Equal(was, now) {
			k.note(pixelsOfQuad(was))
			k.note(pixelsOfQuad(now))
		}
	}
}

// note adds a rectangle to those that changed, as part of one that lies near it if there is one.
func (k *keptPixels) note(changed image.Rectangle) {
	const near = 24
	if changed = changed.Intersect(k.part); changed.Empty() {
		return
	}
	for i, other := range k.changed {
		if other.Inset(-near).Overlaps(changed) {
			k.changed[i] = other.Union(changed)
			return
		}
	}
	k.changed = append(k.changed, changed)
}

func pixelsOfQuad(quad []float32) (pixels image.Rectangle) {
	for ; len(quad) > 0; quad = quad[canvas.VertexFloats:] {
		x, y := int(math.Floor(float64(quad[0]))), int(math.Floor(float64(quad[1])))
		pixels = pixels.Union(image.Rect(x, y, x+1, y+1))
	}
	return pixels
}

// touching returns the shortest run of a batch that has all its quads that overlap a part.
func touching(list *canvas.List, batch canvas.Batch, part image.Rectangle) canvas.Batch {
	const quadIndices = 6
	misses := func(index int) bool {
		return !pixelsOfQuad(list.Vertices[index/quadIndices*quadFloats:][:quadFloats]).Overlaps(part)
	}
	for batch.Count > 0 && misses(batch.First) {
		batch.First, batch.Count = batch.First+quadIndices, batch.Count-quadIndices
	}
	for batch.Count > 0 && misses(batch.First+batch.Count-quadIndices) {
		batch.Count -= quadIndices
	}
	return batch
}
