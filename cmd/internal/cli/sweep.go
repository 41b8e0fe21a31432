package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"carom/cmd/internal/headless"
	"carom/cmd/internal/tuning"
	"carom/configs"
	"carom/ecs/game"
	"carom/ecs/pilot"
)

type sweepCmd struct {
	Level   string      `arg:"" help:"A Classic level's number, tour:N, or the path of a level file."`
	Vary    []variation `required:"" placeholder:"KEY=A,B,C" sep:"none" help:"Try each of these values of a key. Repeat it to try every combination."`
	Seeds   uint64      `placeholder:"N" default:"10" help:"Play this many games with each setting (${default})."`
	Seed    uint64      `placeholder:"N" default:"1" help:"The first seed (${default})."`
	Pilot   pilot.Kind  `placeholder:"PILOT" enum:"${pilots}" default:"auto" help:"Who plays: ${enum} (${default})."`
	Seconds seconds     `placeholder:"S" default:"600" help:"Stop each game after this much game time (${default})."`
	Ball    *launch     `placeholder:"X,Y,VX,VY[,SPIN]" help:"Start the ball there, already in play."`
	JSON    bool        `help:"Print the results as JSON."`
	Plot    string      `placeholder:"FILE.svg" help:"Draw the results as a chart."`
	levelFlags
	configFlags
}

func (*sweepCmd) Help() string {
	return `Each game is the one that sim plays with that setting and seed. The time is a median, in which a game that is not cleared counts as --seconds. Lives lost and score are means.

Examples:

  carom sweep 1 --vary physics.ball.serve_speed=12,16,24 --pilot novice
  carom sweep 1 --vary physics.paddle.length=2,4 --vary physics.world.downhill=0,12 --seeds 20 --plot sweep.svg`
}

// variation is the value of --vary.
type variation struct {
	key    string
	values []string
}

// UnmarshalText checks the form alone, as for --set.
func (v *variation) UnmarshalText(text []byte) error {
	key, values, paired := strings.Cut(string(text), "=")
	if *v = (variation{strings.TrimSpace(key), strings.Split(values, ",")}); !paired {
		return fmt.Errorf("%q is not KEY=A,B,C, such as physics.ball.serve_speed=12,16,24", text)
	}
	return nil
}

// Validate is called by kong.
func (c *sweepCmd) Validate() error {
	const mostSettings, mostSeeds, mostGames = 1000, 10_000, 100_000
	settings := 1
	for _, v := range c.Vary {
		if settings *= len(v.values); settings > mostSettings {
			return fmt.Errorf("--vary gives more than %d settings", mostSettings)
		}
	}
	switch {
	case c.Seeds < 1 || c.Seeds > mostSeeds:
		return fmt.Errorf("--seeds must be from 1 to %d", mostSeeds)
	case settings*int(c.Seeds) > mostGames:
		return fmt.Errorf("%d settings on %d seeds are more than %d games", settings, c.Seeds, mostGames)
	}
	return nil
}

func (c *sweepCmd) Run(con *console) (err error) {
	config, err := c.load(con)
	if err != nil {
		return err
	}
	settings, err := c.settings()
	if err != nil {
		return err
	}
	found, err := c.find(con, c.Level)
	if err != nil {
		return err
	}
	files := outputs{taken: found.Paths}
	defer files.close(&err)
	svg, err := files.create("--plot", c.Plot)
	if err != nil {
		return err
	}

	options := c.gameOptions(con, config)
	options.Levels, options.Pinned = headless.Variants(found.level(), options.Pinned, settings)
	options.Seed, options.Ball = c.Seed, (*game.Launch)(c.Ball)
	c.warnOfMasksIn(con, config, options, settings[0])
	figures, err := headless.Measure(context.Background(), headless.Survey{
		Options: options, Pilot: c.Pilot, Seeds: int(c.Seeds), Seconds: float64(c.Seconds), GameOver: true,
		Played: progress(con, len(settings)*int(c.Seeds)),
	})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(figures, cutShort) {
		con.warnf("some games were far too heavy for real time; they were stopped, and count as not cleared")
	}
	chart := c.chart(found.level(), config, settings, figures)
	if svg != nil {
		if _, err := svg.Write(chart.SVG()); err != nil {
			return err
		}
	}
	if c.JSON {
		return con.json(sweepRows(settings, figures))
	}
	return printSweep(con, settings, chart.Columns)
}

func cutShort(f headless.Figures) bool {
	return slices.ContainsFunc(f.Each, func(g headless.Game) bool { return g.Load.Hopeless() })
}

// settings checks every value, and every combination with the rest of the config.
func (c *sweepCmd) settings() ([]headless.Setting, error) {
	values := make([][]configs.Override, len(c.Vary))
	for i, v := range c.Vary {
		key, err := configs.Lookup(v.key)
		switch {
		case err != nil:
			return nil, fmt.Errorf("--vary: %w", err)
		case key.File == configs.SettingsFile:
			return nil, fmt.Errorf("--vary: %s changes no game; vary a key of physics or rules", key.Name)
		case slices.ContainsFunc(values[:i], func(other []configs.Override) bool { return other[0].Key == key.Name }):
			return nil, wrongCall{fmt.Errorf("--vary: %s is given twice; list all its values in one", key.Name)}
		}
		for _, value := range v.values {
			var config configs.Config
			if err := config.Set(key.Name, value); err != nil {
				return nil, fmt.Errorf("--vary: %w", err)
			}
			values[i] = append(values[i], configs.Override{Key: key.Name, Value: key.Value(&config)})
		}
	}
	settings := headless.Settings(values)
	for _, setting := range settings {
		sources := c.sources()
		for _, varied := range setting {
			sources.Set = append(sources.Set, varied.Key+"="+varied.Value)
		}
		if _, err := configs.Load(sources); err != nil {
			return nil, errors.New(strings.ReplaceAll(err.Error(), "--set:", "--vary:"))
		}
	}
	return settings, nil
}

// warnOfMasksIn says each thing once, however many settings it is true of.
func (c *sweepCmd) warnOfMasksIn(con *console, config configs.Config, options game.Options, varied headless.Setting) {
	keys, said := tuning.Chosen(c.sources()), map[string]bool{}
	for _, override := range varied {
		keys = append(keys, override.Key)
	}
	for _, variant := range options.Levels {
		for _, sentence := range tuning.Masked(config, options.Pinned, keys, variant) {
			if !said[sentence] {
				said[sentence] = true
				con.warnf("%s", sentence)
			}
		}
	}
}
