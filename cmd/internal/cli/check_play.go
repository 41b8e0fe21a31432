package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/term"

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
	GameOver bool        `help:"With --pilot, give each game the config's lives, not 99."`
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
	for _, r := range reports {
		if r.trial = (&trial{Seed: f.Seed}); r.level != nil {
			playable = append(playable, r)
		}
	}
	var among []levels.Level
	for _, r := range playable {
		among = append(among, *r.level)
	}
	f.warnOfMasks(con, config, among...)
	options := f.gameOptions(con, config)
	options.Solo, options.Seed = true, f.Seed
	if f.Propose {
		return f.propose(playable, options, progress(con, len(playable)))
	}
	if f.Pilot != nil {
		return f.measure(playable, options, progress(con, len(playable)*int(f.Tries)))
	}
	played := progress(con, len(playable))
	errs, cores := make([]error, len(playable)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, r := range playable {
		cores <- struct{}{}
		running.Go(func() {
			errs[i] = f.tryToClear(r, options)
			played()
			<-cores
		})
	}
	running.Wait()
	return errors.Join(errs...)
}

// progress counts up to so many steps on a terminal, and returns the function that takes one, from any goroutine.
// The libraries that draw a bar link in net/http, which costs the game 2 MiB of memory.
func progress(con *console, steps int) func() {
	if file, ok := con.err.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) || steps == 0 {
		return func() {}
	}
	var turn sync.Mutex
	done := -1
	step := func() {
		turn.Lock()
		defer turn.Unlock()
		done++
		line := fmt.Sprintf("playing: %d of %d", done, steps)
		if done == steps {
			line = strings.Repeat(" ", len(line))
		}
		fmt.Fprint(con.err, line, "\r")
	}
	step()
	return step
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
	warnOfTrial(r, &load, "the autopilot", int(tries))
	return nil
}

func (f *trialFlags) measure(reports []*report, options game.Options, played func()) error {
	for _, r := range reports {
		options.Levels = append(options.Levels, *r.level)
	}
	figures, err := headless.Measure(context.Background(), headless.Survey{
		Options: options, Pilot: *f.Pilot, Seeds: int(f.Tries), Seconds: float64(f.Seconds), GameOver: f.GameOver, Played: played,
	})
	for i := range figures {
		r, heaviest := reports[i], headless.Load{}
		r.Figures = &figures[i]
		for _, g := range r.Figures.Each {
			if r.consider(g.Result, g.Seed); g.Load.Worst > heaviest.Worst {
				heaviest = g.Load
			}
		}
		warnOfTrial(r, &heaviest, "pilot "+string(*f.Pilot), r.Figures.Games)
	}
	return err
}

func warnOfTrial(r *report, load *headless.Load, who string, tries int) {
	warn := func(message string) { r.Warnings = append(r.Warnings, levels.Finding{Message: message}.In(r.Path)) }
	if load.TooHeavy() {
		warn(fmt.Sprintf("it is too heavy for real time: its worst second took %.1f s to simulate here, before any drawing; "+
			"have fewer loose bodies touch while they move", load.Worst))
	}
	if !r.Cleared && !load.Hopeless() {
		warn(who + " did not clear it in " + counted(tries, "try", "tries"))
	}
}
