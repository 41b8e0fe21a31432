//go:build cgo && !js

package cli

import (
	"errors"

	"carom/cmd/internal/app"
	"carom/ecs/frame"
	"carom/ecs/replay"
)

func (c *replayCmd) watch(con *console, recording *replay.Recording, moment int, files *outputs, trace func(*frame.Frame) error) error {
	// A fault in the config need not keep anyone from watching, as a recording holds its own.
	config, faults := c.load(con)
	config.Settings.Sound.Muted = config.Settings.Sound.Muted || c.Mute
	options := windowOptions(con, config, c.sources(), c.Size)
	options.Trace = trace
	var damage, err error
	if c.Play {
		if options.Record, err = files.series(con, "--record", c.Record); err != nil {
			return err
		}
	}
	err = runWindow(options, func(game *app.App) error {
		game.Report(faults)
		game.Watch(recording, func(err error) { damage = c.named(err) })
		if moment > 0 || c.Play {
			game.GoTo(moment, c.Play)
		}
		return nil
	})
	return errors.Join(err, damage)
}
