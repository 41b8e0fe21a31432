package pilot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

// table returns the level that has some fields, and neither rewards nor fire.
func table(t testing.TB, fields string) levels.Level {
	file, err := levels.Parse("table", []byte("(number: 1, reward_chance: 0, burn_chance: 0, matrix: [], "+fields+")"))
	require.NoError(t, err)
	return file.Level
}

func TestLeadsAMovingTargetWithItsServe(t *testing.T) {
	level := table(t, `bodies: [(at: (-18, 12), path: [(36, 0)], speed: 5, bricks: [(kind: 20)])]`)
	for seed := range uint64(3) {
		m := match{level: level, seed: seed, seconds: 3}
		assert.Equal(t, frame.Cleared, m.play(t).outcome, "seed %d", seed)
	}
}

func TestKeepsClearOfATurningBladeOfSpikes(t *testing.T) {
	clearsUnharmed(t, match{seconds: 90, level: table(t, `bodies: [
		(at: (8, -4), spin: 60, bricks: [(kind: 91, shape: Box(7, 0.6))]),
		(at: (0, 11), bricks: [(kind: 12, at: (-9, 0)), (kind: 12), (kind: 12, at: (9, 0))])]`)})
}

func TestFetchesAWaferThatMoves(t *testing.T) {
	clearsUnharmed(t, match{seconds: 20, level: table(t, `bodies: [(at: (-10, -3), path: [(20, 0)], bricks: [(kind: 57)])]`)})
}

func TestGoesByThePhysicsInForceAndNotThoseItWasMadeWith(t *testing.T) {
	m := match{level: wall(), preset: "pinball", seed: 1, seconds: 10}
	right := m.play(t)
	var err error
	m.player, err = pilot.New(pilot.Auto, m.seed, configs.Default().Physics)
	require.NoError(t, err)
	assert.Equal(t, right.hash, m.play(t).hash)
}

// Blasts and cuts make bodies of the grid's bricks, on top of the most that a level may have.
func TestThePilotSteersAmongMoreBodiesThanALevelBeginsWith(t *testing.T) {
	f := gametest.New(t, gametest.Brick(20, 0, 0)).Frame()
	for i := range frame.ID(levels.MaxBodyBricks + levels.Rows*levels.Columns) {
		f.Bodies = append(f.Bodies, frame.Body{ID: 10 + i, Motion: levels.Loose, Position: geom.V(10, 10), Bricks: 1, Mass: 1})
		f.BodyBricks = append(f.BodyBricks, frame.BodyBrick{ID: 5000 + i, Body: 10 + i, Brick: frame.Brick{Kind: levels.Plain}, Shape: levels.Box(1, 1)})
	}
	hand, err := pilot.New(pilot.Auto, 1, f.Physics)
	require.NoError(t, err)

	assert.True(t, hand.Steer(f).Move.Finite())
}
