package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/internal/component"
)

// PutConfigInForce works out the physics and rules of the level being played, and applies them to all that is in play.
func PutConfigInForce(w *ecs.World) {
	config := configOf(w, ecs.Resource[component.Campaign](w).Index)
	if config.Physics.Assist.Off {
		config.Physics.Assist = configs.Assist{Off: true}
	}
	if physics := ecs.Resource[configs.Physics](w); *physics != config.Physics {
		*physics = config.Physics
		ecs.Resource[component.Space](w).World.Configure(config.Physics)
	}
	*ecs.Resource[configs.Rules](w) = config.Rules
	lives := ecs.Resource[component.Lives](w)
	lives.Remaining = min(lives.Remaining, config.Rules.Lives.Max)
}

// FreshLives returns the lives that a game begun on a level starts with.
func FreshLives(w *ecs.World, index int) int { return configOf(w, index).Rules.Lives.Start }

// configOf returns the player's config with a level's own keys.
func configOf(w *ecs.World, index int) configs.Config {
	tuning, level := ecs.Resource[component.Tuning](w), &ecs.Resource[component.Campaign](w).Levels[index]
	return configs.Config{Physics: tuning.Physics, Rules: tuning.Rules}.Overridden(level.Config, tuning.Pinned)
}
