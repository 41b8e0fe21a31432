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
}

var effects = [...]badgeRow{
	frame.ShortPaddle:  {"Short", glyph.Shorten, 0xff7a5c, 0xff7a1a},
	frame.LongPaddle:   pickups[levels.WidePaddle],
	frame.Slowed:       {"Slowed", glyph.Hourglass, 0x8fd8e8, 0x9fd4f2},
	frame.Shield:       pickups[levels.Shield],
	frame.SlowMo:       pickups[levels.SlowMo],
	frame.Laser:        pickups[levels.Laser],
	frame.StickyPaddle: pickups[levels.StickyPaddle],
}

// PickupBadge returns a pickup's badge.
func PickupBadge(pickup levels.Pickup, access configs.Accessibility) Badge {
	return badgeAt(pickups[:], int(pickup), access)
}

// EffectBadge returns a timed effect's badge.
func EffectBadge(effect frame.EffectKind, access configs.Accessibility) Badge {
	return badgeAt(effects[:], int(effect), access)
}

func badgeAt(rows []badgeRow, i int, access configs.Accessibility) Badge {
	row := pickups[levels.NoPickup] // a recording may name a kind that this version lacks
	if i < len(rows) {
		row = rows[i]
	}
	if access.ColourBlind {
		row.rgb = row.colourSafe
	}
	return Badge{row.label, row.glyph, colour.Hex(row.rgb)}
}
