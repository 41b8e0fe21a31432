package career

import (
	"slices"

	"carom/cmd/internal/store"
	"carom/ecs/frame"
	"carom/levels"
)

// MedalsPerLevel are bronze, silver and gold.
const MedalsPerLevel = 3

// Goal is what wins a medal.
type Goal uint8

// The goals. A level with medal scores has Score for all three, and any other has one of each of the rest.
const (
	Score Goal = iota
	Clear
	UnderPar
	NoLifeLost
)

// Medal is a goal on a level, and whether a clear met it.
type Medal struct {
	Goal Goal
	// Points are those that a [Score] asks for.
	Points int
	Won    bool
}

// Medals are a level's three. Those that were won come first.
type Medals [MedalsPerLevel]Medal

// MedalsFor judges a clear of a level, whose par is in seconds.
func MedalsFor(level *levels.Level, tally frame.Tally, par float64) (medals Medals) {
	if scores := level.Medals; scores != (levels.Medals{}) {
		for i, points := range [...]int{scores.Bronze, scores.Silver, scores.Gold} {
			medals[i] = Medal{Score, points, tally.Points >= points}
		}
		return medals
	}
	medals = Medals{{Goal: Clear, Won: true}, {Goal: UnderPar, Won: tally.Seconds() < par}, {Goal: NoLifeLost, Won: tally.LivesLost == 0}}
	if !medals[1].Won && medals[2].Won {
		slices.Reverse(medals[1:])
	}
	return medals
}

// Count returns how many were won.
func (m Medals) Count() (won int) {
	for won < len(m) && m[won].Won {
		won++
	}
	return won
}

// Best returns the best results on each of a pack's levels, by index, with nil for one that was never cleared.
// A result from before there were medals has those that its points and time show it to have won.
func (c *Career) Best(pack *Pack) []*store.Best {
	all := make([]*store.Best, len(pack.Levels))
	for i, key := range pack.Keys() {
		if best, cleared := c.Progress.Value.Packs[pack.ID].Best[key]; cleared {
			proven := frame.Tally{Points: best.Points, Ticks: int(best.Seconds * frame.TicksPerSecond), LivesLost: 1}
			best.Medals = min(max(best.Medals, MedalsFor(&pack.Levels[i], proven, pack.Levels[i].Par).Count()), MedalsPerLevel)
			all[i] = &best
		}
	}
	return all
}
