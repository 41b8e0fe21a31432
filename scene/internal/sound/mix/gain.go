package mix

import (
	"math"

	"carom/scene/internal/sound/synth"
)

// ramp is a gain that slides to its target, as a jump would click.
type ramp struct{ level, target float64 }

func (r *ramp) silent() bool {
	const inaudible = 1e-4
	return r.target == 0 && r.level < inaudible
}

// apply multiplies the samples by the gain, while it goes a share of the way to its target.
func (r *ramp) apply(samples []synth.Stereo, share float64) {
	from, change := r.level, (r.target-r.level)*share
	for i := range samples {
		gain := from + change*float64(i+1)/float64(len(samples))
		samples[i][0] *= gain
		samples[i][1] *= gain
	}
	r.level = from + change
}

// Ceiling is the largest sample that a mixer gives: 1 dB below full scale, which leaves room for resampling.
const Ceiling = 0.89

// limiter turns the stream down at once when it would pass the [Ceiling], and lets it back up slowly.
type limiter struct {
	// excess is how far the recent peak lay above the ceiling.
	excess float64
}

func (l *limiter) apply(samples []synth.Stereo) {
	const (
		release    = 1 - 1/(0.2*synth.Rate) // a time constant of 0.2 s
		negligible = 1e-6
	)
	for i, sample := range samples {
		l.excess *= release
		for _, value := range sample {
			if over := math.Abs(value) - Ceiling; over > l.excess {
				l.excess = over
			}
		}
		if l.excess > 0 {
			gain := Ceiling / (Ceiling + l.excess)
			samples[i] = synth.Stereo{sample[0] * gain, sample[1] * gain}
		}
	}
	if l.excess < negligible {
		l.excess = 0
	}
}
