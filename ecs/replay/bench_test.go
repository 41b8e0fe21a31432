package replay

import (
	"io"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
)

// BenchmarkRatioRecording plays the same inputs with and without a recorder.
func BenchmarkRatioRecording(b *testing.B) {
	s := start(b, options(), pilot.Auto)
	inputs := make([]frame.Input, 20*second)
	for i := range inputs {
		inputs[i] = s.pilot.Steer(s.last())
		s.Step(inputs[i])
		s.keepFrame()
	}
	var shown frame.Frame
	timed := func(step func(frame.Input), fill func(*frame.Frame)) time.Duration {
		began := time.Now()
		for _, in := range inputs {
			step(in)
			fill(&shown)
		}
		return time.Since(began)
	}

	var plain, recorded time.Duration
	for b.Loop() {
		g, err := game.New(options())
		require.NoError(b, err)
		r, err := Record(io.Discard, options())
		require.NoError(b, err)
		plain, recorded = plain+timed(g.Step, g.Frame), recorded+timed(r.Step, r.Frame)
	}
	b.ReportMetric(float64(recorded)/float64(plain), "recorded/plain")
}
