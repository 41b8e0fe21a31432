package canvas

import "math"

// Screen is what the canvas is seen on. With the zero value, as for a picture, all scales with the canvas's size.
type Screen struct {
	// Density is the pixels in a CSS pixel.
	Density float64
	// Touch is set if fingers work it.
	Touch bool
}

// Sizes in CSS pixels.
const (
	// SmallestTarget is the least side of anything to be touched on a compact canvas, and smallestText the least text.
	SmallestTarget = 44
	smallestText   = 12
	// A window that is smaller than any phone has room for no compact layout.
	leastShortSide, leastLongSide = 300, 560
	// mostShortSide is the most units across a compact canvas. On a tablet the units grow instead.
	mostShortSide = 500
)

// SetScreen says what the canvas is seen on, until it is called again.
func (c *Canvas) SetScreen(screen Screen) {
	c.screen = screen
	c.measure()
}

// Unit returns the pixels in one unit of layout: 1 at 1280x720. A canvas is at least 960 by 720 units,
// unless it is [Canvas.Compact].
func (c *Canvas) Unit() float64 { return c.unit }

// Compact reports whether the usual layout would be too small to read or touch, as on a phone. A unit is then at
// least a CSS pixel, and the canvas at least 300 by 560 of them, either way up.
func (c *Canvas) Compact() bool { return c.compact }

// Upright reports whether the canvas is compact and taller than it is wide.
func (c *Canvas) Upright() bool { return c.compact && c.bounds.H > c.bounds.W }

// Touch reports whether fingers work the screen.
func (c *Canvas) Touch() bool { return c.screen.Touch }

func (c *Canvas) measure() {
	short, long, density := min(c.bounds.W, c.bounds.H), max(c.bounds.W, c.bounds.H), c.screen.Density
	leastUnit := 0.6 * density // a mouse is precise, and a desktop window can be made larger
	if c.screen.Touch {
		leastUnit = 1.25 * density // the usual layout's smaller buttons are 36 units high
	}
	c.unit = min(c.bounds.W/designWidth, c.bounds.H/designHeight)
	if c.compact = c.unit < leastUnit && short >= leastShortSide*density && long >= leastLongSide*density; c.compact {
		c.unit = max(density, min(short/mostShortSide, long/leastLongSide))
	}
}

// Legible returns a style with its size raised to the least that can be read on a compact canvas.
// All text is drawn and measured so.
func (c *Canvas) Legible(style Style) Style {
	if c.compact {
		style.Size = max(style.Size, math.Ceil(smallestText*c.screen.Density))
	}
	return style
}
