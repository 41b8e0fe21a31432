// Package cli is the command line. Each subcommand has a file of its own, with a struct of flags, a Help method
// that gives an example, and a Run(*console) error method.
package cli

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/plugin"
)

// root lists the subcommands, in the order of the help.
type root struct {
	Version kong.VersionFlag `help:"Print the version and commit."`
	Play    playCmd          `cmd:"" default:"withargs" help:"Play the game. This is what carom does with no command."`
	Sim     simCmd           `cmd:"" help:"Play one level with no window, as fast as possible."`
	Sweep   sweepCmd         `cmd:"" help:"Compare values of config keys, by having a pilot play a level with each."`
	Check   checkCmd         `cmd:"" help:"Check level files, and have the autopilot try them."`
	Config  configCmd        `cmd:"" help:"Write, show or check the config files."`
	Replay  replayCmd        `cmd:"" help:"Watch, verify or take up a recording."`
	Shot    shotCmd          `cmd:"" help:"Draw a level, or a contact sheet of a folder, as a PNG."`
	Edit    editCmd          `cmd:"" help:"Make or change a level."`
	Import  importCmd        `cmd:"" help:"Turn an LBreakout2 level set into level files."`
	Levels  levelsCmd        `cmd:"" help:"List the levels of Classic, or of another pack."`
}

const description = `A physics-driven Breakout. With no command, it plays.

Examples:

  carom
  carom --level 7 --preset pinball
  carom sim 1 --set physics.world.downhill=12 --plot arcs.svg`

// The exit codes.
const (
	exitOK        = 0
	exitFault     = 1 // the input is at fault, or a check failed
	exitWrongCall = 2
)

// errReported makes a command exit 1 without another word, as its output already says what failed.
var errReported = errors.New("already reported")

// wrongCall marks an error in how a command was called, as opposed to in what it was given to read.
type wrongCall struct{ error }

func (w wrongCall) Unwrap() error { return w.error }

// finished is how kong's --help and --version unwind to [Main].
type finished struct{}

// Main runs a command line, given without the program's name, and returns the exit code.
func Main(args []string, stdout, stderr io.Writer, plugins ...plugin.Plugin) (code int) {
	results := &checkedWriter{Writer: stdout}
	con := &console{out: results, err: stderr, plugins: plugins}
	err := run(con, args)
	if results.err != nil {
		err = results.err
	}
	if err == nil {
		return exitOK
	}
	if !errors.Is(err, errReported) {
		con.fail(err)
	}
	if errors.As(err, new(wrongCall)) {
		con.notef("Run %q for help.", helpCommand(err))
		return exitWrongCall
	}
	return exitFault
}

func run(con *console, args []string) (err error) {
	defer func() {
		if cause := recover(); cause != nil && cause != (finished{}) {
			err = fmt.Errorf("internal error in %s: %v\nThis is a bug. Please report it with the command line, "+
				"and the recording of the last game if you were playing", version(), cause)
		}
	}()
	if i := slices.Index(args, ""); i >= 0 { // it would pass for a flag or a level that was not given
		return wrongCall{fmt.Errorf("argument %d is empty; give it a value, or leave it out", i+1)}
	}
	command, err := newParser(con).Parse(args)
	if err != nil {
		return wrongCall{err}
	}
	return command.Run(con)
}

func newParser(con *console) *kong.Kong {
	return kong.Must(&root{},
		kong.Name("carom"),
		kong.Description(description),
		kong.Vars{"version": version(), "pilots": strings.Join(headless.Pilots(), ","), "presets": strings.Join(configs.Presets(), ", ")},
		kong.Writers(con.out, con.err),
		kong.Exit(func(int) { panic(finished{}) }),
		kong.KindMapper(reflect.String, kong.MapperFunc(decodeBytes)),
		kong.KindMapper(reflect.Uint64, kong.MapperFunc(decodeDecimal)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, WrapUpperBound: 110}),
	)
}

// helpCommand returns the call that explains the subcommand in which parsing failed. A misspelt subcommand fails
// in play, the default, but needs the list of them.
func helpCommand(err error) string {
	if failed, ok := errors.AsType[*kong.ParseError](err); ok && failed.Context != nil {
		if command := failed.Context.Selected(); command != nil && !strings.HasPrefix(err.Error(), "unexpected argument") {
			return command.FullPath() + " --help"
		}
	}
	return "carom --help"
}
