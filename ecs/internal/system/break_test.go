package system_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
)

// paying has bonuses in tens, and a break that rises with every two hits.
func paying(options ...gametest.Option) []gametest.Option {
	return append([]gametest.Option{gametest.Set("rules.score.break_step", 2), gametest.Set("rules.score.bonus", 10), slick()}, options...)
}

// breakOf hits so many bricks of row 5.
func breakOf(t *testing.T, hits int, options ...gametest.Option) *gametest.Game {
	t.Helper()
	g := start(t, append(options, gametest.Bricks(20, 5, 0, 5, 19))...)
	for column := range hits {
		strike(t, g, 5, column)
	}
	return g
}

func points(events []frame.Event) (each []int) {
	for _, event := range events {
		each = append(each, event.Points)
	}
	return each
}

func TestABreakRaisesWhatHitsPayUpToALimit(t *testing.T) {
	g := breakOf(t, 12, paying(gametest.Set("rules.score.break_step", 1))...)

	assert.Equal(t, []int{25, 50, 75, 100, 125, 150, 175, 200, 225, 250, 250, 250}, points(g.Events(frame.BrickDestroyed)))
	assert.Len(t, g.Events(frame.BreakRaised), 9)
	assert.Equal(t, []int{12, 10}, []int{g.Frame().Break, g.Frame().BreakWorth})
}

func TestByDefaultABreakIsCountedInSilenceAndPaysNothing(t *testing.T) {
	g := breakOf(t, 5)
	g.Press(frame.GiveUpBall)

	assert.Equal(t, frame.Tally{Points: 125, Ticks: g.Frame().Tick, BestBreak: 5, LivesLost: 1}, g.Frame().Tally)
	assert.Zero(t, g.Frame().Break)
	assert.Empty(t, append(g.Events(frame.BreakRaised), g.Events(frame.BreakEnded)...))
}

func TestALostLifeEndsTheBreakButASpareBallDoesNot(t *testing.T) {
	g := breakOf(t, 3, paying()...)
	g.RunUntil(frame.BallLost)
	require.Equal(t, 3, g.Frame().Break)

	ended := g.RunUntil(frame.BreakEnded)

	assert.Len(t, g.Events(frame.LifeLost), 1)
	assert.Equal(t, []int{3, 0, 1}, []int{ended.Count, g.Frame().Break, g.Frame().BreakWorth})
}

func TestAShotThatHitsNothingEndsTheBreak(t *testing.T) {
	g := start(t, paying(straight(), gametest.Bricks(20, 4, 10, 5, 10))...)
	dropOnPaddle(g, 1)
	g.RunUntil(frame.PaddleHit)
	g.RunUntil(frame.PaddleHit)
	require.Equal(t, 2, g.Frame().Break)

	g.RunUntil(frame.PaddleHit)

	assert.Zero(t, g.Frame().Break)
	assert.Equal(t, 2, g.Frame().Tally.BestBreak)
}

func TestABankShotPaysForTheFirstBrickAfterASideWall(t *testing.T) {
	play := func(vx float64) *gametest.Game {
		g := start(t, paying(straight(), gametest.Bricks(11, 2, 0, 2, 19))...)
		g.AddBall(gametest.At(-vx/12, paddleY+1.7), gametest.Moving(vx, -12))
		g.RunUntil(frame.BrickHit)
		return g
	}
	assert.Empty(t, play(2).Frame().Bonuses)

	g := play(14)

	assert.Equal(t, []frame.BonusTotal{{Kind: frame.BankShot, Count: 1, Points: 10}}, g.Frame().Bonuses)
	assert.Equal(t, g.Events(frame.BrickHit)[0].At, g.Events(frame.BonusEarned)[0].At)
}

func TestTrickShotsPayNoBonusOnceParHasGone(t *testing.T) {
	g := start(t, paying(straight(), gametest.Bricks(11, 2, 0, 2, 19), gametest.Edit(func(l *levels.Level) { l.Par = 1 }))...)
	g.AddBall(gametest.At(-14.0/12, paddleY+1.7), gametest.Moving(14, -12))
	g.RunUntil(frame.BrickHit)

	assert.Len(t, g.Events(frame.WallHit), 1)
	assert.Empty(t, g.Frame().Bonuses)
}

func TestNoBonusComesOfABrickThatTakesNoDamage(t *testing.T) {
	g := start(t, paying(straight(), gametest.Bricks(90, 2, 0, 2, 19))...)
	g.AddBall(gametest.At(-1, paddleY+1.7), gametest.Moving(14, -12))
	g.RunUntil(frame.BrickHit)

	assert.Equal(t, []int{0, 0}, []int{g.Frame().Score, g.Frame().Break})
}

func TestASpinningBallMakesACurvedShot(t *testing.T) {
	g := start(t, paying(straight(), gametest.Set("physics.ball.curve", 1), gametest.Bricks(20, 8, 0, 8, 19))...)
	dropOnPaddle(g, 0, gametest.Spinning(18))

	assert.Equal(t, frame.CurvedShot, g.RunUntil(frame.BonusEarned).Bonus)
}

