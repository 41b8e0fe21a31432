// Package headless has a pilot play a level with no window, as fast as it can.
package headless

import (
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/ecs/replay"
)

// Pilots lists the names that a flag or a link may give.
func Pilots() []string {
	return []string{string(pilot.Auto), string(pilot.Idle), string(pilot.Wild), string(pilot.Novice), string(pilot.Skilled), string(pilot.Expert)}
}

// Run says what to play, and who looks on.
type Run struct {
	Options game.Options
	Pilot   pilot.Kind
	// Player, if set, plays in the pilot's place.
	Player pilot.Pilot
	// Seconds is the most game time to play for.
	Seconds float64
	// Watch, if set, sees the first frame and that of every tick. Its error ends the run.
	Watch func(*frame.Frame) error
	// Record, if set, receives a recording.
	Record io.Writer
	// Load, if set, times the ticks, and ends the run once it is hopeless.
	Load *Load
}

// Result is how a game stood when it stopped, in the shape that --json prints.
type Result struct {
	Outcome    string  `json:"outcome"`
	Seconds    float64 `json:"seconds"`
	Score      int     `json:"score"`
	Lives      int     `json:"lives"`
	BricksLeft int     `json:"bricks_left"`
	Hash       string  `json:"hash"`
	// LivesLost is only counted by [Play].
	LivesLost int `json:"-"`
}

// ResultOf sums up a game's last frame and hash.
func ResultOf(last *frame.Frame, hash uint64) Result {
	return Result{
		Outcome: last.Outcome.String(), Seconds: last.Seconds(),
		Score: last.Score, Lives: last.Lives, BricksLeft: last.BricksLeft, Hash: fmt.Sprintf("%016x", hash),
	}
}

// Cleared reports whether the level was won.
func (r Result) Cleared() bool { return r.Outcome == frame.Cleared.String() }

// String returns the result as a line for people.
func (r Result) String() string {
	return fmt.Sprintf("%s after %.2f s: score %d, lives %d, bricks left %d, hash %s",
		r.Outcome, r.Seconds, r.Score, r.Lives, r.BricksLeft, r.Hash)
}

// Play runs until the level is decided or the time is up.
func Play(run Run) (result Result, err error) {
	player := run.Player
	if player == nil {
		if player, err = pilot.New(run.Pilot, run.Options.Seed, run.Options.Physics); err != nil {
			return Result{}, err
		}
	}
	g, finish, err := begin(run.Options, run.Record)
	if err != nil {
		return Result{}, err
	}
	defer func() { err = errors.Join(err, finish()) }()
	return run.loop(g, player)
}

// begin makes a game, which is recorded unless record is nil. The caller must finish it, even after a panic.
func begin(options game.Options, record io.Writer) (g replay.Game, finish func() error, err error) {
	if record == nil {
		g, err = game.New(options)
		return g, func() error { return nil }, err
	}
	recorder, err := replay.Record(record, options)
	return recorder, recorder.Close, err
}

func (run *Run) loop(g replay.Game, player pilot.Pilot) (Result, error) {
	var shown frame.Frame
	ticks, livesLost := int(math.Round(run.Seconds*frame.TicksPerSecond)), 0
	for tick := 0; ; tick++ {
		g.Frame(&shown)
		for _, event := range shown.Events {
			if event.Kind == frame.LifeLost {
				livesLost++
			}
		}
		if run.Watch != nil {
			if err := run.Watch(&shown); err != nil {
				return Result{}, err
			}
		}
		if tick >= ticks || shown.Outcome != frame.Undecided || run.Load.Hopeless() {
			result := ResultOf(&shown, g.Hash())
			result.LivesLost = livesLost
			return result, nil
		}
		input := player.Steer(&shown)
		if run.Load == nil {
			g.Step(input)
			continue
		}
		began := time.Now()
		g.Step(input)
		run.Load.add(time.Since(began))
	}
}
