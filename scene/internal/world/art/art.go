// Package art says how each brick, pickup and effect looks: its colours, outline, finish and glyph.
//
// A brick takes all but its glyph from its row in the brick table, so a new brick needs one line in bricks.go.
package art

import (
	"math"

	"carom/configs"
	"carom/scene/internal/world/colour"
)

// Colours that every theme shares.
var (
	Ivory = colour.Hex(0xfaf3e0)
	Brass = colour.Hex(0xe0b458)
	Fire  = colour.Hex(0xff8a2a)
	Maple = colour.Hex(0xe6d2a6)
	ebony = colour.Hex(0x1c1719)
)

// Danger returns the colour of all that kills.
func Danger(access configs.Accessibility) colour.Colour {
	if access.ColourBlind {
		return colour.Hex(0xffd21f)
	}
	return colour.Hex(0xff4030)
}

// Pulse swings between 0 and 1 at a rate in hertz, or stays at a half with reduced motion.
func Pulse(rate, seconds float64, access configs.Accessibility) float64 {
	if access.ReducedMotion {
		return 0.5
	}
	return 0.5 + 0.5*math.Sin(2*math.Pi*rate*seconds)
}

// NotableBreak is the fewest hits of a break whose end is seen and heard.
const NotableBreak = 8
