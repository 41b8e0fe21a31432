package system_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
	"carom/physics/geom"
)

// threeLevels have 1, 2 and 3 bricks, and the numbers 1, 2 and 7.
func threeLevels() []gametest.Option {
	return []gametest.Option{
		gametest.NextLevel(), gametest.Bricks(20, 0, 0, 0, 1), gametest.Gravity(10),
		gametest.NextLevel(), gametest.Bricks(20, 0, 0, 0, 2), gametest.Edit(func(l *levels.Level) { l.Number = 7 }),
	}
}

func TestClearingALevelFadesToTheNextWithScoreAndLives(t *testing.T) {
	g := start(t, append([]gametest.Option{gametest.Brick(90, 5, 5), gametest.Lives(2)}, threeLevels()...)...)

	strike(t, g, 0, 0)
	assert.Equal(t, frame.LevelChange, g.Frame().Phase)
	assert.Equal(t, frame.Cleared, g.Frame().Outcome)

	g.RunUntil(frame.LevelStarted)
	f := g.Frame()
	assert.Greater(t, f.Dim, 0.9)
	assert.Equal(t, []int{2, 25, 2, 2}, []int{f.Level.Number, f.Score, f.Lives, f.BricksLeft})
	assert.Equal(t, geom.V(0, -10), f.Gravity)
	assert.Equal(t, levels.Empty, g.BrickAt(5, 5))
}

func TestALevelUpBrickClearsTheLevelAndLeavesNothingBehind(t *testing.T) {
	g := busy(t, append([]gametest.Option{gametest.Brick(50, 2, 4), gametest.Brick(28, 5, 10)}, threeLevels()...)...)

	strike(t, g, 2, 4)
	g.RunUntil(frame.LevelStarted)

	assert.Equal(t, 2, g.Frame().Level.Number)
	assert.Equal(t, 1, g.Frame().Multiplier)
	assertCalm(t, g)
}

func TestALevelClearedInTheTickThatLosesTheLastBallIsCleared(t *testing.T) {
	play := func(clearAt int) (g *gametest.Game, ticks int) {
		g = start(t, gametest.Cheat(), gametest.Lives(1))
		g.AddBall(gametest.At(15, -14), gametest.Moving(0, -20))
		for g.Frame().Outcome == frame.Undecided {
			if ticks++; ticks == clearAt {
				g.Press(frame.RemoveBricks)
			} else {
				g.Step(frame.Input{})
			}
		}
		return g, ticks
	}
	lost, drainedAt := play(0)
	require.Equal(t, frame.Lost, lost.Frame().Outcome)

	g, _ := play(drainedAt)

	assert.Equal(t, frame.Victory, g.Frame().Phase)
	assert.Equal(t, 1, g.Frame().Lives)
}

func TestALevelWithNothingToBreakIsClearedAtOnce(t *testing.T) {
	g := gametest.New(t, gametest.Brick(90, 3, 3), gametest.Brick(91, 3, 4), gametest.Brick(54, 3, 5))
	g.Step(frame.Input{})

	assert.Equal(t, frame.Cleared, g.Frame().Outcome)
}

func TestVictoryComesOnceAndNewGameBringsEverythingBack(t *testing.T) {
	g := gametest.New(t, gametest.Brick(20, 5, 10), gametest.NextLevel(), gametest.Brick(41, 5, 10))
	strike(t, g, 5, 10)
	g.RunUntil(frame.LevelStarted)
	strike(t, g, 5, 10)

	g.RunFor(30 * second)
	assert.Len(t, g.Events(frame.GameWon), 1)
	assert.Len(t, g.Events(frame.LevelCleared), 2)
	assert.Equal(t, []int{25, 4}, []int{g.Frame().Score, g.Frame().Lives})

	g.Press(frame.NewGame)
	f := g.Frame()
	assert.Equal(t, frame.Serving, f.Phase)
	assert.Equal(t, []int{1, 0, 3, 1}, []int{f.Level.Number, f.Score, f.Lives, f.BricksLeft})
	strike(t, g, 5, 10)
	assert.Equal(t, 25, g.Frame().Score, "the level pays again")
}

