package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"carom/cmd/internal/headless"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// trialFlags are those of check --play.
type trialFlags struct {
	Play    bool    `help:"Also have the autopilot try each level, on all cores."`
	Seconds seconds `placeholder:"S" default:"600" help:"With --play, give up after this much game time (${default})."`
	Seed    uint64  `placeholder:"N" default:"1" help:"With --play, the first seed to try (${default})."`
	Tries   uint64  `placeholder:"N" default:"5" help:"With --play, how many seeds to try until one clears the level (${default})."`
	configFlags
}

// Validate is called by kong.
func (f *trialFlags) Validate() error {
	const most = 255
	if f.Tries < 1 || f.Tries > most {
		return fmt.Errorf("--tries must be from 1 to %d", most)
	}
	return nil
}

// trial is the autopilot's first try that cleared a level, or else the one that left the fewest bricks.
type trial struct {
	Cleared    bool    `json:"cleared"`
	Outcome    string  `json:"outcome,omitempty"`
	Seed       uint64  `json:"seed"`
	Seconds    float64 `json:"seconds"`
	LivesLost  int     `json:"lives_lost"`
	BricksLeft int     `json:"bricks_left"`
}

func (t *trial) describe() string {
	lives := counted(t.LivesLost, "life", "lives")
	if t.Cleared {
		return fmt.Sprintf("cleared in %.0f s, %s lost (seed %d)", t.Seconds, lives, t.Seed)
	}
	return fmt.Sprintf("not cleared: %s after %.0f s, %d left, %s lost (seed %d)", t.Outcome, t.Seconds, t.BricksLeft, lives, t.Seed)
}

// playAll gives every report a trial.
func (f *trialFlags) playAll(con *console, reports []*report) error {
	config, err := f.load(con)
	if err != nil {
		return err
	}
	progress := io.Discard
	if file, ok := con.err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		progress = file
	}
	rules := game.Options{Solo: true, Physics: config.Physics, Rules: config.Rules, Pinned: f.sources().Pinned()}
	bar := progressbar.NewOptions(len(reports), progressbar.OptionSetWriter(progress), progressbar.OptionSetDescription("playing"),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/10), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(true))
	errs, cores := make([]error, len(reports)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, r := range reports {
		cores <- struct{}{}
		running.Go(func() {
			errs[i] = f.play(r, rules)
			_ = bar.Add(1) // a bar that cannot be drawn changes no result
			<-cores
		})
	}
	running.Wait()
	return errors.Join(errs...)
}

func (f *trialFlags) play(r *report, options game.Options) error {
	r.trial = &trial{Seed: f.Seed}
	if r.level == nil {
		return nil
	}
	var load headless.Load
	tries := uint64(0)
	for ; tries < f.Tries && !r.Cleared && !load.Hopeless(); tries++ {
		options.Levels, options.Seed = []levels.Level{*r.level}, f.Seed+tries
		result, err := headless.Play(headless.Run{Pilot: pilot.Auto, Seconds: float64(f.Seconds), Options: options, Load: &load})
		if err != nil {
			return fmt.Errorf("%s: %w", r.Path, err)
		}
		cleared := result.Outcome == frame.Cleared.String()
		if tries == 0 || cleared || result.BricksLeft < r.BricksLeft {
			*r.trial = trial{cleared, result.Outcome, options.Seed, result.Seconds, result.LivesLost, result.BricksLeft}
		}
	}
	warn := func(message string) { r.Warnings = append(r.Warnings, levels.Finding{Message: message}.In(r.Path)) }
	if load.TooHeavy() {
		warn(fmt.Sprintf("it is too heavy for real time: its worst second took %.1f s to simulate here, before any drawing; "+
			"have fewer loose bodies touch while they move", load.Worst))
	}
	if !r.Cleared && !load.Hopeless() {
		warn("the autopilot did not clear it in " + counted(int(tries), "try", "tries"))
	}
	return nil
}
