// Package ratio measures one piece of work against another in a benchmark.
package ratio

import (
	"slices"
	"testing"
	"time"
)

// Race times two pieces of work by turns, so that both meet the same load on the machine.
type Race struct{ laps [2][]time.Duration }

// Lap runs each once.
func (r *Race) Lap(ours, theirs func()) {
	for side, work := range [...]func(){ours, theirs} {
		start := time.Now()
		work()
		r.laps[side] = append(r.laps[side], time.Since(start))
	}
}

// Medians returns each side's median lap, in microseconds.
func (r *Race) Medians() (ours, theirs float64) {
	median := func(laps []time.Duration) float64 {
		slices.Sort(laps)
		return float64(laps[len(laps)/2]) / float64(time.Microsecond)
	}
	return median(r.laps[0]), median(r.laps[1])
}

// Report runs a whole benchmark as a race, and reports both medians and their ratio.
func Report(b *testing.B, ours, theirs func()) {
	b.Helper()
	var race Race
	for b.Loop() {
		race.Lap(ours, theirs)
	}
	ourTime, theirTime := race.Medians()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ourTime, "µs-ours")
	b.ReportMetric(theirTime, "µs-theirs")
	b.ReportMetric(ourTime/theirTime, "ratio")
}
