package game_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

// missBy plays on as Foresee supposes, and returns how far the first ball ever is from its foreseen place.
func missBy(t *testing.T, g *gametest.Game, change frame.Change, ticks int) (worst float64) {
	t.Helper()
	before := gametest.FullHash(g.Game())
	paths, err := g.Game().Foresee(change, ticks)
	require.NoError(t, err)
	require.Equal(t, before, gametest.FullHash(g.Game()), "it changes nothing")
	require.NoError(t, g.Game().Apply(change))
	if len(paths) == 0 {
		return 0
	}
	for _, foreseen := range paths[0] {
		nearest := levels.FieldWidth
		for _, ball := range g.Frame().Balls {
			nearest = min(nearest, ball.Position.Dist(foreseen))
		}
		var input frame.Input
		if worst = max(worst, nearest); g.Frame().Phase == frame.Serving {
			input.Actions = frame.Serve
		}
		g.Step(input)
	}
	return worst
}

func TestForeseeFollowsAServeUnderOtherPhysics(t *testing.T) {
	g := gametest.New(t, gametest.Level(levels.Campaign()[0]))
	physics := g.Frame().Physics
	physics.World.Downhill, physics.Ball.ServeSpeed = 12, 25

	paths, err := g.Game().Foresee(frame.Change{Physics: &physics}, 12)
	require.NoError(t, err)
	require.Len(t, paths[0], 13)
	assert.InDelta(t, 25*11*frame.TickSeconds, paths[0][12].Dist(paths[0][0]), 0.1)
	assert.Less(t, missBy(t, g, frame.Change{Physics: &physics}, 360), 0.01)
}

func TestForeseeMeetsABodyWhereItsMotorWillHaveIt(t *testing.T) {
	g := gametest.New(t, gametest.Brick(20, 0, 0),
		gametest.Bodies(`bodies: [(at: (-8, 5), path: [(16, 0)], speed: 8, spin: 40, bricks: [(kind: 90, shape: Box(4, 2))])]`))
	g.RunFor(2500 * time.Millisecond) // it is on its way back
	g.AddBall(gametest.At(0, -4), gametest.Moving(0, 16))

	assert.Less(t, missBy(t, g, frame.Change{}, 120), 0.1)
	assert.Greater(t, g.Ball().Velocity.Dist(geom.V(0, 16)), 5.0, "it has bounced")
}

func TestForeseeIsRightForASecondOnNearlyEveryTable(t *testing.T) {
	tables, near := levels.Tour(), 0
	for _, table := range tables {
		g := gametest.New(t, gametest.Level(table), gametest.PilotOfKind(pilot.Idle))
		g.RunFor(1500 * time.Millisecond)
		if miss := missBy(t, g, frame.Change{}, frame.TicksPerSecond); miss < 0.5 {
			near++
		} else {
			t.Logf("%s: off by %.2f u", table.Title(), miss)
		}
	}
	assert.GreaterOrEqual(t, 10*near, 9*len(tables))
}
