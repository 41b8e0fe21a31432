package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"carom/configs"
	"carom/levels"
)

type configCmd struct {
	configFlags

	Init  configInitCmd  `cmd:"" help:"Write every key with its help and default, commented out. No file is overwritten."`
	Show  configShowCmd  `cmd:"" help:"Print the values in force as TOML, and where each came from."`
	Check configCheckCmd `cmd:"" help:"Report every fault in the config, and every key that another overrides."`
	Path  configPathCmd  `cmd:"" help:"Say where the files are."`
}

func (*configCmd) Help() string {
	return `Later wins: the defaults, a pack's and a level's own keys, the files, --preset, --set. A file holds only what it changes.

Examples:

  carom config init
  carom config show --preset moon`
}

type configInitCmd struct {
	Dir string `arg:"" optional:"" help:"The folder to write to, if not the config folder."`
}

func (*configInitCmd) Help() string { return "Example:\n\n  carom config init tuning" }

func (c *configInitCmd) Run(con *console, config *configCmd) error {
	target := configDirFlag{cmp.Or(c.Dir, config.ConfigDir)}
	dir, err := target.dir()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, file := range configs.Files() {
		switch err := writeNewFile(file.Path(dir), file.Template()); {
		case errors.Is(err, fs.ErrExist):
			con.notef("kept %s, which exists already", file.Path(dir))
		case err != nil:
			return err
		default:
			con.printf("wrote %s", file.Path(dir))
		}
	}
	return nil
}

// writeNewFile fails if path exists, and leaves nothing behind if it cannot write all of the text.
func writeNewFile(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

type configShowCmd struct {
	Level string `placeholder:"LEVEL" help:"With the own keys of this level and its pack: a number, or the path of a level file."`
	levelFlags
}

func (*configShowCmd) Help() string {
	return "Example:\n\n  carom config show --preset pure --set physics.ball.friction=0"
}

func (c *configShowCmd) Run(con *console, config *configCmd) error {
	values, err := config.load(con)
	if err != nil {
		return err
	}
	origins := config.sources().Origins()
	if c.Level != "" || c.LevelsDir != "" {
		found, err := c.find(con, c.Level)
		if err != nil {
			return err
		}
		level := found.level()
		values = values.Overridden(level.Config, config.sources().Pinned())
		for _, own := range level.Config {
			origins[own.Key] = cmp.Or(origins[own.Key], fmt.Sprintf("level %d or its pack", level.Number))
		}
	}
	printWithOrigins(con, values, origins)
	return nil
}

// printWithOrigins prints a config as TOML, with a comment on each key that says where its value came from.
func printWithOrigins(con *console, values configs.Config, origins map[string]string) {
	usual, table := configs.Default(), ""
	for line := range strings.Lines(string(values.TOML())) {
		line = strings.TrimSpace(line)
		name, _, _ := strings.Cut(line, " = ")
		key, err := configs.Lookup(table + "." + name)
		switch {
		case err != nil:
			table = strings.Trim(line, "[]")
			con.printf("%s", line)
		case origins[key.Name] == "" && key.Value(&values) != key.Value(&usual):
			con.printf("%-27s # gives way to the other key of [%s]", line, table)
		default:
			con.printf("%-27s # %s", line, cmp.Or(origins[key.Name], "default"))
		}
	}
}

type configCheckCmd struct {
	Dir   string `arg:"" optional:"" help:"The folder to check, if not the config folder."`
	Level string `placeholder:"LEVEL" help:"Look for overridden keys on this level alone, not on all the built-in ones or those of --levels."`
	levelFlags
}

func (*configCheckCmd) Help() string { return "Example:\n\n  carom config check --config tuning" }

func (c *configCheckCmd) Run(con *console, config *configCmd) error {
	config.ConfigDir = cmp.Or(c.Dir, config.ConfigDir)
	if config.dirIsMissing() {
		return fmt.Errorf("the config folder %s does not exist; \"carom config init\" makes one", config.ConfigDir)
	}
	values, err := config.load(con)
	if err != nil {
		return err
	}
	found, err := c.find(con, c.Level)
	if err != nil {
		return err
	}
	if c.Level != "" {
		found.Levels = []levels.Level{found.level()}
	} else if c.LevelsDir == "" {
		found.Levels = slices.Concat(found.Levels, levels.Tour())
	}
	config.warnOfMasks(con, values, found.Levels...)
	con.printf("The config is valid. Keys changed from their defaults: %d.", len(configs.Differences(configs.Default(), values)))
	return nil
}

type configPathCmd struct{}

func (*configPathCmd) Help() string {
	return "Prints the folder that holds physics.toml, rules.toml and settings.toml.\n\n" +
		"Example:\n\n  $EDITOR \"$(carom config path)/physics.toml\""
}

func (*configPathCmd) Run(con *console, config *configCmd) error {
	dir, err := config.dir()
	if err == nil {
		con.printf("%s", dir)
	}
	return err
}
