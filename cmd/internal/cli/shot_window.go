//go:build cgo && !js

package cli

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"carom/cmd/internal/career"
	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/pilot"
	"carom/internal/atomicfile"
	"carom/levels"
	"carom/scene"
)

// mostOnASheet bounds the size of a contact sheet.
const mostOnASheet = 1000

func (c *shotCmd) Run(con *console) error {
	if !strings.EqualFold(filepath.Ext(c.Output), ".png") { // which also keeps a slip from overwriting a level
		return wrongCall{fmt.Errorf("-o: the picture is a PNG, so %q must end in .png", c.Output)}
	}
	config, err := c.load(con)
	if err != nil {
		return err
	}
	found, sheet, err := c.subject(con)
	if err != nil {
		return err
	}
	photographer, err := scene.NewPhotographer(config.Settings, c.Theme, func(err error) { con.warnf("%s", err) })
	if err != nil {
		return err
	}
	defer photographer.Close()

	if sheet {
		return c.save(photographer.ContactSheet(found.Levels, c.Size.Width))
	}
	if err := c.play(con, photographer, found, config); err != nil {
		return err
	}
	photographer.SetCamera(c.Camera.yaw, c.Camera.pitch, c.Camera.distance)
	return c.save(photographer.Game(c.Size.Width, c.Size.Height))
}

// subject finds the level to draw, or reports that all the levels found go on a contact sheet.
func (c *shotCmd) subject(con *console) (found choice, sheet bool, err error) {
	level := c.Level
	if _, err := os.Stat(level); levels.IsFolder(level) || err != nil && career.BuiltInNamed(level) != nil {
		c.LevelsDir, level = level, ""
	}
	if sheet = level == ""; sheet && (c.At > 0 || c.Camera != cameraPose{}) {
		return found, sheet, wrongCall{errors.New("--at and --camera are for one level: a contact sheet shows each from above as it starts")}
	}
	if found, err = c.find(con, level); sheet && len(found.Levels) > mostOnASheet {
		err = fmt.Errorf("%s has %d levels, and a contact sheet holds %d at most", c.Level, len(found.Levels), mostOnASheet)
	}
	return found, sheet, err
}

func (c *shotCmd) play(con *console, photographer *scene.Photographer, found choice, config configs.Config) error {
	options := c.gameOptions(con, config)
	options.Levels, options.Start, options.Seed = found.Levels, found.Index, c.Seed
	result, err := headless.Play(headless.Run{
		Pilot: pilot.Auto, Seconds: float64(c.At),
		Options: options,
		Watch: func(now *frame.Frame) error {
			photographer.Observe(now)
			return nil
		},
	})
	if err == nil && result.Outcome != frame.Undecided.String() {
		con.warnf("the level ended (%s) after %.1f s, and the picture shows that moment", result.Outcome, result.Seconds)
	}
	return err
}

func (c *shotCmd) save(picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	if err := atomicfile.Write(c.Output, file.Bytes()); err != nil {
		return fmt.Errorf("-o: %w", err)
	}
	return nil
}
