package theme

import (
	"carom/configs"
	"carom/levels"
	"carom/scene/internal/world/colour"
)

// Look is all that a level's table and bricks are made of. Looks can be compared.
type Look struct {
	Ground, Rail, Room Finish
	// Cushion is the cloth on the rails.
	Cushion colour.Colour
	Access  configs.Accessibility
	plain   [levels.Rows]colour.Colour

	// Pack is where the pictures of bricks, balls, the paddle and merkabas come from. It may be nil.
	Pack *Pack
}

// PlainIn returns the colour of plain bricks in a row of the grid, or in the nearest if there is no such row.
func (l *Look) PlainIn(row int) colour.Colour { return l.plain[min(max(row, 0), levels.Rows-1)] }

// Finish is a colour, which tints the Surface if there is one.
type Finish struct {
	Colour  colour.Colour
	Surface *Surface
}

// Look returns the look of a level. A nil pack stands for the built-in themes alone.
func (p *Pack) Look(number int, asked levels.Presentation, access configs.Accessibility) Look {
	if p != nil && asked == (levels.Presentation{}) {
		asked = p.overrides[number]
	}
	base := builtinFor(asked.Ground, builtins[0])
	look := Look{
		Ground: p.finish(asked.Ground, "ground/default", base.cloth),
		Rail:   p.finish(asked.Sidewall, "sidewall/default", builtinFor(asked.Sidewall, base).rail),
		Room:   p.finish(asked.Background, "background/default", builtinFor(asked.Background, base).room),
		plain:  base.plainRows(), Access: access, Pack: p,
	}
	tint := tintOf(asked.Tint)
	look.Ground.Colour, look.Cushion = look.Ground.Colour.Times(tint), colour.Hex(base.cloth).Times(tint)
	if look.Ground.Surface != nil {
		look.Cushion = look.Ground.Surface.Mean().Times(tint)
	}
	if access.HighContrast {
		look.Ground, look.Room = Finish{Colour: colour.Hex(base.cloth).Shade(0.14)}, Finish{Colour: colour.Black}
		look.Cushion, look.Pack = colour.Hex(0xb8bcc0), nil
	}
	return look
}

func (p *Pack) finish(profile, otherwise string, rgb uint32) Finish {
	if surface := p.first(profile, otherwise); surface != nil {
		return Finish{colour.White, surface}
	}
	return Finish{Colour: colour.Hex(rgb)}
}

// tintOf reads a tint's alpha as its strength, since there is nothing under the floor to show through.
func tintOf(rgba [4]float64) colour.Colour {
	const brightest = 4
	part := func(i int) float32 { return float32(min(max(rgba[i], 0), brightest)) }
	return colour.White.Mix(colour.Colour{R: part(0), G: part(1), B: part(2), A: 1}, min(float64(part(3)), 1))
}

// IconLook returns the look of bricks away from any table, as in a palette.
func (p *Pack) IconLook(access configs.Accessibility) Look {
	look := Look{Access: access}
	for row := range look.plain {
		look.plain[row] = colour.Hex(builtins[0].plain[1])
	}
	if !access.HighContrast {
		look.Pack = p
	}
	return look
}
