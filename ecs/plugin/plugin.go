// Package plugin is how another module adds to the game. A [Plugin] lists systems, each at a [Place] in the schedule,
// and kinds of brick. Give it to game.Options, to the test kit, or to cmd.Run.
//
// A system is an [ecs.Builder]. Components, resources and messages of its own need no registration: they are any types
// that it asks package ecs for. Those of the game that it may use are in this package, beside these:
//
//   - the resources frame.Input, which holds this tick's, and configs.Physics and configs.Rules, which are only read;
//   - the message frame.Event, which it may read, and send for sparks and sound.
//
// It may despawn a brick, a ball or anything else that flies, but not the paddle. The last ball comes back to be served.
//
// A game must stay a function of its inputs, or its recordings will not verify. So a system reads no clock, rolls only
// the game's [Dice], never ranges over a map, and keeps its state in components and resources.
//
// docs/extending.md has three whole programs.
package plugin

import (
	"carom/ecs"
	"carom/ecs/frame"
)

// Plugin is an addition to one game. Many games may share it.
type Plugin struct {
	// Name is stored in recordings. No two plugins of a game share one.
	Name    string
	Systems Systems
	// Bricks are kinds that this game has beside those of the brick table.
	Bricks []BrickKind
}

// BrickKind is a kind of brick that a plugin adds.
type BrickKind = frame.CustomKind

// Systems lists systems by their place. At one place they run in order, plugin by plugin, after the game's own.
type Systems map[Place][]ecs.Builder

// Place is a point in the schedule. ecs/game/schedule.go shows each among the game's own systems.
type Place uint8

// The places, in the order in which a step reaches them. Only the first is reached during a pause.
const (
	// AfterCommands follows pause, retry and new game, and comes before a level is built. Recordings leave out the steps
	// of a pause that have no Actions, so a system changes nothing in those.
	AfterCommands Place = iota
	// BeforeInput is the place to change frame.Input, before it moves the hand.
	BeforeInput
	// BeforePhysics is the place to add to a ball's [Drive], or to change its [Motion].
	BeforePhysics
	// AfterBounces follows the physics and the assists. A [BrickStruck] sent here is dealt in the same tick.
	AfterBounces
	// AfterBricks follows the blows, and so is the place to read [BrickDamaged] and [BrickDestroyed].
	AfterBricks
	// AfterScoring comes before the level is found cleared, or a ball lost.
	AfterScoring
)
