package cli

import (
	"fmt"

	"carom/cmd/internal/headless"
	"carom/cmd/internal/plot"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

type simCmd struct {
	Level   string     `arg:"" help:"A Classic level's number, tour:N, or the path of a level file."`
	Seconds seconds    `placeholder:"S" default:"600" help:"Stop after this much game time (${default})."`
	Pilot   pilot.Kind `placeholder:"PILOT" enum:"${pilots}" default:"auto" help:"auto plays to win, idle only serves, wild thrashes; novice, skilled and expert model people (${default})."`
	Seed    uint64     `placeholder:"N" default:"1" help:"Seed the dice (${default})."`
	Ball    *launch    `placeholder:"X,Y,VX,VY[,SPIN]" help:"Start the ball there, already in play. SPIN is in radians a second, anticlockwise."`
	JSON    bool       `help:"Print the result as JSON."`
	Record  string     `placeholder:"FILE" help:"Write a recording to FILE."`
	Plot    string     `placeholder:"FILE.svg" help:"Draw the level and the paths of balls and bodies."`
	traceFlag
	levelFlags
	configFlags
}

func (*simCmd) Help() string {
	return `The same level, config, seed and pilot always give the same hash. It exits 0 whatever the outcome.

Examples:

  carom sim 1 --json
  carom sim 1 --pilot idle --ball -10,0,8,12 --seconds 20 --preset pure --plot pure.svg`
}

func (c *simCmd) Run(con *console) (err error) {
	config, err := c.load(con)
	if err != nil {
		return err
	}
	found, err := c.find(con, c.Level)
	if err != nil {
		return err
	}
	c.warnOfMasks(con, config, found.level())
	options := c.gameOptions(con, config)
	options.Levels, options.Solo, options.Seed, options.Ball = []levels.Level{found.level()}, true, c.Seed, (*game.Launch)(c.Ball)
	run := headless.Run{Pilot: c.Pilot, Seconds: float64(c.Seconds), Options: options}

	files := outputs{taken: found.Paths}
	defer files.close(&err)
	if run.Record, err = files.create("--record", c.Record); err != nil {
		return err
	}
	if run.Watch, err = c.tracer(con, &files); err != nil {
		return err
	}
	svg, err := files.create("--plot", c.Plot)
	if err != nil {
		return err
	}
	var paths plot.Plot
	if svg != nil {
		run.Watch = paths.Watch(run.Watch)
	}

	result, err := headless.Play(run)
	if err == nil && svg != nil {
		_, err = svg.Write(paths.SVG(result.String(), fmt.Sprintf("pilot %s, seed %d, %s", c.Pilot, c.Seed, c.describe(config))))
	}
	switch {
	case err != nil:
		return err
	case c.JSON:
		return con.json(struct {
			headless.Result
			LivesLost int `json:"lives_lost"`
		}{result, result.LivesLost})
	}
	con.printf("%s", result)
	return nil
}
