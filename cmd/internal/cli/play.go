package cli

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"

	"carom/configs"
	"carom/ecs/pilot"
)

type playCmd struct {
	Level string `placeholder:"LEVEL" help:"Start at once on this level: a Classic level's number, tour:N, or the path of a level file."`
	levelFlags
	Cheat bool        `help:"Start in cheat mode."`
	Pilot *pilot.Kind `placeholder:"PILOT" enum:"${pilots}" help:"Watch a pilot play: ${enum}."`
	Seed  *uint64     `placeholder:"N" help:"Roll the same dice in every game."`

	Record string `placeholder:"FILE" help:"Also record to FILE. Each later game of the run gets a number after the name."`
	traceFlag

	Mute       bool    `help:"Start with the sound off."`
	Size       size    `placeholder:"WxH" help:"The window's size in pixels."`
	Fullscreen bool    `help:"Fill the screen."`
	Quality    *string `placeholder:"QUALITY" enum:"low,normal,high" help:"How much work goes into a frame: ${enum}."`
	Theme      string  `placeholder:"DIR" help:"Take textures and sounds from the theme in DIR."`
	configFlags
}

func (*playCmd) Help() string {
	return `--level, --levels and --pilot skip the menus. So do BK_LEVEL (a number) and BK_LEVEL_PATH (a file), as in brkrs.

Examples:

  carom play --level 12 --cheat
  carom --level tour:7
  carom --levels my-pack --pilot auto`
}

// sources adds the flags that stand for settings. Like --set, they last for this run only.
func (c *playCmd) sources() configs.Sources {
	sources := c.configFlags.sources()
	if c.Mute {
		sources.Set = append(sources.Set, "settings.sound.muted=true")
	}
	if c.Fullscreen {
		sources.Set = append(sources.Set, "settings.video.fullscreen=true")
	} else if c.Size != (size{}) {
		sources.Set = append(sources.Set, "settings.video.fullscreen=false")
	}
	if c.Quality != nil {
		sources.Set = append(sources.Set, "settings.video.quality="+*c.Quality)
	}
	return sources
}

// stopsPlay reports whether an error from loading the config is fatal. Faults in settings.toml alone are not, since the
// game wrote that file, perhaps in a later version, and its player may never have seen a terminal.
func stopsPlay(err error, dir string) bool {
	faults, _ := errors.AsType[configs.Faults](err)
	return slices.ContainsFunc(faults, func(fault configs.Fault) bool { return fault.Source != configs.SettingsFile.Path(dir) })
}

// level returns the LEVEL to start on, from the flag or else from brkrs's variables.
func (c *playCmd) level(con *console) string {
	number := strings.TrimSpace(os.Getenv("BK_LEVEL"))
	level := cmp.Or(c.Level, os.Getenv("BK_LEVEL_PATH"))
	if _, err := strconv.Atoi(number); level == "" && number != "" && err != nil {
		con.warnf("BK_LEVEL is %q, which is not a number, so play starts on level 1", number)
		return "1"
	}
	return cmp.Or(level, number)
}
