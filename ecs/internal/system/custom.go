package system

import (
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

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

// pointsFor rolls what a hit on a brick pays, before any multiplier.
func pointsFor(brick component.Brick, kinds frame.CustomKinds, dice *component.Dice) int {
	kind := brick.Kind.Kind()
	switch custom := kinds.Of(brick.Custom); {
	case custom != nil:
		return custom.Points
	case kind.MaxPoints > kind.Points:
		return kind.Points + dice.IntN(kind.MaxPoints-kind.Points+1)
	}
	return kind.Points
}
