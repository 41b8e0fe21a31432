package pilot_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
)

// Whole games of every table are a soak test.
func TestTheAutopilotClearsASampleOfTheTour(t *testing.T) {
	for _, name := range []string{"Rack and Ruin", "Windmill", "Demolition"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			assert.Equal(t, frame.Cleared, match{level: tourLevel(t, name), seed: 1, seconds: 180}.play(t).outcome)
		})
	}
}

func TestTheToursTablesAreSoundAndEachLooksItsOwn(t *testing.T) {
	pack, err := levels.ReadPack("../../levels/tour")
	require.NoError(t, err)
	require.Equal(t, levels.Tour(), pack.Levels())
	var looks []levels.Presentation
	for _, file := range pack {
		assert.Empty(t, file.Warnings(), file.Path)
		assert.NotContains(t, looks, file.Level.Presentation, file.Path)
		assert.LessOrEqual(t, len(file.Level.Hint), 80, "a hint fits one line")
		looks = append(looks, file.Level.Presentation)
	}
}

var tourLevels = sync.OnceValue(levels.Tour)

func tourLevel(t *testing.T, name string) levels.Level {
	i := slices.IndexFunc(tourLevels(), func(l levels.Level) bool { return l.Name == name })
	require.GreaterOrEqual(t, i, 0, "the Tour has no table named %q", name)
	return tourLevels()[i]
}

func tourTable(t *testing.T, name string) *gametest.Game {
	return gametest.New(t, gametest.Level(tourLevel(t, name)))
}

// displaced counts the bodies whose names start so, that have since gone or moved by more than a distance.
func displaced(g *gametest.Game, before []frame.Body, name string, distance float64) (count int) {
	for _, was := range before {
		if now := g.Frame().Body(was.ID); strings.HasPrefix(was.Name, name) && (now == nil || now.Position.Dist(was.Position) > distance) {
			count++
		}
	}
	return count
}
