// Carom is a physics-driven Breakout, and the tools that go with it. Run "carom --help" for the commands.
package main

import (
	"io"
	"log"
	"os"
)

func main() {
	// Only libraries use the log, for remarks that mean nothing to a player, such as Chipmunk's on a deep overlap.
	log.SetOutput(io.Discard)
	os.Exit(run(os.Args[1:]))
}
