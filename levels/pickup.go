package levels

// Pickup is a reward that falls from a brick and works if the paddle catches it.
type Pickup uint8

// The pickups. Recordings store these numbers, so new ones go at the end.
const (
	NoPickup Pickup = iota
	MultiBall
	WidePaddle
	Shield
	SlowMo
	Laser
	StickyPaddle

	// The physical pickups, which the dice give only under rules.pickups.physical_share.
	HeavyBall
	Blast
	Tractor
	Cut
	Overdrive
	Landslide
)

var pickups = [...]struct{ name, help string }{
	NoPickup:     {"None", ""},
	MultiBall:    {"MultiBall", "Two more balls."},
	WidePaddle:   {"WidePaddle", "The paddle is half as long again for 10 s."},
	Shield:       {"Shield", "A floor closes the drain for 15 s."},
	SlowMo:       {"SlowMo", "Everything but the paddle runs at half speed for 8 s."},
	Laser:        {"Laser", "For 10 s the serve button fires shots that break bricks."},
	StickyPaddle: {"StickyPaddle", "For 15 s balls stick to the paddle until you serve, or for 2 s."},
	HeavyBall:    {"HeavyBall", "For 8 s balls plough through the bricks they break, and strike loose ones harder."},
	Blast:        {"Blast", "The next brick that a ball hits blows the bricks round it loose, and throws them."},
	Tractor:      {"Tractor", "For 12 s the paddle attracts balls, pickups and loose bricks. The serve button makes it repel."},
	Cut:          {"Cut", "The lowest fixed bricks come loose, to be knocked into the rest."},
	Overdrive:    {"Overdrive", "A risk: for 10 s balls run half as fast again, and points are doubled."},
	Landslide:    {"Landslide", "A risk: for 10 s the table tips towards the drain, and points are doubled."},
}

// Pickups returns every pickup, without [NoPickup].
func Pickups() []Pickup {
	all := make([]Pickup, 0, len(pickups)-1)
	for p := 1; p < len(pickups); p++ {
		all = append(all, Pickup(p))
	}
	return all
}

// String returns the name that level files use.
func (p Pickup) String() string { return pickups[p.known()].name }

// Help says in a line what the pickup does.
func (p Pickup) Help() string { return pickups[p.known()].help }

// Risky reports whether the pickup makes the game harder while it lasts, and pays for that.
func (p Pickup) Risky() bool { return p == Overdrive || p == Landslide }

func (p Pickup) known() Pickup {
	if int(p) >= len(pickups) {
		return NoPickup
	}
	return p
}
