package component

import (
	"carom/ecs/frame"
	"carom/physics/geom"
)

// Stroke is a [Ball]'s flight since the paddle last sent it. Written by BeginStrokes, FollowStrokes and
// CountStrokeBricks.
type Stroke struct {
	// Played is false for a ball that a brick or a pickup made, until it meets the paddle.
	Played bool
	// Tick is when it began, and HitsBefore the [Break.Total] then.
	Tick, HitsBefore int
	// Cushions counts the side walls met, and Bent the radians by which spin has turned it.
	Cushions int
	Bent     float64
	// Bricks counts those touched. It is still 0 while the first is being dealt its blow.
	Bricks int
}

// Break is the run of hits. Written by AwardPoints, RaiseBreak and EndBreak, and reset by BuildLevel.
type Break struct {
	// Hits are those of this run, and Total those of the level.
	Hits, Total int
	// Worth multiplies points.
	Worth int
}

// Tally is how the level has gone. Written by KeepTally, RaiseBreak and whatever pays a bonus, and reset by BuildLevel.
type Tally struct {
	Ticks, ParTicks, BestBreak, LivesLost int
	Bonuses                               []frame.BonusTotal
	// PaidHitsLeft is how many hits a Life level still pays for, where bonuses are paid.
	PaidHitsLeft int
	// Skipped is whether a cheat took the bricks away. Written by RemoveBricks.
	Skipped bool
}

// BreakSpoiled ends the break.
type BreakSpoiled struct{ At geom.Vec }
