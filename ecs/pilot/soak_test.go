package pilot_test

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/pilot"
	"carom/levels"
)

const soakSeeds = 5

// record is how a pilot did on one level, over the seeds.
type record struct {
	// clears are the seconds of each game that it won, in order.
	clears    []float64
	livesLost int
}

func soak(t *testing.T, kind pilot.Kind, all []levels.Level) []record {
	records := make([]record, len(all))
	t.Run(string(kind), func(t *testing.T) {
		for i, level := range all {
			t.Run(levels.FileName(level.Number), func(t *testing.T) {
				t.Parallel()
				r := &records[i]
				for seed := uint64(1); seed <= soakSeeds; seed++ {
					result := match{level: level, pilot: kind, seed: seed, seconds: 600}.play(t)
					r.livesLost += len(result.losses)
					if result.outcome == frame.Cleared {
						r.clears = append(r.clears, result.seconds)
					} else if kind == pilot.Auto {
						t.Logf("seed %d: %v after %.0f s", seed, result.outcome, result.seconds)
					}
				}
				slices.Sort(r.clears)
			})
		}
	})
	return records
}

// report logs the totals, and returns how many levels were cleared on at least one seed.
func report(t *testing.T, kind pilot.Kind, records []record) int {
	cleared, lost := 0, 0
	var clears []float64
	for _, r := range records {
		cleared, lost, clears = cleared+min(1, len(r.clears)), lost+r.livesLost, append(clears, r.clears...)
	}
	t.Logf("%s: %d of %d levels, %d of %d games, %d lives lost", kind, cleared, len(records), len(clears), soakSeeds*len(records), lost)
	if slices.Sort(clears); len(clears) > 0 {
		t.Logf("%s: a win takes %.0f s at the median and %.0f s at most", kind, clears[len(clears)/2], slices.Max(clears))
	}
	return cleared
}

func TestSoakClearsOtherPeoplesLevels(t *testing.T) {
	if os.Getenv("CAROM_SOAK") == "" {
		t.Skip("CAROM_SOAK is not set, and this takes minutes")
	}
	dir := os.Getenv("CAROM_TEST_LEVELS")
	if dir == "" {
		t.Skip("CAROM_TEST_LEVELS names no folder of levels")
	}
	pack, err := levels.ReadPack(dir)
	require.NoError(t, err)

	cleared := report(t, pilot.Auto, soak(t, pilot.Auto, pack.Levels()))
	report(t, pilot.Idle, soak(t, pilot.Idle, pack.Levels()))

	assert.GreaterOrEqual(t, float64(cleared)/float64(len(pack)), 50.0/56, "the share of levels cleared")
}