func TestCannonsAndPotsPayOnlyWhenABallSentTheBody(t *testing.T) {
	const puck = `(name: "a", at: (0, 0), loose: true, mass: 1, drag: 0, bricks: [(kind: 13, shape: Circle(0.7))])`
	for bonus, fields := range map[frame.Bonus]string{
		frame.Cannon: `bodies: [` + puck + `, (at: (0, 6), bricks: [(kind: 20)])]`,
		frame.Pot:    `bodies: [` + puck + `], pockets: [(at: (0, 6), radius: 1)]`,
	} {
		sent, flung := start(t, paying(gametest.Bodies(fields))...), start(t, paying(gametest.Bodies(fields))...)
		strikeFrom(t, sent, 0, -3)
		flung.Fling("a", 0, 20, 0)
		sent.RunFor(second / 2)
		flung.RunFor(second / 2)

		require.Len(t, sent.Frame().Bonuses, 1, bonus)
		assert.Equal(t, []int{int(bonus), 1}, []int{int(sent.Frame().Bonuses[0].Kind), sent.Frame().Bonuses[0].Count})
		assert.Positive(t, flung.Frame().Score, bonus)
		assert.Empty(t, flung.Frame().Bonuses, bonus)
	}
}

// finish plays a level of one brick with a par of 10 s, and clears it after a wait.
func finish(t *testing.T, wait time.Duration, loseOne bool, options ...gametest.Option) *gametest.Game {
	t.Helper()
	level := []gametest.Option{patient(), gametest.Brick(20, 5, 10), gametest.Edit(func(l *levels.Level) { l.Par = 10 })}
	g := gametest.New(t, paying(append(level, options...)...)...)
	if loseOne {
		drain(g)
		g.RunFor(2 * second)
	}
	park(g)
	g.RunFor(wait)
	strike(t, g, 5, 10)
	require.Equal(t, frame.Cleared, g.Frame().Outcome)
	return g
}

func TestAQuickAndFlawlessFinishPaysAtOnce(t *testing.T) {
	quick, slow, clumsy := finish(t, 2500*time.Millisecond, false), finish(t, 12*second, false), finish(t, 12*second, true)

	assert.Equal(t, []frame.BonusTotal{{Kind: frame.UnderPar, Count: 1, Points: 7 * 60}, {Kind: frame.Flawless, Count: 1, Points: 445}}, quick.Frame().Bonuses)
	assert.Equal(t, 2*(25+420), quick.Frame().Tally.Points)
	assert.Equal(t, []int{50, 25}, []int{slow.Frame().Score, clumsy.Frame().Score})
}

func TestBricksRemovedByTheCheatEarnNoFinish(t *testing.T) {
	g := start(t, paying(gametest.Cheat())...)

	g.Press(frame.RemoveBricks)

	assert.Equal(t, []int{int(frame.Cleared), 0}, []int{int(g.Frame().Outcome), g.Frame().Score})
}

func TestTheTallyStandsStillOnceTheLevelHasEnded(t *testing.T) {
	g := finish(t, second, false, gametest.NextLevel(), gametest.Brick(20, 0, 0))
	ended := g.Frame().Tally
	g.RunFor(second / 2)
	assert.Equal(t, ended, g.Frame().Tally)

	g.RunUntil(frame.LevelStarted)
	g.RunFor(second)

	assert.Zero(t, g.Frame().Tally)
	assert.Empty(t, g.Frame().Bonuses)
}

func TestPlayingAgainGoesBackToHowTheLevelBegan(t *testing.T) {
	for name, after := range map[string][]gametest.Option{"the last level": nil, "one of several": {gametest.NextLevel(), gametest.Brick(20, 0, 0)}} {
		g := finish(t, 0, true, append(after, gametest.Score(1000))...)
		g.Press(frame.Pause)

		g.Press(frame.PlayAgain)

		f := g.Frame()
		assert.Equal(t, []int{0, 1000, 3, 1, int(frame.Serving)}, []int{f.Level.Index, f.Score, f.Lives, f.BricksLeft, int(f.Phase)}, name)
		g.Press(frame.PlayAgain)
		assert.Len(t, g.Events(frame.LevelStarted), 2, "only a cleared level is played again")
		strike(t, g, 5, 10)
		assert.Greater(t, g.Frame().Score, 1000, name)
	}
}

func TestALifeLevelPaysForNoMoreHitsThanItBeganWith(t *testing.T) {
	// Three bricks in an L grow a fourth, and then stay as they are. One that is broken grows again.
	life := paying(patient(), gametest.Bricks(20, 4, 10, 4, 11), gametest.Brick(20, 5, 10), gametest.Edit(func(l *levels.Level) { l.Life = true }))
	farmed := gametest.New(t, life...)
	park(farmed)
	for range 5 {
		farmed.RunUntil(frame.BrickBorn)
		strike(t, farmed, 5, 11)
	}
	assert.Equal(t, []int{25, 25, 50, 0, 0}, points(farmed.Events(frame.BrickDestroyed)))

	quick := gametest.New(t, life...)
	park(quick)
	strike(t, quick, 5, 10)
	quick.RunUntil(frame.LevelCleared)
	assert.Contains(t, quick.Frame().Bonuses, frame.BonusTotal{Kind: frame.Spared, Count: 1, Points: 2 * 10})
	assert.Greater(t, quick.Frame().Score, farmed.Frame().Score)
}
