package system_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
)

// ownKey gives the level a config key of its own.
func ownKey(key, value string) gametest.Option {
	return gametest.Edit(func(l *levels.Level) { l.Config = append(l.Config, configs.Override{Key: key, Value: value}) })
}

// rebound returns the share of its speed that a ball keeps off the top wall.
func rebound(g *gametest.Game, x float64) float64 {
	g.AddBall(gametest.At(x, 13), gametest.Moving(0, 20))
	g.RunUntil(frame.WallHit)
	balls := g.Frame().Balls
	return balls[len(balls)-1].Velocity.Len() / 20
}

func TestALevelsOwnConfigHoldsWhileItIsPlayed(t *testing.T) {
	g := start(t, gametest.NoAssists(), gametest.Cheat(), gametest.NextLevel(), gametest.Brick(20, 0, 0), ownKey("physics.wall.restitution", "0.5"))

	for _, want := range []float64{1, 0.5, 1} {
		assert.Equal(t, want, g.Frame().Physics.Wall.Restitution)
		assert.InDelta(t, want, rebound(g, 0), 0.01)
		g.Press(frame.NextLevel)
	}
}

func TestThePlayersKeysWinOverALevelsAlsoWhenTunedLive(t *testing.T) {
	g := start(t, ownKey("physics.wall.restitution", "0.5"), ownKey("physics.ball.serve_speed", "9"), gametest.Set("physics.ball.serve_speed", 16))
	assert.Equal(t, 16.0, g.Frame().Physics.Ball.ServeSpeed)

	physics := configs.Default().Physics
	physics.Assist, physics.Wall.Restitution = configs.Assist{}, 0.8
	require.NoError(t, g.Game().Apply(frame.Change{Physics: &physics}))
	assert.InDelta(t, 0.5, rebound(g, 0), 0.01)

	require.NoError(t, g.Game().Apply(frame.Change{Pinned: new(configs.Pinned("physics.wall.restitution "))}))
	assert.InDelta(t, 0.8, rebound(g, 5), 0.01)
	assert.Equal(t, 9.0, g.Frame().Physics.Ball.ServeSpeed)
}

func TestALevelsOwnRulesGiveItsLivesAndItsPickups(t *testing.T) {
	g := start(t, ownKey("rules.lives.start", "7"), ownKey("rules.pickups.reward_chance", "1"), gametest.Cheat(), gametest.NextLevel(), gametest.Brick(20, 0, 0))
	assert.Equal(t, 7, g.Frame().Lives)
	assert.NotEqual(t, levels.NoPickup, g.Frame().Bricks[0][0].Reward)

	g.Press(frame.NextLevel)
	assert.Equal(t, 5, g.Frame().Lives, "the next level lets a player hold no more")
	assert.Equal(t, levels.NoPickup, g.Frame().Bricks[0][0].Reward)

	g.Press(frame.NewGame)
	assert.Equal(t, 7, g.Frame().Lives)
}

func TestARetunedRadiusReachesTheHeldBall(t *testing.T) {
	g, physics := start(t), configs.Default().Physics
	for _, physics.Ball.Radius = range []float64{0.7, 0.3} {
		require.NoError(t, g.Game().Apply(frame.Change{Physics: &physics}))
		g.Step(frame.Input{})

		assert.Equal(t, physics.Ball.Radius, g.Ball().Radius)
	}
}
