//go:build !windows

package cmd

import (
	"os"

	"carom/cmd/internal/cli"
	"carom/ecs/plugin"
)

func run(args []string, plugins []plugin.Plugin) (exitCode int) {
	return cli.Main(args, os.Stdout, os.Stderr, plugins...)
}
