// Carom is a physics-driven Breakout, and the tools that go with it. Run "carom --help" for the commands.
package main

import (
	"os"

	"carom/cmd"
)

func main() { os.Exit(cmd.Run(os.Args[1:])) }
