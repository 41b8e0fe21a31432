// Package tuning follows the config and level files while the game runs. Its Poll methods never wait, and cost next
// to nothing until a file is saved. After a bad save they keep the last good values, and hold the fault until it is fixed.
package tuning

import (
	"fmt"

	"carom/configs"
)

// Config follows the config files.
type Config struct {
	// Fault is what is wrong with the files as they are now, or nil.
	Fault error

	watcher *configs.Watcher
	sources configs.Sources
	// good is the last config without faults, and files the same without the preset and --set.
	good, files configs.Config
}

// Edit is a good save of the config files.
type Edit struct {
	Before, After configs.Config
	// Overruled are the keys that the save changed to no effect, because the preset or --set has the last word.
	Overruled []configs.Key
}

// WatchConfig starts to follow the files in sources.Dir. The caller must close it.
func WatchConfig(sources configs.Sources) (*Config, error) {
	var paths []string
	for _, file := range configs.Files() {
		paths = append(paths, file.Path(sources.Dir))
	}
	if preset := sources.PresetFile(); preset != "" {
		paths = append(paths, preset)
	}
	watcher, err := configs.Watch(paths...)
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s: %w", sources.Dir, err)
	}
	c := &Config{watcher: watcher, sources: sources}
	c.good, c.Fault = configs.Load(sources)
	c.files = c.filesAlone()
	return c, nil
}

// Close stops following the files.
func (c *Config) Close() { c.watcher.Close() }

// Poll reports whether the files were saved since the last call. If they are at fault, the edit changes nothing.
func (c *Config) Poll() (edit Edit, saved bool) {
	if !changed(c.watcher) {
		return Edit{}, false
	}
	edit.Before = c.good
	if edit.After, c.Fault = configs.Load(c.sources); c.Fault != nil {
		return Edit{Before: c.good, After: c.good}, true
	}
	files := c.filesAlone()
	for _, difference := range configs.Differences(c.files, files) {
		if difference.Key.Value(&edit.After) != difference.To {
			edit.Overruled = append(edit.Overruled, difference.Key)
		}
	}
	c.good, c.files = edit.After, files
	return edit, true
}

func (c *Config) filesAlone() configs.Config {
	config, _ := configs.Load(configs.Sources{Dir: c.sources.Dir}) // the full load reports the faults
	return config
}

func changed(watcher *configs.Watcher) bool {
	select {
	case <-watcher.Changed:
		return true
	default:
		return false
	}
}
