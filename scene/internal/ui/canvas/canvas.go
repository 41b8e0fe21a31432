// Package canvas is an immediate-mode 2D draw list in framebuffer pixels, y down. The HUD, menus, editor and debug
// views describe themselves on it each frame, and package render draws the list over the 3D view.
//
// Every edge is smooth, later things cover earlier ones, and a steady frame allocates nothing.
// The package needs no GL, so screens can be laid out and tested without a window.
package canvas

import (
	"image"

	"carom/configs"
	"carom/scene/internal/device/atlas"
	"carom/scene/internal/world/glyph"
)

// The window size that a [Canvas.Unit] of 1 stands for.
const designWidth, designHeight = 960, 720

const atlasSide = 1024

// Canvas collects what is to be drawn in one frame.
type Canvas struct {
	// Palette holds the interface's colours, with the accessibility settings applied.
	Palette Palette

	access     configs.Accessibility
	screen     Screen
	bounds     Rect
	unit       float64
	compact    bool
	clip       Rect
	brightness float64

	list       List
	iconsDrawn int
	atlasFull  bool
	faces      map[faceKey]*face
	glyphs     map[*glyph.Glyph]image.Rectangle
}

// New returns an empty canvas with the default accessibility settings.
func New() *Canvas {
	c := &Canvas{list: List{Sheet: atlas.New(atlasSide)}, faces: map[faceKey]*face{}, glyphs: map[*glyph.Glyph]image.Rectangle{}}
	c.SetAccessibility(configs.Default().Settings.Accessibility)
	c.Reset(designWidth, designHeight)
	return c
}

// SetAccessibility changes the palette and [Canvas.TextUnit].
func (c *Canvas) SetAccessibility(access configs.Accessibility) {
	c.access = access
	c.Palette = newPalette(access.ColourBlind, access.HighContrast)
}

// Accessibility returns the settings in force.
func (c *Canvas) Accessibility() configs.Accessibility { return c.access }

// Reset empties the canvas for a new frame of the given size.
func (c *Canvas) Reset(width, height int) {
	bounds := Rect{W: float64(width), H: float64(height)}
	resized := bounds != c.bounds && c.list.Sheet.Revision > 0
	c.bounds, c.clip, c.brightness = bounds, Rect{}, 1
	c.measure()
	c.list = List{Vertices: c.list.Vertices[:0], Indices: c.list.Indices[:0], Batches: c.list.Batches[:0], Sheet: c.list.Sheet, Icons: c.list.Icons}
	if c.iconsDrawn <= IconColumns && len(c.list.Icons) > IconColumns { // one row will do, and each takes a megabyte
		c.list.Icons = c.list.Icons[:0]
	}
	c.iconsDrawn = 0
	if c.atlasFull || resized { // start again with the sizes of letters that are in use
		c.list.Sheet.Clear()
		clear(c.faces)
		clear(c.glyphs)
		c.atlasFull = false
	}
}

// Bounds returns the whole framebuffer.
func (c *Canvas) Bounds() Rect { return c.bounds }

// TextUnit is [Canvas.Unit] times the player's text size. Use it for text, and for whatever must hold text.
func (c *Canvas) TextUnit() float64 { return c.Unit() * c.access.TextSize }

// Clip confines what follows to a rectangle. The zero Rect lifts the limit.
func (c *Canvas) Clip(to Rect) { c.clip = to }

// Dim darkens what follows, from 0 (not at all) to 1 (black).
func (c *Canvas) Dim(by float64) { c.brightness = 1 - by }

func (c *Canvas) reserve(size image.Point) (image.Rectangle, bool) {
	room, ok := c.list.Sheet.Reserve(size)
	c.atlasFull = c.atlasFull || !ok
	return room, ok
}
