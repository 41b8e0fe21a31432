package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/plugin"
	"carom/levels"
	"carom/physics/geom"
)

// setup is the first chunk, as JSON: how the game was made. Levels and config are kept in the forms that users
// write, which every later version reads, and are not parsed until the game is simulated again.
type setup struct {
	RulesVersion int    `json:"rules_version"`
	CPU          string `json:"cpu"`

	Seed  uint64 `json:"seed"`
	Start int    `json:"start"`
	Cheat bool   `json:"cheat"`
	Solo  bool   `json:"solo"`
	Score int    `json:"score"`
	Lives int    `json:"lives"`
	// Ball is x, y, vx, vy and spin, which older recordings lack.
	Ball *[5]float64 `json:"ball,omitempty"`
	// Config has KEY=VALUE for every key of physics and rules.
	Config []string `json:"config"`
	// Pinned names the keys that no level overrides.
	Pinned configs.Pinned `json:"pinned,omitempty"`
	// Levels are in RON.
	Levels []string `json:"levels"`
	// Plugins are their names, and Kinds their bricks, which a viewer needs to draw them.
	Plugins []string          `json:"plugins,omitempty"`
	Kinds   frame.CustomKinds `json:"kinds,omitempty"`
}

func newSetup(o game.Options, kinds frame.CustomKinds) setup {
	s := setup{
		RulesVersion: game.RulesVersion, CPU: cpuFamily(),
		Seed: o.Seed, Start: o.Start, Cheat: o.Cheat, Solo: o.Solo, Score: o.Score, Lives: o.Lives,
		Config: pairs(configs.Config{Physics: o.Physics, Rules: o.Rules}, configs.PhysicsFile, configs.RulesFile),
		Pinned: o.Pinned, Kinds: kinds,
	}
	for _, p := range o.Plugins {
		s.Plugins = append(s.Plugins, p.Name)
	}
	if o.Ball != nil {
		s.Ball = &[5]float64{o.Ball.Position.X, o.Ball.Position.Y, o.Ball.Velocity.X, o.Ball.Velocity.Y, o.Ball.Spin}
	}
	for i := range o.Levels {
		s.Levels = append(s.Levels, string(levels.Marshal(&o.Levels[i])))
	}
	return s
}

func (s *setup) options(supplied []plugin.Plugin) (o game.Options, err error) {
	if len(s.Levels) > maxLevels {
		return o, fmt.Errorf("it has %d levels, and the limit is %d", len(s.Levels), maxLevels)
	}
	config, err := configs.Load(configs.Sources{Set: s.Config})
	if err != nil {
		return o, err
	}
	o = game.Options{
		Seed: s.Seed, Start: s.Start, Cheat: s.Cheat, Solo: s.Solo, Score: s.Score, Lives: s.Lives,
		Physics: config.Physics, Rules: config.Rules, Pinned: s.Pinned,
	}
	if s.Ball != nil {
		o.Ball = &game.Launch{Position: geom.V(s.Ball[0], s.Ball[1]), Velocity: geom.V(s.Ball[2], s.Ball[3]), Spin: s.Ball[4]}
	}
	for i, text := range s.Levels {
		file, err := levels.Parse(fmt.Sprintf("recorded level %d", i+1), []byte(text))
		if err != nil {
			return o, err
		}
		o.Levels = append(o.Levels, file.Level)
	}
	for _, name := range s.Plugins {
		i := slices.IndexFunc(supplied, func(p plugin.Plugin) bool { return p.Name == name })
		if i < 0 {
			return o, fmt.Errorf("it needs the plugin %.40q, which this program lacks; it can only be watched", name)
		}
		o.Plugins = append(o.Plugins, supplied[i])
	}
	return o, nil
}

// drawable reports whether a viewer can take its kinds of brick as they are.
func (s *setup) drawable() bool {
	return len(s.Kinds) <= 256 && !slices.ContainsFunc(s.Kinds, func(kind frame.CustomKind) bool { return kind.Validate() != nil })
}

// storedChange is a [frame.Change] in the forms that [setup] uses.
type storedChange struct {
	Physics []string        `json:"physics,omitempty"`
	Rules   []string        `json:"rules,omitempty"`
	Pinned  *configs.Pinned `json:"pinned,omitempty"`
	Level   string          `json:"level,omitempty"`
}

func marshalChange(change frame.Change) (string, error) {
	stored := storedChange{Pinned: change.Pinned}
	if change.Physics != nil {
		stored.Physics = pairs(configs.Config{Physics: *change.Physics}, configs.PhysicsFile)
	}
	if change.Rules != nil {
		stored.Rules = pairs(configs.Config{Rules: *change.Rules}, configs.RulesFile)
	}
	if change.Level != nil {
		stored.Level = string(levels.Marshal(change.Level))
	}
	text, err := json.Marshal(stored)
	return string(text), err
}

func parseChange(text string) (change frame.Change, err error) {
	var stored storedChange
	if json.Unmarshal([]byte(text), &stored) != nil || len(stored.Physics)+len(stored.Rules) > maxRows {
		return change, errDamaged
	}
	config, err := configs.Load(configs.Sources{Set: slices.Concat(stored.Physics, stored.Rules)})
	change.Pinned = stored.Pinned
	if stored.Physics != nil {
		change.Physics = &config.Physics
	}
	if stored.Rules != nil {
		change.Rules = &config.Rules
	}
	if stored.Level != "" {
		file, levelErr := levels.Parse("recorded level", []byte(stored.Level))
		if err = errors.Join(err, levelErr); err == nil {
			change.Level = &file.Level
		}
	}
	return change, err
}

func pairs(config configs.Config, files ...configs.File) (all []string) {
	config = config.Overridden(nil, "") // as the game takes it
	for _, key := range configs.Keys() {
		if slices.Contains(files, key.File) {
			all = append(all, key.Name+"="+key.Value(&config))
		}
	}
	return all
}
