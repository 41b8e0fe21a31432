package system_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
)

func TestHelpComesByTheShareOfBricksLeft(t *testing.T) {
	g := breakOf(t, 9, gametest.Set("rules.ending.help_share", 0.5), gametest.Set("rules.ending.help_seconds", 0.25))
	g.RunFor(second / 2)
	require.False(t, g.Frame().Beacon, "12 of 21 are left")

	strike(t, g, 5, 9)
	strike(t, g, 5, 10)
	require.False(t, g.Frame().Beacon, "it waits for a lull")
	g.RunFor(second / 3)

	assert.True(t, g.Frame().Beacon)
}

// wandering has a ball that has crossed the table, slowly climbing, for over a second.
func wandering(t *testing.T, options ...gametest.Option) *gametest.Game {
	t.Helper()
	g := start(t, paying(append(options, patient(), gametest.Brick(20, 14, 10))...)...)
	g.AddBall(gametest.At(-3, -6.75), gametest.Moving(16, 0.5))
	g.RunUntil(frame.BrickDestroyed)
	g.Press(frame.Hurry | frame.CallBack)
	require.False(t, g.Frame().Adrift)
	g.RunFor(second * 11 / 10)
	return g
}

func soonAdrift() gametest.Option { return gametest.Set("rules.ending.adrift_seconds", 1) }

func TestAHurriedBallIsFastUntilItComesHome(t *testing.T) {
	g := wandering(t, soonAdrift())
	require.True(t, g.Frame().Adrift)
	speed := g.Ball().Velocity.Len()

	g.Press(frame.Hurry)
	assert.InDelta(t, 2.5*speed, g.Ball().Velocity.Len(), 0.1)
	for g.Frame().Adrift {
		g.Step(frame.Input{})
	}
	g.Step(frame.Input{})

	ball := g.Ball()
	assert.InDelta(t, 1, ball.Pace, 0)
	assert.InDelta(t, 0.9, (ball.Position.Y-paddleY)/-ball.Velocity.Y, 0.05, "seconds to meet it")
	g.Press(frame.CallBack)
	assert.Empty(t, g.Events(frame.BallCalledBack), "that would save a life")
}

func TestABallCalledBackIsServedAgainAndCostsTheBreak(t *testing.T) {
	g := wandering(t, soonAdrift())

	g.Press(frame.CallBack)

	f, called := g.Frame(), g.Events(frame.BallCalledBack)[0]
	assert.Equal(t, []int{int(frame.Serving), 3, 0}, []int{int(f.Phase), f.Lives, f.Break})
	assertNear(t, g.Ball().Position, called.At.Add(called.Direction), 1e-9)
	assert.False(t, f.Adrift)
}

func TestByDefaultNoBallIsAdrift(t *testing.T) {
	g := wandering(t)

	g.Press(frame.Hurry | frame.CallBack)

	assert.False(t, g.Ball().Hurried)
	assert.Equal(t, frame.Playing, g.Frame().Phase)
}
