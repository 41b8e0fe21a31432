package pilot_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// match is one level for one pilot.
type match struct {
	level levels.Level
	pilot pilot.Kind // Auto if empty
	// player, if set, plays in the pilot's place.
	player  pilot.Pilot
	preset  string
	seed    uint64
	seconds float64
	// watch sees each frame, and the input that answered it.
	watch func(*frame.Frame, frame.Input)
}

type result struct {
	outcome frame.Outcome
	seconds float64
	// losses has the cause of each life lost.
	losses []frame.Cause
	hash   uint64
}

// play runs a match until the level ends or time is up.
func (m match) play(t testing.TB) result {
	t.Helper()
	config, err := configs.Load(configs.Sources{Preset: m.preset})
	require.NoError(t, err)
	g, err := game.New(game.Options{Levels: []levels.Level{m.level}, Seed: m.seed, Physics: config.Physics, Rules: config.Rules, Solo: true})
	require.NoError(t, err)
	if m.pilot == "" {
		m.pilot = pilot.Auto
	}
	p, err := pilot.New(m.pilot, m.seed, config.Physics)
	require.NoError(t, err)
	if m.player != nil {
		p = m.player
	}

	var f frame.Frame
	var losses []frame.Cause
	for g.Frame(&f); f.Outcome == frame.Undecided && f.Seconds() < m.seconds; {
		input := p.Steer(&f)
		if m.watch != nil {
			m.watch(&f, input)
		}
		g.Step(input)
		g.Frame(&f)
		for _, event := range f.Events {
			if event.Kind == frame.LifeLost {
				losses = append(losses, event.Cause)
			}
		}
	}
	return result{f.Outcome, f.Seconds(), losses, g.Hash()}
}

// count plays a match, and returns how many events of a kind it had.
func (m match) count(t testing.TB, kind frame.EventKind) int {
	t.Helper()
	count := 0
	m.watch = func(f *frame.Frame, _ frame.Input) {
		for _, event := range f.Events {
			if event.Kind == kind {
				count++
			}
		}
	}
	m.play(t)
	return count
}

var legend = map[rune]levels.Brick{
	'o': levels.BallMarker, '=': levels.PaddleMarker, '-': levels.Plain, '2': 10, '#': levels.Solid, '!': 91, 'w': 57,
	'X': levels.LevelDown, 'M': levels.Magnet, 'T': levels.Teleport, 'S': 31, 'K': 36, 'B': 40, 'Y': 39,
}

// drawn returns the level that some rows show, from the top. Its bricks hold no rewards and do not burn.
func drawn(rows ...string) levels.Level {
	never := 0.0
	level := levels.Level{Number: 1, RewardChance: &never, BurnChance: &never}
	for row, text := range rows {
		for column, letter := range text {
			level.Grid[row][column] = legend[letter]
		}
	}
	return level
}

func wall() levels.Level {
	return drawn("", "", "",
		"....-2-2-2-2-2-2....",
		"....------------....",
	)
}
