package component

import (
	"math/rand/v2"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// Beside these, frame.Input is a resource, which package game writes. So are the configs.Physics and configs.Rules in
// force, which PutConfigInForce writes.

// Tuning is the player's config, before a level's own keys. Written by package game.
type Tuning struct {
	Physics configs.Physics
	Rules   configs.Rules
	Pinned  configs.Pinned
}

// Space is the physics world, and the entity of each shape by its handle's index. Written by the bridge.
type Space struct {
	World  *physics.World
	Owners []ecs.Entity
}

// Play is what the game is doing. Phase and Outcome are written by phaseOwner alone, and Paused by PauseAndResume.
type Play struct {
	// Phase is never frame.Paused: a pause lies over the phase, and leaves it as it was.
	Phase   frame.Phase
	Paused  bool
	Outcome frame.Outcome
}

// Clock counts the ticks played: in all, since the level was built, and in that time with a ball in play.
// Written by CountTicks and BuildLevel.
type Clock struct{ Ticks, LevelTicks, RallyTicks int }

// Campaign is the levels and the player's place among them. Written by BuildLevel and FinishLevel, and by the
// commands and cheats that start a level afresh.
type Campaign struct {
	Levels []levels.Level
	Index  int
	// Cleared says which levels have been cleared in this run, and so pay nothing again.
	Cleared []bool
	// Solo is set when one level is played by itself.
	Solo bool
	// Endless is for an editor's bench, where the level is never cleared and no life is lost.
	Endless bool
}

// Checkpoint is what a retry goes back to. Written by BuildLevel, RetryLevel and ToggleCheat.
type Checkpoint struct {
	Score Score
	// Lives are those that the level began with, less those lost since.
	Lives int
	// Cleared is whether the level had been cleared before.
	Cleared bool
}

// Score is written by AwardPoints, DetectMilestones, ChangeMultiplier and BuildLevel, and by commands and cheats.
type Score struct {
	Points, Multiplier int
	// Checked is the score up to which milestones have been given.
	Checked int
}

// Lives is written by LoseLife, AwardMilestoneLives and AwardBrickLives, and by commands and cheats.
type Lives struct{ Remaining int }

// Cheat is written by ToggleCheat. Used stays set until StartNewGame.
type Cheat struct{ On, Used bool }

// Dice are the only source of chance.
type Dice struct{ *rand.Rand }

// Seed has the source of the [Dice]. BuildLevel seeds that anew from Value and the number of Builds so far.
type Seed struct {
	Source        rand.PCG
	Value, Builds uint64
}

// Serials hands out the IDs that frames show.
type Serials struct{ Last frame.ID }

// Board finds the bricks that have a cell, and counts all. Observers on [Brick] and [Burning] keep it true.
type Board struct {
	Entities [levels.Rows][levels.Columns]ecs.Entity
	Bricks   [levels.Rows][levels.Columns]frame.Brick
	// Left counts the bricks that must go.
	Left int
	// Revision rises with every change.
	Revision int
}

// Gravity is the pull on balls, before the config scales it. Written by ChangeGravity and WanderGravity, and reset
// by BuildLevel and BeginRespawn.
type Gravity struct {
	Pull      geom.Vec
	Wandering bool
	// RedrawIn is the ticks until wandering gravity changes.
	RedrawIn int
	// Tip is a further pull towards the drain. Written by TipTable.
	Tip float64
}

// Magnet is the brick that pulls balls. Written by FindMagnet.
type Magnet struct {
	Active bool
	Brick  ecs.Entity
	// ID is that of its [Part], if it has one, and At its middle.
	ID frame.ID
	At geom.Vec
	// Revision is the [Board]'s when the magnet was looked for.
	Revision int
}

// Beacon is the help with the last bricks. Written by LightBeacon.
type Beacon struct {
	Lit bool
	// Waited counts the ticks of play since a brick was last damaged.
	Waited int
	// Most is the most bricks that the level has had left.
	Most int
	// Targets are the lit bricks that balls curve to, as of that Revision of the [Board]. Written by CurveToBeacon.
	Targets  []ecs.Entity
	Revision int
}

// Colony is the state of a Life level. Written by StepLife.
type Colony struct {
	Generation int
	// BarrenUntil is, for each cell, the rally tick before which nothing is born there.
	BarrenUntil [levels.Rows][levels.Columns]int
}

// Effects finds each running [Effect]'s entity by kind. Observers keep it true.
type Effects struct {
	Running map[frame.EffectKind]ecs.Entity
}

// Transition is the respawn or the fade to another level that is under way. Written by the respawn sets,
// FinishLevel and FadeLevel.
type Transition struct {
	Ticks int
	// Next is the index of the level being faded to.
	Next int
	// Dim is how far the view has faded to black.
	Dim float64
}
