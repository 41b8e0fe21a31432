package levels

import "slices"

// maxPhases is the most phases that a level may have.
const maxPhases = 12

// WeakBlow is how many hits a blow of a core's [Weakness] takes off it.
const WeakBlow = 3

// Weakness is a kind of blow that hurts a core more than others do.
type Weakness uint8

// The weaknesses. Recordings store these numbers, so new ones go at the end.
const (
	NoWeakness Weakness = iota
	DirectShot          // a ball straight from the paddle
	BankShot            // a ball from the paddle by way of a side wall
	Knock               // a loose body
	CurvedShot          // a ball from the paddle, with spin
	Smash               // a ball well above its usual speed
)

var weaknessNames = [...]string{DirectShot: "Direct", BankShot: "Bank", Knock: "Knock", CurvedShot: "Curve", Smash: "Smash"}

// String returns the name that level files use.
func (w Weakness) String() string {
	if int(w) >= len(weaknessNames) {
		return ""
	}
	return weaknessNames[w]
}

// Target is what a driven body follows.
type Target uint8

// The targets.
const (
	FollowsNothing Target = iota
	FollowsBall
	FollowsPaddle
)

// Hazard is what a body throws.
type Hazard uint8

// The hazards.
const (
	FragmentHazard Hazard = iota
	SkullHazard
)

// Throw says how a body throws hazards at the paddle. Times are in seconds. Zero fields take their defaults, which
// [Throw.Filled] gives.
type Throw struct {
	Hazard Hazard
	// Every is the time from one throw to the next, and First that from a serve or a change to the first.
	Every, First float64
	// WindUp is how long before the throw its aim is fixed and shown.
	WindUp float64
	// Speed is in u/s.
	Speed float64
	// Count hazards fly at once, in a fan that has them Gap u apart when they reach the paddle.
	Count int
	Gap   float64
}

// Phase changes bodies, once, when something has only so many Hits left.
type Phase struct {
	// When names a brick or a body. If it is empty, all cores count together. Where there is no core, each breakable
	// brick counts as one hit.
	When string
	Hits int
	// Title is called out as it begins.
	Title   string
	Changes []Change
}

// Change is what a [Phase] does to the body of a name. Zero and nil fields leave things as they are.
type Change struct {
	Body string
	Does Action
	// Spin, Speed, Follows, Throws and Regrow replace the body's, and Weakness that of its cores.
	Spin     *float64
	Speed    float64
	Follows  *Target
	Throws   *Throw
	Regrow   *float64
	Weakness Weakness
}

// Action is a change to a body that cannot be undone.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	Wake            // a dormant body grows, and so do the dormant ones joined to it
	Drop            // it loses its motor and its joints, and falls
	Collapse        // it breaks up, brick by brick
	Disarm          // it throws no more
)

// HasBoss reports whether the level has a core.
func (l *Level) HasBoss() bool { return slices.ContainsFunc(l.Bodies, Body.hasCore) }

// hasChange reports whether any phase makes a change that is wanted.
func (l *Level) hasChange(wanted func(Change) bool) bool {
	return slices.ContainsFunc(l.Phases, func(p Phase) bool { return slices.ContainsFunc(p.Changes, wanted) })
}

func (b Body) hasCore() bool { return slices.ContainsFunc(b.Bricks, BodyBrick.isCore) }

func (b BodyBrick) isCore() bool { return b.Hits > 0 && b.Kind.Kind().Has(Ordinary) }
