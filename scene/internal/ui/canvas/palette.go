package canvas

import "carom/scene/internal/world/colour"

// Colour is a premultiplied colour: see [colour.Colour].
type Colour = colour.Colour

// Palette names the colours of the interface by what they are for.
type Palette struct {
	// Night is the dark room. Panel is a board in it, Raised a button on that, and Sunken a well cut into it.
	Night, Panel, Raised, Sunken Colour
	// Text is ivory, Muted is for captions, and OnAccent is text on an Accent fill.
	Text, Muted, OnAccent Colour
	// Accent is brass, for whatever is chosen or important. Rule is for quiet lines and borders.
	Accent, Rule Colour
	// Good, Warning and Danger never carry a meaning alone: pair them with words or a glyph.
	Good, Warning, Danger Colour
}

// newPalette returns the interface's colours.
func newPalette(colourBlind, highContrast bool) Palette {
	p := Palette{
		Night: colour.Hex(0x0a0909), Panel: colour.Hex(0x181413), Raised: colour.Hex(0x2b2421), Sunken: colour.Hex(0x0b0909),
		Text: colour.Hex(0xf6eedb), Muted: colour.Hex(0xa99c87), OnAccent: colour.Hex(0x1c1408),
		Accent: colour.Hex(0xe0b458), Rule: colour.Hex(0x54452c),
		Good: colour.Hex(0x6fd6a0), Warning: colour.Hex(0xffb347), Danger: colour.Hex(0xff6657),
	}
	if colourBlind {
		p.Good, p.Warning, p.Danger = colour.Hex(0x56b4e9), colour.Hex(0xf0e442), colour.Hex(0xff7a1a)
	}
	if highContrast {
		p.Night, p.Panel, p.Sunken = colour.Black, colour.Black, colour.Black
		p.Text, p.Muted, p.Accent, p.Rule = colour.White, colour.Hex(0xe4e4e4), colour.Hex(0xffd84d), colour.Hex(0xa0a0a0)
	}
	return p
}
