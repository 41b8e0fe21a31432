package pilot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/pilot"
	"carom/levels"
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
