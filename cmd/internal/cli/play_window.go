//go:build cgo && !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"

	"carom/cmd/internal/app"
	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs/pilot"
)

func (c *playCmd) Run(con *console) (err error) {
	sources := c.sources()
	c.warnOfMissingDir(con)
	config, faults := configs.Load(sources)
	if stopsPlay(faults, sources.Dir) {
		return faults
	}
	level := c.level(con)
	atOnce := level != "" || c.LevelsDir != "" || c.Pilot != nil
	var found choice
	if atOnce {
		if found, err = c.find(con, level); err != nil {
			return err
		}
	}

	options := windowOptions(con, config, sources.Dir)
	options.Width, options.Height, options.Theme = c.Size.Width, c.Size.Height, c.Theme
	options.Seed, options.Cheat, options.Life, options.Sources = c.Seed, c.Cheat, c.Life, sources
	files := outputs{taken: found.Paths}
	defer files.close(&err)
	if options.Record, err = files.series(con, "--record", c.Record); err != nil {
		return err
	}
	if options.Trace, err = c.tracer(con, &files); err != nil {
		return err
	}
	if c.Pilot != nil {
		options.Pilot = pilot.Kind(*c.Pilot)
	}
	return runWindow(options, func(game *app.App) error {
		game.Report(faults)
		if !atOnce {
			game.ShowTitle()
			return nil
		}
		return game.Play(c.pack(game.Library(), found), found.Index)
	})
}

// pack names the levels found, for the player's files.
func (c *playCmd) pack(library career.Library, found choice) *career.Pack {
	if found.BuiltIn != nil {
		return found.BuiltIn
	}
	if len(found.Paths) == 1 && !sameFile(filepath.Dir(found.Paths[0]), c.LevelsDir) {
		return library.Adopt(found.Paths[0], found.Levels, found.Paths)
	}
	return library.Adopt(c.LevelsDir, found.Levels, found.Paths)
}

// windowOptions are those that every command with a window shares.
func windowOptions(con *console, config configs.Config, configDir string) app.Options {
	home, err := store.Home()
	options := app.Options{Config: config, Plugins: con.plugins, Home: string(home), Saves: home, Warn: func(err error) {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			con.warnf("%s", line)
		}
	}}
	if err != nil { // a user with no home can still play
		options.Saves = store.Nowhere{Reason: err}
	}
	if options.ConfigFiles = options.Saves; configDir != "" {
		options.ConfigFiles = store.Folder(configDir)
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
