package art

import (
	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/glyph"
)

// Badge is how a pickup or a timed effect is shown: on a falling token, on its brick and in the HUD.
type Badge struct {
	Label  string
	Glyph  *glyph.Glyph
	Colour colour.Colour
	// Risky ones are toothed, and striped in black as a warning is.
	Risky bool
}

type badgeRow struct {
	label           string
	glyph           *glyph.Glyph
	rgb, colourSafe uint32
}

var pickups = [...]badgeRow{
	levels.NoPickup:     {"", glyph.Question, 0x888888, 0x888888},
	levels.MultiBall:    {"Multiball", glyph.ThreeBalls, 0x35c9e8, 0x56b4e9},
	levels.WidePaddle:   {"Wide", glyph.Stretch, 0x6fdb55, 0x19c596},
	levels.Shield:       {"Shield", glyph.Shield, 0x5b8dff, 0x3d8be0},
	levels.SlowMo:       {"Slow-mo", glyph.Clock, 0xb583ff, 0xdddddd},
	levels.Laser:        {"Laser", glyph.Bolt, 0xff6fb0, 0xe48ebd},
	levels.StickyPaddle: {"Sticky", glyph.Drop, 0xffc53d, 0xe69f00},
	levels.HeavyBall:    {"Heavy", glyph.Weight, 0x9fb0c4, 0x9aa7b5},
	levels.Blast:        {"Blast", glyph.Blast, 0xff8f4d, 0xd98a5a},
	levels.Tractor:      {"Tractor", glyph.Horseshoe, 0x2fe0b8, 0x7fe3e0},
	levels.Cut:          {"Cut", glyph.Scissors, 0xd4ec5a, 0xc9b8ff},
	levels.Overdrive:    {"Overdrive ×2", glyph.Faster, 0xff5a2e, 0xff7a1a},
	levels.Landslide:    {"Landslide ×2", glyph.Slope, 0xffd21f, 0xf0e442},
}

var effects = [...]badgeRow{
	frame.ShortPaddle:  {"Short", glyph.Shorten, 0xff7a5c, 0xff7a1a},
	frame.LongPaddle:   pickups[levels.WidePaddle],
	frame.Slowed:       {"Slowed", glyph.Hourglass, 0x8fd8e8, 0x9fd4f2},
	frame.Shield:       pickups[levels.Shield],
	frame.SlowMo:       pickups[levels.SlowMo],
	frame.Laser:        pickups[levels.Laser],
	frame.StickyPaddle: pickups[levels.StickyPaddle],
	frame.HeavyBall:    pickups[levels.HeavyBall],
	frame.Blast:        pickups[levels.Blast],
	frame.Tractor:      pickups[levels.Tractor],
	frame.Overdrive:    pickups[levels.Overdrive],
	frame.Landslide:    pickups[levels.Landslide],
}

// PickupBadge returns a pickup's badge.
func PickupBadge(pickup levels.Pickup, access configs.Accessibility) Badge {
	badge := badgeAt(pickups[:], int(pickup), access)
	badge.Risky = pickup.Risky()
	return badge
}

// EffectBadge returns a timed effect's badge.
func EffectBadge(effect frame.EffectKind, access configs.Accessibility) Badge {
	badge := badgeAt(effects[:], int(effect), access)
	badge.Risky = effect == frame.Overdrive || effect == frame.Landslide
	return badge
}

func badgeAt(rows []badgeRow, i int, access configs.Accessibility) Badge {
	row := pickups[levels.NoPickup] // a recording may name a kind that this version lacks
	if i < len(rows) {
		row = rows[i]
	}
	if access.ColourBlind {
		row.rgb = row.colourSafe
	}
	return Badge{Label: row.label, Glyph: row.glyph, Colour: colour.Hex(row.rgb)}
}

// Notches returns the colour of the marks round the token's rim.
func (b Badge) Notches() colour.Colour {
	if b.Risky {
		return colour.Hex(0x140c08)
	}
	return Ivory
}
