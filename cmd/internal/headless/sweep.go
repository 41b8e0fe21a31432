package headless

import (
	"slices"
	"strings"

	"carom/configs"
	"carom/levels"
)

// Setting is a value for each key that a sweep varies.
type Setting []configs.Override

// Settings returns every way to take one value of each key. The last key changes fastest.
func Settings(values [][]configs.Override) []Setting {
	settings := []Setting{nil}
	for _, ofKey := range values {
		var longer []Setting
		for _, setting := range settings {
			for _, value := range ofKey {
				longer = append(longer, append(slices.Clip(setting), value))
			}
		}
		settings = longer
	}
	return settings
}

// Variants returns the level with each setting as keys of its own, and the pins less those that would overrule these.
func Variants(level levels.Level, pinned configs.Pinned, settings []Setting) (variants []levels.Level, left configs.Pinned) {
	for _, setting := range settings {
		variant := level
		variant.Config = slices.Concat(level.Config, setting)
		variants = append(variants, variant)
	}
	for key := range strings.FieldsSeq(string(pinned)) {
		if !slices.ContainsFunc(settings[0], func(varied configs.Override) bool { return varied.Key == key }) {
			left = left.With([]configs.Override{{Key: key}})
		}
	}
	return variants, left
}
