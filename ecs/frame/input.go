package frame

import (
	"math"

	"carom/configs"
	"carom/levels"
	"carom/physics/geom"
)

// Input is all that a player does in one tick. The zero value does nothing.
type Input struct {
	// Move is how far the hand moved, in field units. The paddle follows as fast as it can.
	Move geom.Vec
	// Tilt is how far the paddle was turned, in radians anticlockwise.
	Tilt float64
	// Actions are the buttons that went down in this tick.
	Actions Action
	// Level is the level number for [JumpToLevel].
	Level int
}

// Action is a set of button presses.
type Action uint16

// The actions. Recordings store these bits, so new ones go at the end.
const (
	Serve       Action = 1 << iota // serve, let go of a stuck ball, or fire
	LevelPaddle                    // take the tilt off
	Pause                          // does nothing once the game is over or won
	Resume                         // a Serve in the same tick is dropped
	GiveUpBall                     // costs a life, and resumes
	Retry                          // the level again if it has not ended, less the points and lives it gave; resumes
	NewGame                        // the first level, fresh lives and no points; resumes
	ToggleCheat

	// Outside cheat mode these only raise a [Beep].
	NextLevel
	PreviousLevel
	JumpToLevel
	RestartLevel
	RemoveBricks

	Hurry     // speeds up each ball that is going nowhere
	CallBack  // takes such a ball back to be served, which ends the break
	PlayAgain // the level that has just been cleared, less the points and lives it gave; resumes
)

// Has reports whether any of the actions is in the set.
func (a Action) Has(actions Action) bool { return a&actions != 0 }

// InputStep is the grain of [Input.Move] and [Input.Tilt], so that a recording can hold them as small integers.
const InputStep = 1.0 / 4096

// Rounded returns the input as the game takes it: on the grain, no longer than the field, and 0 where not finite.
func (in Input) Rounded() Input {
	round := func(x float64) float64 {
		if !geom.Finite(x) {
			return 0
		}
		steps := int(math.Round(geom.Clamp(x, -levels.FieldWidth, levels.FieldWidth) / InputStep))
		return float64(steps) * InputStep
	}
	in.Move = geom.V(round(in.Move.X), round(in.Move.Y))
	in.Tilt = round(in.Tilt)
	return in
}

// Change is an edit to a running game, applied between ticks. Nil parts stay as they are.
type Change struct {
	Physics *configs.Physics
	Rules   *configs.Rules
	// Pinned names the keys that the player has set, which a level's own config leaves alone.
	Pinned *configs.Pinned
	// Level replaces the level being played, which starts again with the same score and lives. A lost game gets fresh lives.
	Level *levels.Level
}
