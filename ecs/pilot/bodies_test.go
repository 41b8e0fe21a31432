package pilot_test

import (
	"testing"
	"time"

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

// BenchmarkRatioPinned compares the autopilot's time with a ball pinned to the ceiling to that in ordinary play.
func BenchmarkRatioPinned(b *testing.B) {
	ceiling := wall()
	ceiling.Grid, ceiling.Gravity.Down = levels.Grid{2: {2: 20, 3: 20}}, -levels.MaxGravity
	perSecond := func(m match) float64 {
		steer, seconds := replayer(b, m), m.play(b).seconds
		began := time.Now()
		steer()
		return float64(time.Since(began)) / seconds
	}
	var pinned, ordinary float64
	for b.Loop() {
		pinned += perSecond(match{level: ceiling, seed: 1, seconds: 60})
		ordinary += perSecond(match{level: busy(), seed: 1, seconds: 60})
	}
	b.ReportMetric(pinned/ordinary, "pinned/ordinary")
}
