package headless

import (
	"context"
	"fmt"
	"math"
	"slices"

	"carom/ecs/pilot"
	"carom/levels"
)

// Proposal is the par and the medals that the pilots' games of a level suggest, in the shape that --json prints.
type Proposal struct {
	Novice  Figures `json:"novice"`
	Skilled Figures `json:"skilled"`
	// Par and Medals (bronze, silver, gold) are zero if the skilled pilot cleared no more than half of its games.
	Par    float64 `json:"par"`
	Medals [3]int  `json:"medals"`
}

// String returns the fields as a level file spells them.
func (p Proposal) String() string {
	if p.Par == 0 {
		return fmt.Sprintf("no par or medals, as the skilled pilot cleared %d of %d", p.Skilled.Cleared, p.Skilled.Games)
	}
	return fmt.Sprintf("par: %g, medals: (%d, %d, %d)", p.Par, p.Medals[0], p.Medals[1], p.Medals[2])
}

// ProposalRounds is the most times that [Propose] plays each seed.
const ProposalRounds = 3

// Propose has the novice and skilled pilots play one level on a survey's seeds. Par is the skilled pilot's median time,
// rounded up to 5 s. Since beating par pays, the scores come from games with that par: bronze is the novice's median,
// silver the skilled pilot's, and gold what the skilled pilot beats in one game of ten.
func Propose(ctx context.Context, s Survey, level levels.Level) (p Proposal, err error) {
	const parStep, longestPar = 5, 3600 // s
	measure := func(kind pilot.Kind, into *Figures) error {
		s.Pilot, s.Options.Levels = kind, []levels.Level{level}
		figures, err := Measure(ctx, s)
		if err == nil {
			*into = figures[0]
		}
		return err
	}
	if err := measure(pilot.Skilled, &p.Skilled); err != nil {
		return p, err
	}
	if 2*p.Skilled.Cleared <= p.Skilled.Games {
		return p, measure(pilot.Novice, &p.Novice)
	}
	if p.Par = min(longestPar, max(1, math.Ceil(p.Skilled.Seconds/parStep))*parStep); p.Par != level.Par {
		level.Par = p.Par
		if err := measure(pilot.Skilled, &p.Skilled); err != nil {
			return p, err
		}
	}
	if err := measure(pilot.Novice, &p.Novice); err != nil {
		return p, err
	}
	p.Medals = medals(p.Novice.scores(), p.Skilled.scores())
	return p, nil
}

// scores returns those of the games, lowest first.
func (f Figures) scores() (all []float64) {
	for _, g := range f.Each {
		all = append(all, float64(g.Score))
	}
	slices.Sort(all)
	return all
}

// medals takes sorted scores. Each medal has two significant figures, and they lie about a tenth apart or more.
func medals(novice, skilled []float64) [3]int {
	const apart, least = 1.1, 20
	silver := twoFigures(max(Median(skilled), least), math.Round)
	bronze := min(twoFigures(max(Median(novice), 1), math.Round), twoFigures(silver/apart, math.Floor))
	gold := max(twoFigures(max(skilled[(9*len(skilled)-1)/10], 1), math.Round), twoFigures(silver*apart, math.Round))
	return [3]int{int(bronze), int(silver), int(gold)}
}

func twoFigures(x float64, round func(float64) float64) float64 {
	unit := math.Pow10(max(0, int(math.Log10(x))-1))
	return round(x/unit) * unit
}
