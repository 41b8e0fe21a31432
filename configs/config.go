// Package configs holds the game's typed, validated settings, and the commented TOML they come from.
//
// To add a key, give it a field with a toml tag, and a line with a comment above it in defaults/. A number needs
// min and max tags. A string may have a oneof tag, or a type with a Validate() error method.
package configs

import (
	"embed"
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// Config is all three files.
type Config struct {
	Physics  Physics  `toml:"physics"`
	Rules    Rules    `toml:"rules"`
	Settings Settings `toml:"settings"`
}

// File is one of the config files, and the first part of the name of each key in it.
type File string

// The config files.
const (
	PhysicsFile  File = "physics"
	RulesFile    File = "rules"
	SettingsFile File = "settings"
)

// Files returns the config files.
func Files() []File { return []File{PhysicsFile, RulesFile, SettingsFile} }

// Name returns the file's name in a config folder.
func (f File) Name() string { return string(f) + ".toml" }

//go:embed defaults presets
var embedded embed.FS

// Default returns the embedded defaults.
func Default() Config { return defaults() }

var defaults = sync.OnceValue(func() (config Config) {
	for file, into := range map[File]any{PhysicsFile: &config.Physics, RulesFile: &config.Rules, SettingsFile: &config.Settings} {
		if err := toml.Unmarshal(file.defaultText(), into); err != nil {
			panic(err)
		}
	}
	return config
})

func (f File) defaultText() []byte {
	text, err := embedded.ReadFile("defaults/" + f.Name())
	if err != nil {
		panic(err)
	}
	return text
}

// Validate returns the [Faults] of every value that is out of its range, or nil.
func (p Physics) Validate() error { return (&Config{Physics: p.sized()}).faults(PhysicsFile).orNil() }

// Validate returns the [Faults] of every value that is out of its range or at odds with another, or nil.
func (r Rules) Validate() error {
	faults := (&Config{Rules: r}).faults(RulesFile)
	if err := r.Lives.conflict(); err != nil {
		faults = append(faults, Fault{Message: err.Error()})
	}
	return faults.orNil()
}

func (c *Config) faults(file File) (faults Faults) {
	for _, key := range keys() {
		if key.File != file {
			continue
		}
		if err := key.check(key.field(c)); err != nil {
			faults = append(faults, Fault{Message: err.Error()})
		}
	}
	return faults
}

func (l Lives) conflict() error {
	if l.Start <= l.Max {
		return nil
	}
	return fmt.Errorf("%s is %d, above %s, which is %d; lower the one or raise the other", startLivesKey, l.Start, maxLivesKey, l.Max)
}

const startLivesKey, maxLivesKey = "rules.lives.start", "rules.lives.max"
