package cli

import (
	"errors"
	"fmt"

	"carom/cmd/internal/headless"
	"carom/ecs/frame"
	"carom/ecs/replay"
)

type replayCmd struct {
	File   string `arg:"" optional:"" help:"A recording. Without it, the last game played."`
	Verify bool   `help:"Simulate the game again, with no window, and exit 1 if it differs."`
	JSON   bool   `help:"Print how the game ended as JSON, with no window."`
	Size   size   `placeholder:"WxH" help:"The window's size in pixels."`
	Mute   bool   `help:"Start with the sound off."`
	forkFlags
	traceFlag
	configFlags
}

func (*replayCmd) Help() string {
	return `In the window, Space pauses, Left and Right seek, Up and Down change the speed, and Esc closes.
T takes the game over. The recording holds its own physics and rules: --preset and --set change them, and the config files do not.

Examples:

  carom replay
  carom replay game.carom --verify --json
  carom replay game.carom --from 20 --play
  carom replay game.carom --from 20 --seconds 5 --preset moon --plot both.svg`
}

func (c *replayCmd) Run(con *console) (err error) {
	if c.File == "" {
		if c.File, err = lastGame(); err != nil {
			return err
		}
		con.notef("the last game is %s", c.File)
	}
	recording, err := replay.Read(c.File)
	if err != nil {
		return err
	}
	recording.Supply(con.plugins)
	fork, err := c.fork(con, recording)
	if err != nil {
		return err
	}
	if recording.CutOff() {
		con.warnf("%s is cut off, and plays up to the cut", c.File)
	}
	if recording.Crashed() {
		con.warnf("%s ends in a crash of the game", c.File)
	}

	files := outputs{taken: []string{c.File}}
	defer files.close(&err)
	trace, err := c.tracer(con, &files)
	switch {
	case err != nil:
		return err
	case c.forked(fork):
		if recording, err = c.takeUp(con, fork, &files, trace); recording == nil {
			return err
		}
		if c.Play {
			fork.Moment = recording.Moments() - 1
		}
		return c.watch(con, recording, fork.Moment, &files, trace)
	case c.windowed():
		return c.watch(con, recording, fork.Moment, &files, trace)
	case c.From > 0:
		return wrongCall{errors.New("--from does nothing here: add --preset, --set, --pilot, --seconds or --plot")}
	case c.Verify:
		err = c.verify(con, recording, trace)
	case trace != nil:
		err = eachFrame(recording, trace)
	}
	if err == nil {
		err = c.report(con, recording)
	}
	return c.named(err)
}

func (c *replayCmd) windowed() bool { return !c.Verify && !c.JSON && c.Plot == "" }

// named puts the recording's path before a fault.
func (c *replayCmd) named(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", c.File, err)
}

func (c *replayCmd) verify(con *console, recording *replay.Recording, trace func(*frame.Frame) error) error {
	for _, caveat := range recording.Caveats() {
		con.warnf("%s can be watched but may not verify: %s", c.File, caveat)
	}
	return recording.Verify(trace)
}

func (c *replayCmd) report(con *console, recording *replay.Recording) error {
	last, err := recording.LastFrame()
	if err != nil {
		return err
	}
	result := headless.ResultOf(&last, recording.Hash())
	if c.JSON {
		return con.json(result)
	}
	con.printf("verified: %s", result)
	return nil
}

func eachFrame(recording *replay.Recording, visit func(*frame.Frame) error) (err error) {
	var shown frame.Frame
	player := recording.NewPlayer()
	for moment := 0; moment < recording.Moments() && err == nil; moment++ {
		if err = player.Frame(moment, &shown); err == nil {
			err = visit(&shown)
		}
	}
	return err
}
