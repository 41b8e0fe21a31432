package system

import (
	"cmp"
	"slices"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

// brickIn returns the brick in a cell, with the reward and the fire that the level places there.
func brickIn(level *levels.Level, cell levels.Cell, kind *levels.Kind) component.Brick {
	brick := component.Brick{Kind: kind.Brick, Custom: level.Grid.At(cell)}
	if kind.Has(levels.Unbreakable) {
		return brick
	}
	for _, reward := range level.Rewards {
		if reward.Cell == cell {
			brick.Reward = reward.Pickup
		}
	}
	brick.Burnable = slices.Contains(level.Burns, cell)
	return brick
}

// asPlayed takes a brick whose Custom is its value in the level, and keeps that only if a plugin has such a kind.
func asPlayed(brick component.Brick, kinds frame.CustomKinds) component.Brick {
	custom := kinds.Of(brick.Custom)
	if custom == nil {
		brick.Custom = 0
		return brick
	}
	if brick.Kind = custom.PlaysAs; !brick.Kind.Kind().Has(levels.Ordinary) {
		brick.Reward, brick.Burnable = levels.NoPickup, false
	}
	return brick
}

// rollBrick returns a brick with the reward and the fire that the dice give it, where the level placed none.
func rollBrick(brick component.Brick, level *levels.Level, chances configs.Pickups, dice *component.Dice) component.Brick {
	if !brick.Kind.Kind().Has(levels.Ordinary) {
		return brick
	}
	if level.RewardChance != nil && !chances.IgnoreLevel {
		chances.RewardChance = *level.RewardChance
	}
	if level.BurnChance != nil && !chances.IgnoreLevel {
		chances.BurnChance = *level.BurnChance
	}
	if dice.Float64() < chances.RewardChance {
		brick.Reward = cmp.Or(brick.Reward, rollPickup(chances.PhysicalShare, dice))
	}
	brick.Burnable = dice.Float64() < chances.BurnChance || brick.Burnable
	return brick
}

// rollPickup rolls no extra die where no pickup is physical, so that such a game's other rolls stay as they were.
func rollPickup(physicalShare float64, dice *component.Dice) levels.Pickup {
	first, last := levels.MultiBall, levels.StickyPaddle
	if physicalShare > 0 && dice.Float64() < physicalShare {
		first, last = levels.HeavyBall, levels.Landslide
	}
	return first + levels.Pickup(dice.IntN(int(last-first)+1))
}
