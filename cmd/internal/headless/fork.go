package headless

import (
	"errors"
	"fmt"
	"io"
	"math"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/pilot"
	"carom/ecs/replay"
)

// Fork takes a recording up at a moment, and goes on from there in a game of its own.
type Fork struct {
	Recording *replay.Recording
	Moment    int
	// Overrides hold from the moment on, over the recording's config and its live changes.
	Overrides []configs.Override
	// Pilot plays until the level is decided. Without one, the recorded inputs go on to their end.
	Pilot pilot.Kind
	// Seconds is the most game time to play after the moment.
	Seconds float64
	// Watch, if set, sees the frame of the moment and each later one. Its error ends the run.
	Watch func(*frame.Frame) error
	// Record, if set, receives a recording of the whole new game, from its start.
	Record io.Writer
}

// Play also returns where the recorded inputs first gave another game than the recorded one, if they did.
func (f Fork) Play() (result Result, departed *replay.Difference, err error) {
	options, err := f.Recording.Options()
	if err != nil {
		return Result{}, nil, err
	}
	g := &Retuned{Config: configs.Config{Physics: options.Physics, Rules: options.Rules}, Pinned: options.Pinned}
	if f.Moment == 0 { // so that the keys that count as a game begins do too
		g.overrides = f.Overrides
		change := g.inForce()
		options.Physics, options.Rules, options.Pinned = *change.Physics, *change.Rules, *change.Pinned
	}
	var finish func() error
	if g.Game, finish, err = begin(options, f.Record); err != nil {
		return Result{}, nil, err
	}
	defer func() { err = errors.Join(err, finish()) }()

	rerun := f.Recording.Rerun(g)
	for rerun.Moment() < f.Moment && !rerun.Done() {
		if err := rerun.Next(); err != nil {
			return Result{}, nil, err
		}
		if rerun.Difference != nil && f.Moment > 0 {
			return Result{}, nil, fmt.Errorf("it cannot be taken up that late: %w", rerun.Difference)
		}
	}
	if f.Moment > 0 && len(f.Overrides) > 0 {
		g.overrides = f.Overrides
		if err := g.Apply(frame.Change{}); err != nil {
			return Result{}, nil, err
		}
	}
	if f.Pilot == "" {
		result, err = f.follow(rerun, g)
		return result, rerun.Difference, err
	}
	player, err := pilot.New(f.Pilot, options.Seed, options.Physics)
	if err != nil {
		return Result{}, nil, err
	}
	result, err = (&Run{Seconds: f.Seconds, Watch: f.Watch}).loop(g, player)
	return result, nil, err
}

func (f *Fork) follow(rerun *replay.Rerun, g replay.Game) (Result, error) {
	for last := rerun.Frame.Tick + int(math.Round(f.Seconds*frame.TicksPerSecond)); ; {
		if f.Watch != nil {
			if err := f.Watch(&rerun.Frame); err != nil {
				return Result{}, err
			}
		}
		if rerun.Done() || rerun.Frame.Tick >= last {
			return ResultOf(&rerun.Frame, g.Hash()), nil
		}
		if err := rerun.Next(); err != nil {
			return Result{}, err
		}
	}
}

// Retuned is a game in which some keys keep their values, whatever changes it is given.
type Retuned struct {
	replay.Game
	// Config and Pinned are the recording's, as of its latest change.
	Config    configs.Config
	Pinned    configs.Pinned
	overrides []configs.Override
}

// Apply makes the change, but for those keys.
func (r *Retuned) Apply(change frame.Change) error {
	if change.Physics != nil {
		r.Config.Physics = *change.Physics
	}
	if change.Rules != nil {
		r.Config.Rules = *change.Rules
	}
	if change.Pinned != nil {
		r.Pinned = *change.Pinned
	}
	retuned := r.inForce()
	retuned.Level = change.Level
	return r.Game.Apply(retuned)
}

func (r *Retuned) inForce() frame.Change {
	config := r.Config.Overridden(r.overrides, "")
	return frame.Change{Physics: &config.Physics, Rules: &config.Rules, Pinned: new(r.Pinned.With(r.overrides))}
}
