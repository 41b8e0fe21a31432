package cli

import (
	"context"
	"errors"
	"fmt"

	"carom/cmd/internal/headless"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// trialFlags are those of check --play.
type trialFlags struct {
	Play     bool        `help:"Also have the autopilot try each level, on all cores."`
	Pilot    *pilot.Kind `placeholder:"PILOT" enum:"${pilots}" help:"With --play, measure each level: this pilot plays every seed, with 99 lives (${enum})."`
	Propose  bool        `help:"With --play, have the novice and skilled pilots play every seed, and propose par and medals."`
	GameOver bool        `help:"With --pilot or --propose, give each game the config's lives, not 99."`
	Seconds  seconds     `placeholder:"S" default:"600" help:"With --play, give up after this much game time (${default})."`
	Seed     uint64      `placeholder:"N" default:"1" help:"With --play, the first seed to try (${default})."`
	Tries    uint64      `placeholder:"N" default:"5" help:"With --play, how many seeds to try until one clears the level; with --pilot, how many to play (${default})."`
	configFlags
}

// Validate is called by kong.
func (f *trialFlags) Validate() error {
	const most = 255
	switch {
	case f.Tries < 1 || f.Tries > most:
		return fmt.Errorf("--tries must be from 1 to %d", most)
	case f.Pilot != nil && !f.Play:
		return errors.New("--pilot needs --play")
	case f.GameOver && f.Pilot == nil && !f.Propose:
		return errors.New("--game-over needs --pilot or --propose")
	case f.Propose && (!f.Play || f.Pilot != nil):
		return errors.New("--propose needs --play, and chooses its own pilots")
	default:
		return nil
	}
}

// trial is the first try that cleared a level, or else the one that left the fewest bricks.
type trial struct {
	Cleared    bool    `json:"cleared"`
	Outcome    string  `json:"outcome,omitempty"`
	Seed       uint64  `json:"seed"`
	Seconds    float64 `json:"seconds"`
	LivesLost  int     `json:"lives_lost"`
	BricksLeft int     `json:"bricks_left"`
	// Figures are those of all the tries, under --pilot.
	Figures *headless.Figures `json:"figures,omitempty"`
}

// consider takes a try in place of the one held, if it is the first or better.
func (t *trial) consider(result headless.Result, seed uint64) {
	if t.Outcome == "" || !t.Cleared && (result.Cleared() || result.BricksLeft < t.BricksLeft) {
		*t = trial{result.Cleared(), result.Outcome, seed, result.Seconds, result.LivesLost, result.BricksLeft, t.Figures}
	}
}

func (t *trial) describe() string {
	lives := counted(t.LivesLost, "life", "lives")
	switch {
	case t.Figures != nil:
		return t.Figures.String()
	case t.Cleared:
		return fmt.Sprintf("cleared in %.0f s, %s lost (seed %d)", t.Seconds, lives, t.Seed)
	default:
		return fmt.Sprintf("not cleared: %s after %.0f s, %d left, %s lost (seed %d)", t.Outcome, t.Seconds, t.BricksLeft, lives, t.Seed)
	}
}

// describeAll sums up the trials of all the levels.
func describeAll(trials []*trial) string {
	var figures []headless.Figures
	cleared := 0
	for _, t := range trials {
		if t.Cleared {
			cleared++
		}
		if t.Figures != nil {
			figures = append(figures, *t.Figures)
		}
	}
	if len(figures) == 0 {
		return fmt.Sprintf("the autopilot cleared %d of %d", cleared, len(trials))
	}
	all := headless.Overall(figures)
	return fmt.Sprintf("pilot %s, the mean level: %s", all.Pilot, all)
}

// playAll gives every report a trial.
func (f *trialFlags) playAll(con *console, reports []*report) error {
	config, err := f.load(con)
	if err != nil {
		return err
	}
	var playable []*report
	options := f.gameOptions(con, config)
	options.Solo, options.Seed = true, f.Seed
	for _, r := range reports {
		if r.trial = (&trial{Seed: f.Seed}); r.level != nil {
			playable, options.Levels = append(playable, r), append(options.Levels, *r.level)
		}
	}
	f.warnOfMasks(con, config, options.Levels...)
	survey := headless.Survey{Options: options, Seeds: int(f.Tries), Seconds: float64(f.Seconds), GameOver: f.GameOver}
	switch {
	case f.Propose:
		return propose(playable, survey, progress(con, len(playable)))
	case f.Pilot != nil:
		survey.Pilot, survey.Played = *f.Pilot, progress(con, len(playable)*survey.Seeds)
		figures, err := headless.Measure(context.Background(), survey)
		for i := range figures {
			playable[i].setFigures(&figures[i])
		}
		return err
	}
	played := progress(con, len(playable))
	return headless.OnAllCores(context.Background(), len(playable), func(i int) error {
		defer played()
		return f.tryToClear(playable[i], options)
	})
}

func (f *trialFlags) tryToClear(r *report, options game.Options) error {
	var load headless.Load
	tries := uint64(0)
	for ; tries < f.Tries && !r.Cleared && !load.Hopeless(); tries++ {
		options.Levels, options.Seed = []levels.Level{*r.level}, f.Seed+tries
		result, err := headless.Play(headless.Run{Pilot: pilot.Auto, Seconds: float64(f.Seconds), Options: options, Load: &load})
		if err != nil {
			return fmt.Errorf("%s: %w", r.Path, err)
		}
		r.consider(result, options.Seed)
	}
	r.warnOfTrial(&load, "the autopilot", int(tries))
	return nil
}

// propose gives each report a proposal, and the skilled pilot's figures.
func propose(reports []*report, survey headless.Survey, played func()) error {
	for _, r := range reports {
		proposal, err := headless.Propose(context.Background(), survey, *r.level)
		if err != nil {
			return fmt.Errorf("%s: %w", r.Path, err)
		}
		r.Proposal = &proposal
		r.setFigures(&proposal.Skilled)
		played()
	}
	return nil
}

// setFigures also makes the best of their games the report's trial.
func (r *report) setFigures(figures *headless.Figures) {
	var heaviest headless.Load
	r.Figures = figures
	for _, g := range figures.Each {
		if r.consider(g.Result, g.Seed); g.Load.Worst > heaviest.Worst {
			heaviest = g.Load
		}
	}
	r.warnOfTrial(&heaviest, "pilot "+string(figures.Pilot), figures.Games)
}

func (r *report) warnOfTrial(load *headless.Load, who string, tries int) {
	warn := func(message string) { r.Warnings = append(r.Warnings, levels.Finding{Message: message}.In(r.Path)) }
	if load.TooHeavy() {
		warn(fmt.Sprintf("it is too heavy for real time: its worst second took %.1f s to simulate here, before any drawing; "+
			"have fewer loose bodies touch while they move", load.Worst))
	}
	if !r.Cleared && !load.Hopeless() {
		warn(who + " did not clear it in " + counted(tries, "try", "tries"))
	}
}
