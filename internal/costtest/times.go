package costtest

import (
	"slices"
	"testing"
	"time"
)

// Times holds how long each tick or frame took.
type Times []time.Duration

// Time does some work, and adds its time on the wall.
func (t *Times) Time(work func()) {
	start := time.Now()
	work()
	*t = append(*t, time.Since(start))
}

// Sum returns the total, in seconds.
func (t Times) Sum() (seconds float64) {
	for _, one := range t {
		seconds += one.Seconds()
	}
	return seconds
}

// Mean returns the mean, in seconds.
func (t Times) Mean() float64 { return t.Sum() / float64(len(t)) }

// Report gives a benchmark the mean, the median, the 99th percentile and the longest, in place of its own time.
// The unit is a millisecond or a microsecond.
func (t Times) Report(b *testing.B, unit time.Duration) {
	sorted, name := slices.Sorted(slices.Values(t)), unit.String()[1:]
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(t.Mean()/unit.Seconds(), name+"-mean")
	for label, percent := range map[string]int{"-median": 50, "-p99": 99, "-worst": 100} {
		b.ReportMetric(float64(sorted[(len(sorted)-1)*percent/100])/float64(unit), name+label)
	}
}
