//go:build !windows

package main

import (
	"os"

	"carom/cmd/internal/cli"
)

func run(args []string) (exitCode int) { return cli.Main(args, os.Stdout, os.Stderr) }
