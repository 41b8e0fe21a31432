package store

import (
	"regexp"
	"strconv"

	"carom/configs"
)

// settingsVersion finds the comment that carries the format version. A file typed from scratch need not have it.
var settingsVersion = regexp.MustCompile(`(?im)^#\s*format version:\s*(\d{1,9})`)

// SaveSettings writes into settings.toml the keys that differ between two settings. The rest of the file stays as it
// is, so neither a flag such as --mute nor a second copy's older view of the settings finds its way in.
func SaveSettings(storage Storage, before, after configs.Settings) error {
	name := configs.SettingsFile.Name()
	return storage.Update(name, func(old []byte) ([]byte, error) {
		config, err := readSettings(old)
		if err != nil {
			return nil, &KeptError{storage.Path(name), err}
		}
		changed := config
		changed.Settings = CarryOver(config.Settings, before, after)
		return configs.SettingsFile.Rewrite(old, configs.Differences(config, changed))
	})
}

// CarryOver returns settings with the changes made that lead from before to after.
func CarryOver(settings, before, after configs.Settings) configs.Settings {
	config := configs.Config{Settings: settings}
	for _, change := range configs.Differences(configs.Config{Settings: before}, configs.Config{Settings: after}) {
		_ = config.Set(change.Key.Name, change.To) // a value out of its range is left out
	}
	return config.Settings
}

func readSettings(stored []byte) (configs.Config, error) {
	text, err := asUTF8(stored)
	if match := settingsVersion.FindSubmatch(text); match != nil {
		version, _ := strconv.Atoi(string(match[1]))
		err = checkVersion(version, formatVersion)
	}
	if err != nil {
		return configs.Config{}, err
	}
	return configs.Load(configs.Sources{Texts: map[configs.File][]byte{configs.SettingsFile: stored}})
}
