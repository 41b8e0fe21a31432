//go:build cgo && !js

package cli

import (
	"fmt"
	"os"

	"carom/cmd/internal/app"
	"carom/levels"
	"carom/levels/edit"
)

func (c *editCmd) Run(con *console) error {
	sources := c.sources()
	config, faults := c.load(con)
	if stopsPlay(faults, sources.Dir) {
		return faults
	}
	open := edit.Open
	if info, err := os.Stat(c.File); err == nil && info.IsDir() {
		open = edit.OpenPack
	} else if levels.IsZip(c.File, nil) {
		return fmt.Errorf("%s: unpack a zip to edit its levels", levels.Printable(c.File))
	}
	doc, err := open(c.File)
	if err != nil {
		return err
	}
	options := windowOptions(con, config, sources, c.Size)
	options.Seed = c.Seed
	return runWindow(options, func(game *app.App) error {
		game.Report(faults)
		game.Edit(doc)
		return nil
	})
}
