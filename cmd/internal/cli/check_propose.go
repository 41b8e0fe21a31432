package cli

import (
	"context"
	"fmt"

	"carom/cmd/internal/headless"
	"carom/ecs/game"
)

// propose gives each report a proposal, and the skilled pilot's best game as its trial.
func (f *trialFlags) propose(reports []*report, options game.Options, played func()) error {
	survey := headless.Survey{Options: options, Seeds: int(f.Tries), Seconds: float64(f.Seconds), GameOver: f.GameOver}
	for _, r := range reports {
		proposal, err := headless.Propose(context.Background(), survey, *r.level)
		if err != nil {
			return fmt.Errorf("%s: %w", r.Path, err)
		}
		r.Figures, r.Proposal = &proposal.Skilled, &proposal
		for _, g := range proposal.Skilled.Each {
			r.consider(g.Result, g.Seed)
		}
		played()
	}
	return nil
}
