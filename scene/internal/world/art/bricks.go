package art

import (
	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
)

// Outline is the shape of a brick seen from above.
type Outline uint8

// The outlines.
const (
	Tile    Outline = iota // softly rounded corners
	Block                  // square corners and a narrow bevel
	Pebble                 // well rounded
	Cut                    // corners cut off
	Pointed                // a point at each end
	Toothed                // saw teeth all round
)

// Style is how one kind of brick is drawn.
type Style struct {
	Body, Ink colour.Colour
	Outline   Outline
	// Metal is how metallic the body is, from 0 for enamel to 1. Glow is how much its glyph shines by itself.
	Metal, Glow float64
	// Glyph is inlaid in the top, turned anticlockwise by Turn radians. Wear, cracks or rivets, is cut in under it.
	Glyph, Wear *glyph.Glyph
	WearInk     colour.Colour
	Turn        float64
}

var glyphs = map[levels.Brick]*glyph.Glyph{
	10: glyph.Pips[2], 11: glyph.Pips[3], 12: glyph.Pips[4], 13: glyph.Pips[5], 20: glyph.Keyline,
	21: glyph.Weightless, 22: glyph.Light, 23: glyph.Heavy, 24: glyph.Weight, 25: glyph.Wander,
	26: glyph.Times[1], 27: glyph.Times[2], 28: glyph.Times[3], 29: glyph.Times[4], 41: glyph.Heart,
	30: glyph.Shorten, 32: glyph.Widen, 57: glyph.Wafer,
	33: glyph.SmallBall, 34: glyph.NormalBall, 35: glyph.BigBall, 51: glyph.Hourglass,
	37: glyph.OneBall, 38: glyph.TwoBalls, 39: glyph.ThreeBalls,
	31: glyph.Skull, 36: glyph.Merkaba, 40: glyph.Bomb, 42: glyph.Thorn, 91: glyph.Spikes,
	49: glyph.Teleport, 50: glyph.LevelUp, 54: glyph.LevelDown, 52: glyph.Scatter, 53: glyph.Question,
	55: glyph.Magnet, 56: glyph.Sleeping, 90: glyph.Tread,
}

var cracks = map[levels.Brick]*glyph.Glyph{12: glyph.Cracks[0], 11: glyph.Cracks[1], 10: glyph.Cracks[2]}

// families gives each family an outline and a body, and a second body that stays apart under colour blindness.
var families = [...]struct {
	outline          Outline
	body, colourSafe uint32
	metal            float64
}{
	levels.PlainFamily:     {Tile, 0xe58f4e, 0xd9c7a3, 0},
	levels.MultiHitFamily:  {Tile, 0x2f62dc, 0x0a6ec0, 0},
	levels.GravityFamily:   {Pebble, 0x7d52d1, 0x5b3f99, 0},
	levels.ScoreFamily:     {Cut, 0xf5cb45, 0xf0e442, 0.6},
	levels.PaddleFamily:    {Pebble, 0x74d058, 0x009e73, 0},
	levels.BallFamily:      {Pebble, 0x3cc4dc, 0x7cc8f2, 0},
	levels.HazardFamily:    {Cut, 0x2c2226, 0x2c2226, 0},
	levels.DirectionFamily: {Pointed, 0xe6e2d6, 0xf2f2f2, 0},
	levels.PortalFamily:    {Pebble, 0xc936a2, 0xb5588c, 0},
	levels.ChanceFamily:    {Pointed, 0xf79ac0, 0xe69f00, 0},
	levels.MagnetFamily:    {Cut, 0x13a08c, 0xc44f00, 0},
	levels.SolidFamily:     {Block, 0x8b949f, 0x8b949f, 1},
}

// BrickStyle returns the style of a cell value. Plain bricks take the colour given, which is the theme's for their row.
func BrickStyle(brick levels.Brick, plain colour.Colour, access configs.Accessibility) Style {
	return styleOf(brick.Kind(), plain, access)
}

