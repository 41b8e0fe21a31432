// Package cmd is the carom program as a function, so that a program of your own can be Carom with plugins.
package cmd

import (
	"io"
	"log"

	"carom/ecs/plugin"
)

// Run runs a command line, given without the program's name, and returns the exit code. With no arguments it opens the
// game's window. Every game that it plays has the plugins, whether in the window, the editor, sim, sweep or check, and
// it can verify the recordings of those games. Call it from the main goroutine:
//
//	func main() { os.Exit(cmd.Run(os.Args[1:], wind)) }
//
// It silences package log's standard logger, on which Chipmunk makes remarks that mean nothing to a player.
func Run(args []string, plugins ...plugin.Plugin) (exitCode int) {
	log.SetOutput(io.Discard)
	return run(args, plugins)
}
