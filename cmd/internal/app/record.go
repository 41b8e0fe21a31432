//go:build cgo || js

package app

import (
	"errors"
	"fmt"
	"io"
	"time"

	"carom/cmd/internal/recordings"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/replay"
	"carom/physics/geom"
	"carom/scene"
)

// playedGame is a [game.Game], or a [replay.Recorder] round one.
type playedGame interface {
	scene.Inspectable
	replay.Game
	Foresee(change frame.Change, ticks int) ([][]geom.Vec, error)
}

// recording is that of a played game. The zero value records nothing.
type recording struct {
	recorder *replay.Recorder
	// asked is its copy for Options.Record, and kept that in the replays folder, whose file is keptFile.
	asked, kept destination
	keptFile    *recordings.File
	// stopped is set once the player has been told that the recorder has given up.
	stopped bool
}

// destination is one of the files that a recording goes to. It stops alone, since the other may be on a healthy disk.
type destination struct {
	file io.Writer
	err  error
	told bool
}

func (d *destination) Write(data []byte) (int, error) {
	if d.file != nil && d.err == nil {
		_, d.err = d.file.Write(data)
	}
	return len(data), nil
}

// newFault returns, once, why writing has stopped.
func (d *destination) newFault(what string) error {
	if d.err == nil || d.told {
		return nil
	}
	d.told = true
	return fmt.Errorf("%s: %w", what, d.err)
}

// newGame makes a game that is recorded to the replays folder, and to Options.Record.
func (a *App) newGame(options game.Options, kind recordings.Kind) (g playedGame, r *recording, err error) {
	r = &recording{}
	if a.options.Record != nil {
		r.asked.file, r.asked.err = a.options.Record()
	}
	if a.options.Home != "" {
		if r.keptFile, r.kept.err = recordings.Create(a.replaysFolder(), kind, time.Now()); r.keptFile != nil {
			r.kept.file = r.keptFile
		}
	}
	if r.asked.file == nil && r.kept.file == nil {
		g, err = game.New(options)
		return g, r, err
	}
	if r.recorder, err = replay.Record(io.MultiWriter(&r.asked, &r.kept), options); err != nil && r.keptFile != nil {
		err = errors.Join(err, r.keptFile.Finish(false))
	}
	return r.recorder, r, err
}

// newFault returns, once, why the recording or a copy of it has stopped.
func (r *recording) newFault() error {
	var stop error
	if r.recorder != nil && !r.stopped && r.recorder.Err() != nil {
		r.stopped, stop = true, fmt.Errorf("the game goes on, but its recording stops here: %w", r.recorder.Err())
	}
	return errors.Join(stop, r.asked.newFault("--record stops here"), r.kept.newFault("the rest of this game is not kept for replay"))
}

// close also runs while a panic unwinds, and then keeps the input that caused it.
func (r *recording) close() error {
	if r.recorder != nil && !r.stopped {
		_ = r.recorder.Close() // newFault has its error
	}
	err := r.newFault()
	if r.keptFile != nil {
		err = errors.Join(err, r.keptFile.Finish(!r.stopped && r.kept.err == nil))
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