// CustomStyle is [BrickStyle] for a brick of a plugin's kind, which by now plays as the brick given.
func CustomStyle(custom *frame.CustomKind, now levels.Brick, plain colour.Colour, access configs.Accessibility) Style {
	kind := *now.Kind()
	if kind.Family = custom.Family; custom.Glyph != custom.PlaysAs {
		borrowed := custom.Glyph.Kind()
		kind.Brick, kind.Effect, kind.Push = borrowed.Brick, borrowed.Effect, borrowed.Push
	}
	style := styleOf(&kind, plain, access)
	if style.Wear == cracks[kind.Brick] {
		style.Wear = cracks[now]
	}
	return style
}

func styleOf(kind *levels.Kind, plain colour.Colour, access configs.Accessibility) Style {
	family := families[kind.Family]
	style := Style{
		Body: colour.Hex(family.body), Outline: family.outline, Metal: family.metal,
		Glyph: glyphs[kind.Brick], Wear: cracks[kind.Brick],
	}
	switch {
	case access.ColourBlind:
		style.Body = colour.Hex(family.colourSafe)
	case kind.Family == levels.PlainFamily:
		style.Body = plain
	}
	if kind.Family == levels.MultiHitFamily { // paler with each hit taken
		style.Body = style.Body.Shade(0.9).Mix(colour.Hex(0x8cc0ff), 0.22*float64(5-hitsLeft(kind)))
	}
	if kind.Effect == levels.PushBall {
		style.Glyph, style.Turn = glyph.Arrow, kind.Push.Angle()
	}
	if kind.Has(levels.Unbreakable) {
		style.Wear, style.Metal = glyph.Rivets, 1
	}
	if kind.Has(levels.Optional) || kind.Brick == levels.SleepingMagnet {
		style.Body = style.Body.Mix(ebony, 0.5)
	}
	if kind.Has(levels.Deadly) {
		style.Outline, style.Wear = Toothed, nil
	}
	style.chooseInk(kind, access)
	return style
}

// chooseInk picks the ink that stands out from the body.
func (style *Style) chooseInk(kind *levels.Kind, access configs.Accessibility) {
	style.WearInk = style.Body.Shade(0.22)
	switch {
	case kind.Has(levels.Deadly) && kind.Has(levels.Unbreakable):
		style.Body, style.Ink, style.Glow = colour.Hex(0x66606a), Danger(access), 1
	case kind.Has(levels.Deadly):
		style.Body, style.Ink = Danger(access).Mix(Ivory, 0.08), Ivory
		if access.ColourBlind {
			style.Ink = ebony
		}
	case kind.Family == levels.HazardFamily:
		style.Ink, style.Glow = Danger(access).Mix(Ivory, 0.15), 1
		style.Wear, style.WearInk = glyph.Frame, Danger(access).Shade(0.85)
	case kind.Brick == levels.Plain:
		style.Ink = Ivory.Alpha(0.38)
	case kind.Brick == levels.Solid:
		style.Ink = ebony.Alpha(0.35)
	case style.Body.Luma() > 0.56 && kind.Family != levels.MultiHitFamily:
		style.Ink = style.Body.Shade(0.16)
	default:
		style.Ink, style.Glow = Ivory, 0.3
	}
	if access.HighContrast {
		style.Glow = 1
	}
}

// leastBright is the luma that stands out from the black floor of high contrast.
const leastBright = 0.5

// Recolour gives a brick the colour that its level asks for, if its kind takes one.
func (style *Style) Recolour(brick levels.Brick, own colour.Colour, access configs.Accessibility) {
	if !brick.Kind().TakesColour() {
		return
	}
	if luma := own.Luma(); access.HighContrast && luma < leastBright {
		own = own.Mix(colour.White, (leastBright-luma)/(1-luma))
	}
	if style.Body, style.WearInk = own, own.Shade(0.22); own.Luma() > 0.62 && brick != levels.Plain {
		style.Ink, style.Glow = own.Shade(0.16), 0
	}
}

func hitsLeft(kind *levels.Kind) int {
	if kind.Becomes == levels.Empty {
		return 1
	}
	return 1 + hitsLeft(kind.Becomes.Kind())
}
