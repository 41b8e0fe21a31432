package frame

// HazardKind is a kind of [Hazard].
type HazardKind uint8

// The hazards. Recordings store these numbers, so new ones go at the end.
const (
	NoHazard HazardKind = iota
	Merkaba
	Skull
	Fragment
)

var hazardNames = []string{
	NoHazard: "none",
	Merkaba:  "merkaba",
	Skull:    "skull",
	Fragment: "fragment",
}

// String returns the name used in JSON.
func (k HazardKind) String() string { return name(hazardNames, k) }

// EffectKind is a kind of timed [Effect].
type EffectKind uint8

// The timed effects. Recordings store these numbers, so new ones go at the end.
const (
	ShortPaddle EffectKind = iota
	LongPaddle
	Slowed // balls and paddle at half speed
	Shield
	SlowMo // all but the paddle at half speed
	Laser
	StickyPaddle
	HeavyBall
	Blast // until a ball sets it off
	Tractor
	Overdrive
	Landslide
)

var effectNames = []string{
	ShortPaddle:  "short_paddle",
	LongPaddle:   "long_paddle",
	Slowed:       "slowed",
	Shield:       "shield",
	SlowMo:       "slow_mo",
	Laser:        "laser",
	StickyPaddle: "sticky_paddle",
	HeavyBall:    "heavy_ball",
	Blast:        "blast",
	Tractor:      "tractor",
	Overdrive:    "overdrive",
	Landslide:    "landslide",
}

// String returns the name used in JSON.
func (k EffectKind) String() string { return name(effectNames, k) }

// Cause is why a ball was lost.
type Cause uint8

// The causes. Recordings store these numbers, so new ones go at the end.
const (
	NoCause Cause = iota
	Drain
	HazardContact
	DeadlyBrick
	GaveUp
)

var causeNames = []string{
	NoCause:       "none",
	Drain:         "drain",
	HazardContact: "hazard_contact",
	DeadlyBrick:   "deadly_brick",
	GaveUp:        "gave_up",
}

// String returns the name used in JSON.
func (c Cause) String() string { return name(causeNames, c) }
