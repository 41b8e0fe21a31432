// Package system is the rules of the game, a file for each pipeline. Package game lists the order they run in.
//
// Each exported function of the form func(*ecs.World) ecs.System builds one system: it fetches what the rule reads
// and writes, and returns the rule. The small lower-case types (balls, board, room, timers) bundle the stores that
// several rules use in the same way.
package system

import (
	"math"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

const (
	halfWidth  = levels.FieldWidth / 2
	halfHeight = levels.FieldHeight / 2
)

var up = geom.V(0, 1)

func ticks(seconds float64) int { return int(math.Round(seconds * frame.TicksPerSecond)) }

func currentLevel(campaign *component.Campaign) *levels.Level {
	return &campaign.Levels[campaign.Index]
}

// between rolls a number from low up to high.
func between(dice *component.Dice, low, high float64) float64 { return low + (high-low)*dice.Float64() }

// eitherWay rolls 1 or -1.
func eitherWay(dice *component.Dice) float64 { return float64(2*dice.IntN(2) - 1) }

func anyHeading(dice *component.Dice) geom.Vec { return geom.Heading(between(dice, -math.Pi, math.Pi)) }

func touchEvent(kind frame.EventKind, touch physics.Touch) frame.Event {
	return frame.Event{Kind: kind, At: touch.Point, Direction: touch.Normal, Speed: touch.Speed}
}

// inTurn returns one system that runs several.
func inTurn(systems ...ecs.System) ecs.System {
	return func() {
		for _, run := range systems {
			run()
		}
	}
}

// CountTicks advances the clocks.
func CountTicks(w *ecs.World) ecs.System {
	clock := ecs.Resource[component.Clock](w)
	play := ecs.Resource[component.Play](w)
	return func() {
		clock.Ticks++
		clock.LevelTicks++
		if play.Phase == frame.Playing {
			clock.RallyTicks++
		}
	}
}
