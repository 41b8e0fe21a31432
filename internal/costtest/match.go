// Package costtest measures what play costs in time and in allocations. It serves Carom's own tests and benchmarks,
// whose figures are in docs/performance.md, and may change with them.
package costtest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
)

// The numbers of the levels that cost most. BenchmarkTicks and BenchmarkEveryTable find them.
const (
	TourDearestToSimulate = 25
	TourDearestToDraw     = 28
)

// Match is a game that the skilled pilot plays on seed 1, with lives enough to reach the end of every level.
type Match struct {
	Game *game.Game
	// Frame is that of the last tick.
	Frame frame.Frame
	pilot pilot.Pilot
}

// Start begins a match under the default config. It takes Levels, Start and Solo from the options.
func Start(tb testing.TB, options game.Options) *Match {
	tb.Helper()
	config := configs.Default()
	options.Seed, options.Lives, options.Physics, options.Rules = 1, 99, config.Physics, config.Rules
	g, err := game.New(options)
	require.NoError(tb, err)
	hand, err := pilot.New(pilot.Skilled, options.Seed, config.Physics)
	require.NoError(tb, err)
	m := &Match{Game: g, pilot: hand}
	g.Frame(&m.Frame)
	return m
}

// Steer returns the pilot's next input, which starts a new game if this one has ended.
func (m *Match) Steer() frame.Input {
	if m.Frame.Phase.Finished() {
		return frame.Input{Actions: frame.NewGame}
	}
	return m.pilot.Steer(&m.Frame)
}

// Step plays a tick and fills the Frame.
func (m *Match) Step(input frame.Input) {
	m.Game.Step(input)
	m.Game.Frame(&m.Frame)
}
