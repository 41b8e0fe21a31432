//go:build cgo && !js

package cli

import (
	"path/filepath"

	"carom/cmd/internal/app"
	"carom/cmd/internal/career"
	"carom/configs"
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

	options := windowOptions(con, config, sources, c.Size)
	options.Seed, options.Cheat, options.Life, options.Theme = c.Seed, c.Cheat, c.Life, c.Theme
	files := outputs{taken: found.Paths}
	defer files.close(&err)
	if options.Record, err = files.series(con, "--record", c.Record); err != nil {
		return err
	}
	if options.Trace, err = c.tracer(con, &files); err != nil {
		return err
	}
	if c.Pilot != nil {
		options.Pilot = *c.Pilot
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
	switch {
	case found.Paths == nil: // it is built in
		return &found.Pack
	case len(found.Paths) == 1 && !sameFile(filepath.Dir(found.Paths[0]), c.LevelsDir):
		return library.Adopt(found.Paths[0], found.Pack)
	}
	return library.Adopt(c.LevelsDir, found.Pack)
}
