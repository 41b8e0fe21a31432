//go:build cgo || js

package app

import (
	"fmt"
	"time"

	"carom/cmd/internal/career"
	"carom/cmd/internal/headless"
	"carom/cmd/internal/recordings"
	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs/game"
	"carom/ecs/replay"
	"carom/scene"
)

// follower is a game that is played up to a moment of a recording, a little in each frame.
type follower struct {
	options game.Options
	game    playedGame
	// recording is that of the new game, and tuned has the config that the old one's live changes have led to.
	recording *recording
	tuned     *headless.Retuned
	rerun     *replay.Rerun
	// last is the latest moment that it goes to, which is short of a recorded crash.
	last int
}

// follow begins a recorded game again. Kept has it recorded, as a game that the player will go on with.
func (a *App) follow(from *replay.Recording, kept bool) (f *follower, err error) {
	f = &follower{recording: &recording{}, last: from.Moments() - 1}
	if from.Crashed() {
		f.last--
	}
	if f.options, err = from.Options(); err != nil {
		return nil, err
	}
	if kept {
		f.game, f.recording, err = a.newGame(f.options, recordings.Test)
	} else {
		f.game, err = game.New(f.options)
	}
	if err != nil {
		return nil, err
	}
	if began := time.Now(); !kept { // so that the inspector has times to show when it gets there
		f.game.TimeSystems(func() time.Duration { return time.Since(began) })
	}
	f.tuned = &headless.Retuned{Game: f.game, Config: configs.Config{Physics: f.options.Physics, Rules: f.options.Rules}, Pinned: f.options.Pinned}
	f.rerun = from.Rerun(f.tuned)
	return f, nil
}

// reach plays on towards a moment for a part of a frame, and reports whether it has come to it.
func (f *follower) reach(moment int) (there bool, err error) {
	const share = 40 * time.Millisecond
	moment = min(moment, f.last)
	for began := time.Now(); f.rerun.Moment() < moment && time.Since(began) < share; {
		if err := f.rerun.Next(); err != nil {
			return false, err
		}
		if f.rerun.Difference != nil {
			return false, fmt.Errorf("from here on this recording can only be watched: %w", f.rerun.Difference)
		}
	}
	return f.rerun.Moment() == moment, nil
}

func (f *follower) progress(moment int) string {
	return fmt.Sprintf("Simulating: %d%%", 100*max(f.rerun.Moment(), 0)/max(moment, 1))
}

// takenUp is where a played game came from, if from a recording.
type takenUp struct {
	// config and pinned take the place of the player's.
	config configs.Config
	pinned configs.Pinned
	// again takes the recording up once more at the same moment, and back goes to watch it from there.
	again, back func()
}

// playOn hands the player a game that has come to its moment, paused. It leaves no mark on their progress or scores.
func (a *App) playOn(f *follower, again, back func()) {
	pack := &career.Pack{Name: "Recording", Levels: f.options.Levels}
	run := a.career.Begin(career.Start{Pack: pack, Difficulty: store.Normal, Piloted: true, TakenUp: true}, time.Now)
	run.Course = career.Course{Levels: pack.Levels}
	for i := range pack.Levels {
		run.Course.InPack = append(run.Course.InPack, i)
	}
	p := &play{app: a, run: run, game: f.game, recording: f.recording, takenUp: &takenUp{f.tuned.Config, f.tuned.Pinned, again, back}}
	p.enter(scene.Steering)
	if len(a.tuner.byHand) > 0 {
		p.retune(true)
	}
	p.pause()
	a.window.ShowPausedTable()
}

// items are the ways back, for an overlay.
func (t *takenUp) items() []scene.Item {
	return []scene.Item{{Label: "Take over again", Do: t.again}, {Label: "Back to the replay", Do: t.back}}
}
