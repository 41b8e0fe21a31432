// Package colour is the one colour type of everything drawn.
package colour

// Colour is sRGB with premultiplied alpha, each part from 0 to 1. Make one with [Hex] and fade it with [Colour.Alpha].
type Colour struct{ R, G, B, A float32 }

// The ends of the scale.
var (
	White = Hex(0xffffff)
	Black = Hex(0x000000)
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// Alpha returns c with its opacity multiplied by a.
func (c Colour) Alpha(a float64) Colour {
	k := float32(a)
	return Colour{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Shade returns c darker (k below 1) or brighter, and just as opaque.
func (c Colour) Shade(k float64) Colour {
	shaded := c.Alpha(k)
	shaded.A = c.A
	return shaded
}

// Light returns c as light, which adds to what lies behind it and hides none of it.
func (c Colour) Light() Colour { return Colour{c.R, c.G, c.B, 0} }

// Mix returns the colour a fraction t of the way from c to other.
func (c Colour) Mix(other Colour, t float64) Colour {
	k := float32(t)
	return Colour{c.R + (other.R-c.R)*k, c.G + (other.G-c.G)*k, c.B + (other.B-c.B)*k, c.A + (other.A-c.A)*k}
}

// Times returns c seen through a filter.
func (c Colour) Times(filter Colour) Colour {
	return Colour{c.R * filter.R, c.G * filter.G, c.B * filter.B, c.A * filter.A}
}

// Luma returns how bright c looks, from 0 to 1.
func (c Colour) Luma() float64 { return float64(0.299*c.R + 0.587*c.G + 0.114*c.B) }
