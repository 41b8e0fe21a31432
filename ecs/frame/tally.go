package frame

// Tally is how the current level has gone so far. It stands still once the level has ended.
type Tally struct {
	// Points are those that this level has paid, bonuses included.
	Points int
	// Ticks counts from the level's first serve.
	Ticks     int
	BestBreak int
	LivesLost int
}

// Seconds returns the time since the level's first serve.
func (t Tally) Seconds() float64 { return float64(t.Ticks) / TicksPerSecond }

// BonusTotal says how often a bonus has been earned on this level, and what that has paid.
type BonusTotal struct {
	Kind          Bonus
	Count, Points int
}

// Bonus is a named reward for skill.
type Bonus uint8

// The bonuses. Recordings store these numbers, so new ones go at the end.
const (
	NoBonus    Bonus = iota
	BankShot         // from the paddle, off a side cushion, onto a brick
	Cannon           // a brick that a ball sent, into another
	Pot              // a body that a ball sent, into a pocket
	CurvedShot       // from the paddle onto a brick, bent by spin
	UnderPar         // a level cleared in less than its par
	Flawless         // a level cleared without a lost life
	Spared           // a Life level cleared before it had paid for as many hits as it began with
)

var bonusNames = []string{
	NoBonus:    "none",
	BankShot:   "bank_shot",
	Cannon:     "cannon",
	Pot:        "pot",
	CurvedShot: "curved_shot",
	UnderPar:   "under_par",
	Flawless:   "flawless",
	Spared:     "spared",
}

var bonusTitles = []string{
	NoBonus:    "",
	BankShot:   "Bank shot",
	Cannon:     "Cannon",
	Pot:        "Pot",
	CurvedShot: "Curved shot",
	UnderPar:   "Under par",
	Flawless:   "Flawless",
	Spared:     "Hits to spare",
}

// String returns the name used in JSON.
func (b Bonus) String() string { return name(bonusNames, b) }

// Title returns the name that the player sees.
func (b Bonus) Title() string { return name(bonusTitles, b) }
