package career

import (
	"slices"

	"carom/cmd/internal/store"
	"carom/configs"
	"carom/levels"
)

// difficulties say how each difficulty scales the config.
var difficulties = map[store.Difficulty]struct {
	name, help string
	// speed multiplies the ball's speeds, and rewards the chance of a pickup.
	speed, rewards float64
	extraLives     int
}{
	store.Easy:   {"Easy", "A slower ball, two more lives and more pickups", 0.75, 1.6, 2},
	store.Normal: {"Normal", "The game as it was designed", 1, 1, 0},
	store.Hard:   {"Hard", "A faster ball, one life fewer and fewer pickups", 1.3, 0.6, -1},
}

// Describe returns a difficulty's name, and a line on what it does.
func Describe(difficulty store.Difficulty) (name, help string) {
	return difficulties[difficulty].name, difficulties[difficulty].help
}

// AtDifficulty returns the config as a difficulty plays it. Every value stays within its range.
func AtDifficulty(config configs.Config, difficulty store.Difficulty) configs.Config {
	scale, lives := difficulties[difficulty], config.Rules.Lives
	for name, value := range map[string]float64{
		"physics.ball.serve_speed":    config.Physics.Ball.ServeSpeed * scale.speed,
		"physics.assist.min_speed":    config.Physics.Assist.MinSpeed * scale.speed,
		"physics.assist.speed_up":     config.Physics.Assist.SpeedUp * scale.speed,
		"rules.pickups.reward_chance": config.Rules.Pickups.RewardChance * scale.rewards,
		"rules.lives.start":           float64(min(lives.Start+scale.extraLives, lives.Max)),
	} {
		key, _ := configs.Lookup(name)
		_ = config.SetNumber(name, min(max(value, key.Min), key.Max)) // a known key takes any value in its range
	}
	return config
}

// LevelAtDifficulty returns a level whose own config is scaled as [AtDifficulty] scales the player's.
func LevelAtDifficulty(level levels.Level, difficulty store.Difficulty) levels.Level {
	if len(level.Config) == 0 || difficulty == store.Normal {
		return level
	}
	scaled := AtDifficulty(configs.Default().Overridden(level.Config, ""), difficulty)
	level.Config = slices.Clone(level.Config)
	for i, override := range level.Config {
		if key, err := configs.Lookup(override.Key); err == nil {
			level.Config[i].Value = key.Value(&scaled)
		}
	}
	return level
}

// Tuned reports whether a config changes the physics or the rules, or pins a key against one of a pack's levels.
func Tuned(config configs.Config, pinned configs.Pinned, pack *Pack) bool {
	usual := configs.Default()
	if config.Physics != usual.Physics || config.Rules != usual.Rules {
		return true
	}
	return pinned != "" && slices.ContainsFunc(pack.Levels, func(level levels.Level) bool {
		return usual.Overridden(level.Config, pinned) != usual.Overridden(level.Config, "")
	})
}
