//go:build cgo && !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"carom/cmd/internal/app"
	"carom/cmd/internal/store"
	"carom/configs"
)

// windowOptions are those that every command with a window shares.
func windowOptions(con *console, config configs.Config, sources configs.Sources, window size) app.Options {
	home, err := store.Home()
	options := app.Options{
		Config: config, Sources: sources, Width: window.Width, Height: window.Height, Plugins: con.plugins, Home: string(home), Saves: home,
		Warn: func(err error) {
			for line := range strings.SplitSeq(err.Error(), "\n") {
				con.warnf("%s", line)
			}
		},
	}
	if err != nil { // a user with no home can still play
		options.Saves = store.Nowhere{Reason: err}
	}
	if options.ConfigFiles = options.Saves; sources.Dir != "" {
		options.ConfigFiles = store.Folder(sources.Dir)
	}
	return options
}

// gcPercent keeps the heap close to what is live. Play makes so little garbage that collections are still seconds apart.
const gcPercent = 25

// runWindow opens the window, has begin choose its first screen, and runs it until the player or a signal ends it.
func runWindow(options app.Options, begin func(*app.App) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	game, err := app.New(options)
	if err != nil {
		return err
	}
	defer game.Close()
	debug.SetGCPercent(gcPercent)
	if err := begin(game); err != nil {
		return err
	}
	game.Run(ctx)
	return nil
}
