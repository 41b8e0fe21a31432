package tuning

import (
	"fmt"
	"maps"
	"slices"

	"carom/configs"
	"carom/internal/masks"
	"carom/levels"
)

// Chosen returns the keys that the player has given a value of their own, and not by way of a built-in preset.
func Chosen(sources configs.Sources) (keys []string) {
	config, _ := configs.Load(sources) // the caller has loaded it, and reported the faults
	usual, origins := configs.Default(), sources.Origins()
	for _, name := range slices.Sorted(maps.Keys(origins)) {
		key, _ := configs.Lookup(name)
		// A file may spell out every default, but a key on the command line is meant.
		if origins[name] == "--set" || origins[name] != "preset "+sources.Preset && key.Value(&config) != key.Value(&usual) {
			keys = append(keys, name)
		}
	}
	return keys
}

// Masked returns a sentence for each of the keys that another key or a level's field overrides, on any of some levels.
func Masked(config configs.Config, pinned configs.Pinned, keys []string, among ...levels.Level) (sentences []string) {
	first, count := map[string]string{}, map[string]int{}
	for i := 0; i < len(among) && len(keys) > 0; i++ {
		for _, mask := range masks.On(&among[i], config.Overridden(among[i].Config, pinned)) {
			if count[mask.Key]++; count[mask.Key] == 1 {
				first[mask.Key] = mask.Message
			}
		}
	}
	for _, key := range keys {
		switch {
		case count[key] == 0:
		case len(among) == 1:
			sentences = append(sentences, first[key])
		default:
			sentences = append(sentences, fmt.Sprintf("on %d of %d levels, %s", count[key], len(among), first[key]))
		}
	}
	return sentences
}

// Delay says when a key that is changed in a running game first shows, or returns "" if that is at once.
func Delay(key string) string {
	switch key {
	case "rules.pickups.reward_chance", "rules.pickups.burn_chance", "rules.pickups.physical_share", "rules.pickups.ignore_level":
		return key + " counts from the next start of a level"
	case "rules.lives.start":
		return key + " counts from the next game"
	}
	return ""
}
