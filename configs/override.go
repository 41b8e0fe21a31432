package configs

import (
	"slices"
	"strconv"
	"strings"
)

// Override is a value that a level or a pack gives a key of physics.toml or rules.toml.
type Override struct {
	// Key is the full name, and Value is written as for --set.
	Key, Value string
}

// Pinned names the keys that the player set, in files, a preset or --set, with a space after each. No level overrides them.
type Pinned string

// Has reports whether the key of that full name is pinned.
func (p Pinned) Has(key string) bool { return slices.Contains(strings.Fields(string(p)), key) }

// With returns p and the keys of the overrides.
func (p Pinned) With(overrides []Override) Pinned {
	for _, override := range overrides {
		if !p.Has(override.Key) {
			p += Pinned(override.Key + " ")
		}
	}
	return p
}

// Pinned returns the keys of physics.toml and rules.toml that the sources set, to whatever value.
func (s Sources) Pinned() Pinned {
	overrides, _ := s.Overrides() // a key that is at fault is not set
	return Pinned("").With(overrides)
}

// Origins says, for each key that the sources set, where it was last set: "tuning/physics.toml:3", "preset moon" or "--set".
func (s Sources) Origins() map[string]string {
	origins := map[string]string{}
	for name, at := range s.load().origins {
		if origins[name] = at.Source; at.Line > 0 && at.Source != "preset "+s.Preset {
			origins[name] += ":" + strconv.Itoa(at.Line)
		}
	}
	return origins
}

// Overridden returns c with the overrides, later ones winning, of all keys that are not pinned. It leaves out a value
// that its key does not take, so a valid config stays valid.
func (c Config) Overridden(overrides []Override, pinned Pinned) Config {
	c.Physics = c.Physics.sized()
	startLeads := pinned.Has(startLivesKey)
	for _, override := range overrides {
		key, err := Lookup(override.Key)
		if err != nil || pinned.Has(key.Name) || key.set(&c, override.Value) != nil {
			continue
		}
		// Of lives.start and lives.max, the one that was set later carries the other along.
		if lives := &c.Rules.Lives; lives.conflict() != nil {
			if startLeads || key.Name == startLivesKey && !pinned.Has(maxLivesKey) {
				lives.Max = lives.Start
			} else {
				lives.Start = lives.Max
			}
		}
	}
	return c
}

// ReadOverrides returns the keys that physics.toml and rules.toml set in a pack's folder. Neither need exist.
// Its error is their [Faults].
func ReadOverrides(dir string) ([]Override, error) {
	l := newLoader()
	for _, file := range []File{PhysicsFile, RulesFile} {
		l.readFile(file, file.Path(dir))
	}
	l.reconcileLives()
	return l.overrides()
}

// Overrides returns the keys of physics.toml and rules.toml that the sources set. Its error is their [Faults].
func (s Sources) Overrides() ([]Override, error) { return s.load().overrides() }

func (l *loader) overrides() (overrides []Override, err error) {
	for _, key := range keys() {
		if _, set := l.origins[key.Name]; set && key.File != SettingsFile {
			overrides = append(overrides, Override{key.Name, key.Value(&l.config)})
		}
	}
	return overrides, l.faults.orNil()
}
