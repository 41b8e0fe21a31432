package headless_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/headless"
	"carom/configs"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// survey has a level for each row given, which is made of one brick.
func survey(t *testing.T, who pilot.Kind, rows ...levels.Brick) headless.Survey {
	t.Helper()
	config, err := configs.Load(configs.Sources{})
	require.NoError(t, err)
	s := headless.Survey{Pilot: who, Seeds: 3, Seconds: 40, Options: game.Options{Seed: 4, Physics: config.Physics, Rules: config.Rules}}
	for _, brick := range rows {
		var level levels.Level
		for column := range levels.Columns {
			level.Grid[12][column] = brick
		}
		s.Options.Levels = append(s.Options.Levels, level)
	}
	return s
}

func TestASurveyCountsLivesPastGameOver(t *testing.T) {
	s := survey(t, pilot.Wild, 13)
	s.Options.Levels[0].Config = []configs.Override{{Key: "rules.lives.max", Value: "1"}}
	ample, err := headless.Measure(t.Context(), s)
	require.NoError(t, err)
	assert.Greater(t, ample[0].LivesLost, 3.0)

	s.GameOver = true
	few, err := headless.Measure(t.Context(), s)
	require.NoError(t, err)
	assert.Equal(t, 1.0, few[0].LivesLost)
	assert.Equal(t, s.Seconds, few[0].Seconds, "a lost game counts as all the time allowed")
}

func TestASurveyKeepsLevelsAndSeedsInOrder(t *testing.T) {
	figures, err := headless.Measure(t.Context(), survey(t, pilot.Skilled, levels.LevelUp, 13))
	require.NoError(t, err)
	assert.Equal(t, []int{3, 0}, []int{figures[0].Cleared, figures[1].Cleared})
	assert.Equal(t, 300.0, figures[0].Score)
	assert.Equal(t, uint64(6), figures[1].Each[2].Seed)
	assert.Equal(t, (figures[0].Seconds+40)/2, headless.Overall(figures).Seconds)
}

func TestTheLastTenthIsTheTimeWithATenthOfTheBricksLeft(t *testing.T) {
	s := survey(t, pilot.Auto, levels.Plain)
	s.Seconds, s.Seeds = 200, 1
	figures, err := headless.Measure(t.Context(), s)
	require.NoError(t, err)
	whole := figures[0].Each[0]
	require.Positive(t, whole.LastTenth)

	for spare, left := range map[float64]bool{-0.05: false, 0.05: true} {
		s.Seconds = whole.Seconds - whole.LastTenth + spare
		cut, err := headless.Measure(t.Context(), s)
		require.NoError(t, err)
		assert.Equal(t, left, cut[0].Each[0].BricksLeft <= 2)
	}
}

func TestASurveyStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := survey(t, pilot.Idle, 13, 13, 13)
	s.Played = cancel
	_, err := headless.Measure(ctx, s)
	assert.ErrorIs(t, err, context.Canceled)
}
