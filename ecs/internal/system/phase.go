package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
)

// turn is something that changes what the game is doing.
type turn uint8

const (
	levelBuilt turn = iota
	ballServed
	ballReturned
	levelCleared
	levelSentBack
	gameWon
	gameLost
	respawnBegan
	respawnEnded
)

// turns says where each leads.
var turns = [...]struct {
	phase   frame.Phase
	outcome frame.Outcome
}{
	levelBuilt:    {frame.Serving, frame.Undecided},
	ballServed:    {frame.Playing, frame.Undecided},
	ballReturned:  {frame.Serving, frame.Undecided},
	levelCleared:  {frame.LevelChange, frame.Cleared},
	levelSentBack: {frame.LevelChange, frame.SentBack},
	gameWon:       {frame.Victory, frame.Cleared},
	gameLost:      {frame.GameOver, frame.Lost},
	respawnBegan:  {frame.Respawning, frame.Undecided},
	respawnEnded:  {frame.Serving, frame.Undecided},
}

// phaseOwner returns the one writer of the phase and the outcome. Rules say what happened, and it takes effect at once,
// since the very next system must see it.
func phaseOwner(w *ecs.World) func(turn) {
	play := ecs.Resource[component.Play](w)
	return func(t turn) { play.Phase, play.Outcome = turns[t].phase, turns[t].outcome }
}
