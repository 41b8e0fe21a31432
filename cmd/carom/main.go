// Carom is a physics-driven Breakout, and the tools that go with it. Run "carom --help" for the commands.
package main

import "os"

func main() { os.Exit(run(os.Args[1:])) }
