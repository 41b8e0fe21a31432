package cli

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strings"
	"sync"

	"carom/cmd/internal/headless"
	"carom/cmd/internal/plot"
	"carom/cmd/internal/tuning"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/pilot"
	"carom/ecs/replay"
)

// forkFlags are those of replay that take a recording up.
type forkFlags struct {
	From    seconds     `placeholder:"S" help:"Take the recording up this many seconds in. --preset and --set count from there."`
	Play    bool        `help:"Play on from there yourself."`
	Pilot   *pilot.Kind `placeholder:"PILOT" enum:"${pilots}" help:"Have a pilot play on, in place of the recorded inputs: ${enum}."`
	Seconds *seconds    `placeholder:"S" help:"Go on for no more than this much game time."`
	Plot    string      `placeholder:"FILE.svg" help:"Draw the paths of both games from there, with no window."`
	Record  string      `placeholder:"FILE" help:"Write a recording of the new game to FILE."`
}

// Validate is called by kong.
func (c *replayCmd) Validate() error {
	switch {
	case c.Play && (c.Verify || c.JSON || c.Plot != "" || c.Pilot != nil || c.Seconds != nil):
		return errors.New("--play opens the window for you, and does not go with --verify, --json, --plot, --pilot or --seconds")
	case c.Verify && (c.Pilot != nil || c.Seconds != nil):
		return errors.New("--verify follows the recorded inputs to their end, and does not go with --pilot or --seconds")
	}
	return nil
}

// fork returns what the flags ask of a recording.
func (c *replayCmd) fork(con *console, recording *replay.Recording) (f headless.Fork, err error) {
	f = headless.Fork{Recording: recording, Moment: int(math.Round(float64(c.From) * frame.TicksPerSecond)), Seconds: math.MaxInt32 / frame.TicksPerSecond}
	if last := recording.Moments() - 1; f.Moment > last {
		return f, fmt.Errorf("--from is %g, and %s ends at %.2f s", c.From, c.File, math.Floor(100*float64(last)/frame.TicksPerSecond)/100)
	}
	if c.Pilot != nil {
		f.Pilot, f.Seconds = *c.Pilot, 600
	}
	if c.Seconds != nil {
		f.Seconds = float64(*c.Seconds)
	} else if c.Play {
		f.Seconds = 0
	}
	if inFiles, _ := (configs.Sources{Dir: c.ConfigDir}).Overrides(); len(inFiles) > 0 { // the window reports their faults
		con.warnf("a recording holds its own physics and rules, so those in %s are not used; give a file to --preset", c.ConfigDir)
	}
	f.Overrides, err = c.retuning().Overrides()
	return f, err
}

// retuning is the sources that count over a recording's config.
func (c *replayCmd) retuning() configs.Sources {
	sources := c.sources()
	sources.Dir = ""
	return sources
}

// forked reports whether the flags ask for a game other than the recorded one, or for a file made by playing it again.
func (c *replayCmd) forked(f headless.Fork) bool {
	return len(f.Overrides) > 0 || c.Pilot != nil || c.Seconds != nil || c.Plot != "" || c.Record != "" && !c.Play
}

// takeUp plays the fork, and returns its recording.
func (c *replayCmd) takeUp(con *console, f headless.Fork, files *outputs, trace func(*frame.Frame) error) (*replay.Recording, error) {
	svg, err := files.create("--plot", c.Plot)
	if err != nil {
		return nil, err
	}
	if c.windowed() { // which traces as it shows
		trace = nil
	}
	var paths plot.Plot
	var made bytes.Buffer
	var first sync.Once
	watch := paths.Watch(trace)
	f.Record, f.Watch = &made, func(now *frame.Frame) error {
		first.Do(func() { c.warnOfMasksAt(con, f, now) })
		return watch(now)
	}
	result, departed, err := f.Play()
	if err != nil {
		return nil, c.named(err)
	}
	if !c.Play { // which records by itself
		if err := files.write("--record", c.Record, made.Bytes()); err != nil {
			return nil, err
		}
	}
	if c.windowed() {
		return replay.Parse(made.Bytes())
	}

	var before plot.Plot
	recorded, _, err := headless.Fork{Recording: f.Recording, Moment: f.Moment, Seconds: f.Seconds, Watch: before.Watch(nil)}.Play()
	lines := []string{"recorded: " + recorded.String(), fmt.Sprintf("from %g s with %s: %s", c.From, c.describeFork(f), result)}
	if err == nil && svg != nil {
		paths.Beside = &before
		_, err = svg.Write(paths.SVG("Grey, "+lines[0], "In colour, "+lines[1]))
	}
	switch {
	case err != nil:
	case c.Verify && departed != nil:
		err = fmt.Errorf("with %s, %w", c.describeFork(f), departed)
	case c.JSON:
		return nil, con.json(result)
	case c.Verify:
		con.printf("verified with %s, which changed nothing: %s", c.describeFork(f), result)
	default:
		con.printf("%s", lines[0])
		con.printf("%s", lines[1])
	}
	return nil, c.named(err)
}

func (c *replayCmd) warnOfMasksAt(con *console, f headless.Fork, now *frame.Frame) {
	options, _ := f.Recording.Options() // the game has been made from them
	config := configs.Config{Physics: options.Physics, Rules: options.Rules}.Overridden(f.Overrides, "")
	keys := tuning.Chosen(c.retuning())
	sentences := tuning.Masked(config, options.Pinned.With(f.Overrides), keys, options.Levels[now.Level.Index])
	for _, key := range keys {
		if delay := tuning.Delay(key); delay != "" && f.Moment > 0 {
			sentences = append(sentences, delay)
		}
	}
	for _, sentence := range sentences {
		con.warnf("%s", sentence)
	}
}

func (c *replayCmd) describeFork(f headless.Fork) string {
	var parts []string
	if f.Pilot != "" {
		parts = append(parts, "pilot "+string(f.Pilot))
	}
	if c.Preset != configs.Presets()[0] {
		parts = append(parts, "preset "+c.Preset)
	}
	parts = append(parts, c.sources().Set...)
	if len(parts) == 0 {
		return "no change"
	}
	return strings.Join(parts, ", ")
}
