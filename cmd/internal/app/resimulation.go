//go:build cgo || js

package app

import (
	"fmt"
	"time"

	"carom/cmd/internal/headless"
	"carom/cmd/internal/recordings"
	"carom/configs"
	"carom/ecs/game"
	"carom/ecs/replay"
)

// resimulation is a game that is played up to a moment of a recording, a little in each frame.
type resimulation struct {
	options game.Options
	game    playedGame
	// recording is that of the new game, and tuned has the config that the old one's live changes have led to.
	recording *recording
	tuned     *headless.Retuned
	rerun     *replay.Rerun
	// last is the latest moment that it goes to, which is short of a recorded crash.
	last int
}

// resimulate begins a recorded game again. With record it is recorded anew, for the player to go on with.
func (a *App) resimulate(from *replay.Recording, record bool) (s *resimulation, err error) {
	s = &resimulation{recording: &recording{}, last: from.Moments() - 1}
	if from.Crashed() {
		s.last--
	}
	if s.options, err = from.Options(); err != nil {
		return nil, err
	}
	if record {
		s.game, s.recording, err = a.newGame(s.options, recordings.Test)
	} else {
		s.game, err = game.New(s.options)
	}
	if err != nil {
		return nil, err
	}
	if began := time.Now(); !record { // so that the inspector has times to show when it gets there
		s.game.TimeSystems(func() time.Duration { return time.Since(began) })
	}
	s.tuned = &headless.Retuned{Game: s.game, Config: configs.Config{Physics: s.options.Physics, Rules: s.options.Rules}, Pinned: s.options.Pinned}
	s.rerun = from.Rerun(s.tuned)
	return s, nil
}

// reach plays on towards a moment for a part of a frame, and reports whether it has come to it.
func (s *resimulation) reach(moment int) (there bool, err error) {
	const timePerFrame = 40 * time.Millisecond
	moment = min(moment, s.last)
	for began := time.Now(); s.rerun.Moment() < moment && time.Since(began) < timePerFrame; {
		if err := s.rerun.Next(); err != nil {
			return false, err
		}
		if s.rerun.Difference != nil {
			return false, fmt.Errorf("from here on this recording can only be watched: %w", s.rerun.Difference)
		}
	}
	return s.rerun.Moment() == moment, nil
}

func (s *resimulation) progress(moment int) string {
	return fmt.Sprintf("Simulating: %d%%", 100*max(s.rerun.Moment(), 0)/max(moment, 1))
}
