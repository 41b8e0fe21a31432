// Package atlas packs small one-channel pictures, such as letters and glyphs, into one sheet for the GPU.
package atlas

import "image"

// gap keeps linear filtering from bleeding between neighbours.
const gap = 1

// Atlas is a sheet that fills up shelf by shelf.
type Atlas struct {
	Pixels *image.Alpha
	// Revision changes whenever room is handed out, and so says when to upload the sheet again. It is 0 until then.
	Revision int

	next        image.Point
	shelfHeight int
}

// New returns an empty square sheet.
func New(side int) *Atlas {
	return &Atlas{Pixels: image.NewAlpha(image.Rect(0, 0, side, side)), next: image.Pt(gap, gap)}
}

// Reserve returns room for a picture, which the caller then draws. It reports false if the sheet is full.
func (a *Atlas) Reserve(size image.Point) (image.Rectangle, bool) {
	if a.next.X+size.X+gap > a.Pixels.Rect.Dx() {
		a.next, a.shelfHeight = image.Pt(gap, a.next.Y+a.shelfHeight+gap), 0
	}
	room := image.Rectangle{Min: a.next, Max: a.next.Add(size)}
	if !room.Inset(-gap).In(a.Pixels.Rect) {
		return image.Rectangle{}, false
	}
	a.next.X += size.X + gap
	a.shelfHeight = max(a.shelfHeight, size.Y)
	a.Revision++
	return room, true
}

// Clear empties the sheet.
func (a *Atlas) Clear() {
	clear(a.Pixels.Pix)
	a.next, a.shelfHeight = image.Pt(gap, gap), 0
	a.Revision++
}
