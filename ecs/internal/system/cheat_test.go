package system_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
)

func TestOutsideCheatModeCheatKeysOnlyBeep(t *testing.T) {
	g, untouched := start(t, threeLevels()...), start(t, threeLevels()...)

	for _, key := range []frame.Action{frame.NextLevel, frame.PreviousLevel, frame.JumpToLevel, frame.RestartLevel, frame.RemoveBricks} {
		g.Step(frame.Input{Actions: key, Level: 2})
		untouched.Step(frame.Input{})
	}

	assert.Len(t, g.Events(frame.Beep), 5)
	assert.Equal(t, untouched.Game().Hash(), g.Game().Hash())
}

func TestTogglingCheatModeWipesTheScoreAndMarksTheRun(t *testing.T) {
	g := start(t, gametest.Score(700), gametest.Lives(1), gametest.Brick(20, 5, 10))

	g.Press(frame.ToggleCheat)
	assert.Equal(t, []int{0, 3}, []int{g.Frame().Score, g.Frame().Lives})
	assert.True(t, g.Frame().Cheat)

	strike(t, g, 5, 10)
	g.Press(frame.ToggleCheat)
	assert.Zero(t, g.Frame().Score)
	assert.Equal(t, []bool{false, true}, []bool{g.Frame().Cheat, g.Frame().Cheated})

	g.Press(frame.Retry)
	assert.Zero(t, g.Frame().Score)
	g.Press(frame.NewGame)
	assert.False(t, g.Frame().Cheated)
}

func TestCheatModeRevivesAFinishedGame(t *testing.T) {
	lost, won := start(t, gametest.Lives(1)), hit(t, 50)
	drain(lost)
	for _, g := range []*gametest.Game{lost, won} {
		g.Press(frame.ToggleCheat)

		assert.Equal(t, 3, g.Frame().Lives)
		assert.Equal(t, frame.Undecided, g.Frame().Outcome)
		assertCalm(t, g)
	}
}

func TestALostGameThatIsRevivedAndRestartedAtOnceDoesNotAlsoRespawn(t *testing.T) {
	g := start(t, gametest.Lives(1))
	drain(g)

	g.Press(frame.ToggleCheat | frame.RestartLevel)

	assert.Equal(t, frame.Serving, g.Frame().Phase)
}

func TestCheatKeysStepThroughTheLevelsAndWrap(t *testing.T) {
	g := start(t, append(threeLevels(), gametest.Cheat())...)
	var visited []int
	for _, key := range []frame.Action{frame.NextLevel, frame.NextLevel, frame.NextLevel, frame.PreviousLevel, frame.PreviousLevel} {
		g.Press(key)
		visited = append(visited, g.Frame().Level.Number)
	}

	assert.Equal(t, []int{2, 7, 1, 7, 2}, visited)
	assert.Empty(t, g.Events(frame.Beep))
}

func TestJumpingGoesByNumberAndBeepsAtAGap(t *testing.T) {
	g := start(t, append(threeLevels(), gametest.Cheat())...)

	g.Step(frame.Input{Actions: frame.JumpToLevel, Level: 7})
	g.Step(frame.Input{Actions: frame.JumpToLevel, Level: 3})

	assert.Equal(t, 3, g.Frame().BricksLeft)
	assert.Len(t, g.Events(frame.Beep), 1)
}

func TestRestartingGivesThreeLivesAndKeepsTheScore(t *testing.T) {
	g := hit(t, 24, gametest.Cheat(), gametest.Lives(1))

	g.Press(frame.RestartLevel)

	f := g.Frame()
	assert.Equal(t, []int{3, 150, 2}, []int{f.Lives, f.Score, f.BricksLeft})
	assert.Zero(t, f.Gravity)
}

func TestRemovingBricksPaysNothingAndLeavesSolids(t *testing.T) {
	g := start(t, gametest.Cheat(), gametest.Brick(41, 3, 3), gametest.Brick(90, 3, 4), gametest.Brick(57, 3, 5))

	g.Press(frame.RemoveBricks)

	assert.Equal(t, frame.Cleared, g.Frame().Outcome)
	assert.Equal(t, []int{0, 3}, []int{g.Frame().Score, g.Frame().Lives})
	assert.Equal(t, levels.Solid, g.BrickAt(3, 4))
}

func TestChangingLevelAtAnyMomentLeavesNothingBehind(t *testing.T) {
	for _, first := range []frame.Action{0, frame.GiveUpBall, frame.RemoveBricks, frame.Pause} {
		for _, wait := range []time.Duration{0, second / 2, second - frame.TickDuration, second + second/4} {
			for _, key := range []frame.Action{frame.NextLevel, frame.RestartLevel, frame.NewGame, frame.Retry} {
				if first == frame.RemoveBricks && key == frame.Retry {
					continue // a level that has ended cannot be retried
				}
				g := busy(t, gametest.Cheat(), gametest.Brick(28, 5, 10), gametest.NextLevel(), gametest.Brick(20, 0, 0))
				g.Press(first)
				g.RunFor(wait)

				g.Press(key)
				level := g.Frame().Level.Number
				g.Press(frame.Resume)

				assertCalm(t, g)
				assert.Equal(t, level, g.Frame().Level.Number)
			}
		}
	}
}
