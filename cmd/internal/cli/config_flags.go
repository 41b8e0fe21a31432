package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"carom/cmd/internal/tuning"
	"carom/configs"
	"carom/ecs/game"
	"carom/levels"
)

// configDirFlag says where the config files are.
type configDirFlag struct {
	ConfigDir string `name:"config" placeholder:"DIR" help:"Read the config files in DIR, not in the user's config folder."`
}

func (f *configDirFlag) dir() (string, error) {
	if f.ConfigDir != "" {
		return f.ConfigDir, nil
	}
	return configs.UserDir()
}

// configFlags are embedded by every command that runs the game.
type configFlags struct {
	configDirFlag
	Preset string    `placeholder:"NAME|FILE" default:"arcade" help:"Override the files with a preset: ${presets}, or a TOML file."`
	Set    []setting `placeholder:"KEY=VALUE" sep:"none" help:"Set one key, such as physics.world.downhill=12. Repeatable."`
}

// AfterApply is called by kong. A word that is neither a preset nor a file is a slip in the call.
func (f *configFlags) AfterApply() error {
	path := f.sources().PresetFile()
	if _, err := os.Stat(path); path != "" && err != nil && !strings.ContainsAny(path, `./\`) {
		return fmt.Errorf("--preset must be one of %s, or a file, but got %q", strings.Join(configs.Presets(), ", "), path)
	}
	return nil
}

func (f *configFlags) sources() configs.Sources {
	dir, _ := f.dir() // a user with no home has no files, and gets the defaults
	sources := configs.Sources{Dir: dir, Preset: f.Preset}
	for _, pair := range f.Set {
		sources.Set = append(sources.Set, string(pair))
	}
	return sources
}

// load returns the config in force. See [configs.Load] for what comes with an error.
func (f *configFlags) load(con *console) (configs.Config, error) {
	f.warnOfMissingDir(con)
	return configs.Load(f.sources())
}

// warnOfMasks says which of the player's keys something overrides, on any of some levels.
func (f *configFlags) warnOfMasks(con *console, config configs.Config, among ...levels.Level) {
	for _, sentence := range tuning.Masked(config, f.sources().Pinned(), tuning.Chosen(f.sources()), among...) {
		con.warnf("%s", sentence)
	}
}

// warnOfMissingDir also warns of files there that are not read.
func (f *configDirFlag) warnOfMissingDir(con *console) {
	if f.dirIsMissing() {
		con.warnf("the config folder %s does not exist", f.ConfigDir)
	}
	dir, _ := f.dir() // a user with no home has no files
	for _, stray := range tuning.Strays(dir) {
		con.warnf("%s", stray)
	}
}

func (f *configDirFlag) dirIsMissing() bool {
	_, err := os.Stat(f.ConfigDir)
	return f.ConfigDir != "" && errors.Is(err, fs.ErrNotExist)
}

// describe says what sets a config apart, taking the preset as read.
func (f *configFlags) describe(config configs.Config) string {
	parts := []string{"preset " + f.Preset}
	preset, _ := configs.Load(configs.Sources{Preset: f.Preset}) // it has loaded once already
	for _, difference := range configs.Differences(preset, config) {
		if difference.Key.File != configs.SettingsFile {
			parts = append(parts, difference.Key.Name+"="+difference.To)
		}
	}
	return strings.Join(parts, ", ")
}

// gameOptions returns the options that follow from the config and the program's plugins.
func (f *configFlags) gameOptions(con *console, config configs.Config) game.Options {
	return game.Options{Physics: config.Physics, Rules: config.Rules, Pinned: f.sources().Pinned(), Plugins: con.plugins}
}