func TestALevelDownBrickGoesBackToALevelThatPaysNothing(t *testing.T) {
	g := gametest.New(t, gametest.Brick(41, 5, 10), gametest.Brick(20, 5, 15),
		gametest.NextLevel(), gametest.Brick(20, 0, 0), gametest.Brick(54, 5, 10))
	clearFirst := func() {
		strike(t, g, 5, 10)
		strike(t, g, 5, 15)
		g.RunUntil(frame.LevelStarted)
		assert.Equal(t, []int{2, 25, 4}, []int{g.Frame().Level.Number, g.Frame().Score, g.Frame().Lives})
	}
	clearFirst()

	strike(t, g, 5, 10)
	assert.Equal(t, frame.SentBack, g.Frame().Outcome)
	g.RunUntil(frame.LevelStarted)
	assert.Equal(t, []int{1, 2}, []int{g.Frame().Level.Number, g.Frame().BricksLeft})

	clearFirst()
}

func TestOnTheFirstLevelALevelDownBrickJustBreaks(t *testing.T) {
	assert.Equal(t, frame.Playing, hit(t, 54).Frame().Phase)
}

func TestRetryTakesBackWhatTheLevelPaidAndGivesNoLifeBack(t *testing.T) {
	for name, c := range map[string]struct {
		brick             levels.Brick
		lives, lost, want int
	}{
		"one lost":                   {20, 3, 1, 2},
		"one won":                    {41, 3, 0, 3},
		"one won and one lost":       {41, 3, 1, 2},
		"playing on the one it gave": {41, 1, 1, 1},
	} {
		g := hit(t, c.brick, gametest.Score(100), gametest.Lives(c.lives))
		for range c.lost {
			g.Press(frame.GiveUpBall)
		}
		for range 2 {
			g.Press(frame.Pause)
			g.Press(frame.Retry)

			f := g.Frame()
			assert.Equal(t, frame.Serving, f.Phase, name)
			assert.Equal(t, []int{100, c.want, 2}, []int{f.Score, f.Lives, f.BricksLeft}, name)
		}
	}
}

func TestRetryKeepsToALoweredLimitOfLives(t *testing.T) {
	g, rules := start(t, gametest.Lives(5)), configs.Default().Rules
	rules.Lives.Max = 3
	require.NoError(t, g.Game().Apply(frame.Change{Rules: &rules}))

	g.Press(frame.Retry)

	assert.Equal(t, 3, g.Frame().Lives)
}

func TestRetryDoesNotUndoTheEndOfALevel(t *testing.T) {
	lost := start(t, gametest.Lives(1))
	drain(lost)
	lost.Press(frame.Retry)
	assert.Equal(t, frame.GameOver, lost.Frame().Phase)

	sentBack := hit(t, 54, gametest.NextLevel(), gametest.StartHere(), gametest.Brick(20, 0, 0))
	sentBack.Press(frame.Pause)
	sentBack.Press(frame.Retry)
	sentBack.RunFor(2 * second)
	assert.Equal(t, 1, sentBack.Frame().Level.Number)
}

func TestAReloadedLevelStartsAgainWithTheSameScore(t *testing.T) {
	g := busy(t)
	score := g.Frame().Score
	edited := levels.Level{Name: "Edited"}
	edited.Grid[3][3] = 13

	require.NoError(t, g.Game().Apply(frame.Change{Level: &edited}))
	g.Step(frame.Input{})

	assert.Equal(t, "Edited", g.Frame().Level.Title)
	assert.Equal(t, levels.Brick(13), g.BrickAt(3, 3))
	assert.Equal(t, score, g.Frame().Score)
	assertCalm(t, g)
}

func TestAPauseFreezesEverythingAndLeavesNoTrace(t *testing.T) {
	for _, before := range []frame.Action{0, frame.GiveUpBall} {
		paused, unpaused := busy(t), busy(t)
		paused.Press(before)
		unpaused.Press(before)

		paused.Press(frame.Pause)
		frozen := paused.Frame()
		paused.MovePaddle(5, 5, 20*second)
		paused.Press(frame.Serve)
		assert.Equal(t, frame.Paused, frozen.Phase)
		assert.Equal(t, frozen, paused.Frame())

		paused.Press(frame.Resume)
		unpaused.Step(frame.Input{})
		paused.RunFor(2 * second)
		unpaused.RunFor(2 * second)
		assert.Equal(t, unpaused.Game().Hash(), paused.Game().Hash())
	}
}

func TestTheClickThatResumesDoesNotServe(t *testing.T) {
	g := start(t)
	g.Press(frame.Pause)

	g.Press(frame.Resume | frame.Serve)

	assert.Equal(t, frame.Serving, g.Frame().Phase)
}

func TestGivingUpFromThePauseCostsALife(t *testing.T) {
	g := start(t)
	g.Press(frame.Pause)

	g.Press(frame.GiveUpBall)

	assert.Equal(t, frame.Respawning, g.Frame().Phase)
	assert.Equal(t, frame.GaveUp, g.Events(frame.LifeLost)[0].Cause)
}
