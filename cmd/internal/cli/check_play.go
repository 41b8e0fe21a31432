package cli

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"carom/cmd/internal/headless"
	"carom/configs"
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
	bar := progressbar.NewOptions(len(reports), progressbar.OptionSetWriter(con.err), progressbar.OptionSetDescription("playing"),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(time.Second/10), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(true))
	errs, cores := make([]error, len(reports)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, r := range reports {
		cores <- struct{}{}
		running.Go(func() {
			errs[i] = f.play(r, config)
			_ = bar.Add(1) // a bar that cannot be drawn changes no result
			<-cores
		})
	}
	running.Wait()
	return errors.Join(errs...)
}

func (f *trialFlags) play(r *report, config configs.Config) error {
	r.trial = &trial{Seed: f.Seed}
	if r.level == nil {
		return nil
	}
	for try := range f.Tries {
		result, err := headless.Play(headless.Run{Pilot: pilot.Auto, Seconds: float64(f.Seconds), Options: game.Options{
			Levels: []levels.Level{*r.level}, Solo: true, Seed: f.Seed + try, Physics: config.Physics, Rules: config.Rules,
		}})
		if err != nil {
			return fmt.Errorf("%s: %w", r.Path, err)
		}
		cleared := result.Outcome == frame.Cleared.String()
		if try == 0 || cleared || result.BricksLeft < r.BricksLeft {
			*r.trial = trial{cleared, result.Outcome, f.Seed + try, result.Seconds, result.LivesLost, result.BricksLeft}
		}
		if cleared {
			return nil
		}
	}
	r.Warnings = append(r.Warnings, levels.Finding{Message: "the autopilot did not clear it in " + counted(int(f.Tries), "try", "tries")}.In(r.Path))
	return nil
}
