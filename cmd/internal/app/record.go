//go:build cgo || js

package app

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"carom/cmd/internal/recordings"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/replay"
	"carom/scene"
)

// playedGame is a [game.Game], or a [replay.Recorder] round one.
type playedGame interface {
	scene.Inspectable
	Step(frame.Input)
	Apply(frame.Change) error
	Frame(*frame.Frame)
}

// recording is that of a played game. The zero value records nothing.
type recording struct {
	recorder *replay.Recorder
	// kept is its file in the replays folder, if one could be made.
	kept *os.File
	// stopped is set once the player has been told that writing failed.
	stopped bool
}

// newGame makes a game that is recorded to the replays folder, and to Options.Record.
func (a *App) newGame(options game.Options) (g playedGame, r recording, err error) {
	var files []io.Writer
	if a.options.Record != nil {
		if file, err := a.options.Record(); err != nil {
			a.Report(err)
		} else {
			files = append(files, file)
		}
	}
	if a.options.Home != "" {
		if r.kept, err = recordings.Create(a.replaysFolder(), time.Now()); err != nil {
			a.Report(fmt.Errorf("this game is not kept for replay: %w", err))
		} else {
			files = append(files, r.kept)
		}
	}
	if len(files) == 0 {
		g, err = game.New(options)
		return g, r, err
	}
	if r.recorder, err = replay.Record(io.MultiWriter(files...), options); err != nil && r.kept != nil {
		err = errors.Join(err, r.kept.Close(), os.Remove(r.kept.Name()))
	}
	return r.recorder, r, err
}

// news returns, once, why the recording has stopped.
func (r *recording) news() error {
	if r.recorder == nil || r.stopped || r.recorder.Err() == nil {
		return nil
	}
	r.stopped = true
	return fmt.Errorf("the game goes on, but its recording stops here: %w", r.recorder.Err())
}

// close also runs while a panic unwinds, and then keeps the input that caused it.
func (r *recording) close() (err error) {
	if r.recorder != nil && !r.stopped {
		err = r.recorder.Close()
	}
	if r.kept != nil {
		err = errors.Join(err, r.kept.Close())
	}
	return err
}

// trace hands a frame to Options.Trace, until that fails.
func (a *App) trace(shown *frame.Frame) {
	if a.options.Trace == nil {
		return
	}
	if err := a.options.Trace(shown); err != nil {
		a.options.Trace = nil
		a.Report(fmt.Errorf("the trace stops here: %w", err))
	}
}
