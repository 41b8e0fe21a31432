// Package frame is the seam of the game, as plain data: an [Input] goes in each tick, and a [Frame] comes out.
// The window, the autopilot, recordings and tests see nothing else.
package frame

import (
	"time"

	"carom/configs"
	"carom/levels"
	"carom/physics/geom"
)

// The simulation advances in fixed ticks.
const (
	TicksPerSecond = 120
	// TickSeconds is the length of a tick.
	TickSeconds = 1.0 / TicksPerSecond
	// TickDuration is the length of a tick, to the nanosecond below.
	TickDuration = time.Second / TicksPerSecond
)

// Frame is what a player can see of one moment. The caller owns it; its slices are reused when it is filled again.
type Frame struct {
	// Tick counts the ticks played. It stands still during a pause.
	Tick  int
	Phase Phase
	// Outcome is how the current level ended, until the next one is built.
	Outcome Outcome
	Level   Level

	Score, Lives, Multiplier int
	// Break counts the hits since the last lost ball or wasted shot. BreakWorth is what it multiplies points by, and
	// NextWorth the progress towards a higher worth, from 0 to 1. BreakPays is whether the rules ever raise it.
	Break, BreakWorth int
	NextWorth         float64
	BreakPays         bool
	Tally             Tally
	// Bonuses are those earned on this level, in the order in which each was first earned.
	Bonuses []BonusTotal
	// NextLife is the progress towards the next milestone, from 0 to 1.
	NextLife float64
	// Cheat is whether cheat mode is on, and Cheated whether it has been since the last new game.
	Cheat, Cheated bool

	// Gravity is the pull on balls in u/s², and Wandering whether it keeps changing.
	Gravity   geom.Vec
	Wandering bool
	// Magnet is the cell of the brick that pulls balls, if Magnetic, and MagnetBrick its ID if it is of a body.
	// See [Frame.MagnetPlace] and [MagnetPullFrom].
	Magnet      levels.Cell
	MagnetBrick ID
	Magnetic    bool
	// Physics is the config in force, the level's own keys included. A recording's frames lack it.
	Physics configs.Physics

	// BrickRevision changes whenever Bricks or BodyBricks does.
	BrickRevision int
	Bricks        [levels.Rows][levels.Columns]Brick
	// CustomKinds are those that the game's plugins add. They never change, and frames share them.
	CustomKinds CustomKinds
	// BricksLeft counts the bricks that must go, and a core as its hits. Beacon is whether these last few are lit up.
	BricksLeft int
	Beacon     bool
	Boss       Boss
	WindUps    []WindUp

	// Each of these lists is in the order of its IDs, which no two things in a game share.
	Bodies     []Body
	BodyBricks []BodyBrick
	Joints     []Joint
	Rails      []Rail
	Pockets    []Pocket

	Paddle  Paddle
	Balls   []Ball
	Hazards []Hazard
	Pickups []Pickup
	Shots   []Shot
	Effects []Effect
	// Aim is the unit vector along which the held ball would be served, or zero.
	Aim geom.Vec
	// Guide is the start of the path on which the paddle, as it stands and moves now, would send the next ball to reach
	// it. It is empty while there is none to show, and in a recording's frames.
	Guide []geom.Vec
	// Adrift is whether a ball is going nowhere, so that [Hurry] and [CallBack] work.
	Adrift bool
	// Dim is how far the view has faded to black, from 0 to 1.
	Dim float64

	// Events are those since the game last filled a Frame, oldest first.
	Events []Event
}

// Level describes the level being played.
type Level struct {
	// Index is its place, from 0, among the game's Count levels. Number is the one in its file.
	Index, Count, Number int
	Title, Author, Hint  string
	Life                 bool
	Presentation         levels.Presentation
	// Ticks counts the ticks since it was built, and RallyTicks those of them with a ball in play.
	Ticks, RallyTicks int
	// Par is the time to beat, in seconds: the level's own, or else one reckoned from its bricks.
	Par float64
}

// Seconds returns the time played.
func (f *Frame) Seconds() float64 { return float64(f.Tick) / TicksPerSecond }

// BrickAt returns the brick in a cell, or the zero Brick outside the grid.
func (f *Frame) BrickAt(c levels.Cell) Brick {
	if !c.Inside() {
		return Brick{}
	}
	return f.Bricks[c.Row][c.Column]
}

// Active reports whether a timed effect is running.
func (f *Frame) Active(kind EffectKind) bool {
	for _, effect := range f.Effects {
		if effect.Kind == kind {
			return true
		}
	}
	return false
}

// CopyFrom makes f equal to other without sharing memory, reusing f's slices.
func (f *Frame) CopyFrom(other *Frame) {
	balls, hazards, pickups, shots, effects, events := f.Balls, f.Hazards, f.Pickups, f.Shots, f.Effects, f.Events
	bodies, bricks, joints, rails, pockets := f.Bodies, f.BodyBricks, f.Joints, f.Rails, f.Pockets
	bonuses, guide, windUps := f.Bonuses, f.Guide, f.WindUps
	*f = *other
	f.WindUps = append(windUps[:0], other.WindUps...)
	f.Bonuses = append(bonuses[:0], other.Bonuses...)
	f.Guide = append(guide[:0], other.Guide...)
	f.Bodies = append(bodies[:0], other.Bodies...)
	f.BodyBricks = append(bricks[:0], other.BodyBricks...)
	f.Joints = append(joints[:0], other.Joints...)
	f.Rails = append(rails[:0], other.Rails...)
	f.Pockets = append(pockets[:0], other.Pockets...)
	f.Balls = append(balls[:0], other.Balls...)
	f.Hazards = append(hazards[:0], other.Hazards...)
	f.Pickups = append(pickups[:0], other.Pickups...)
	f.Shots = append(shots[:0], other.Shots...)
	f.Effects = append(effects[:0], other.Effects...)
	f.Events = append(events[:0], other.Events...)
}
