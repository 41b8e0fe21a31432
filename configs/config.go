// Package configs holds the game's typed, validated settings, and the commented TOML they come from.
package configs

import (
	"embed"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// Config is all three files.
type Config struct {
	Physics  Physics  `toml:"physics"`
	Rules    Rules    `toml:"rules"`
	Settings Settings `toml:"settings"`
}

//go:embed defaults
var embedded embed.FS

// Default returns the embedded defaults.
func Default() Config { return defaults() }

var defaults = sync.OnceValue(func() (config Config) {
	for name, into := range map[string]any{"physics": &config.Physics, "rules": &config.Rules, "settings": &config.Settings} {
		text, err := embedded.ReadFile("defaults/" + name + ".toml")
		if err == nil {
			err = toml.Unmarshal(text, into)
		}
		if err != nil {
			panic(err)
		}
	}
	return config
})
