// Carom is a physics-driven Breakout, and the tools that go with it. Run "carom --help" for the commands.
package main

import (
	"os"

	"carom/cmd/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdout, os.Stderr)) }
