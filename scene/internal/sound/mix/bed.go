package mix

import "carom/scene/internal/sound/synth"

// Bed is an endless sound under the others, such as music or a hum.
type Bed struct {
	Source Source
	Level  float64
	// Pan runs from -1, left, to 1, right.
	Pan float64
	// Seconds is how long it plays before it fades out. It may be infinite.
	Seconds float64
}

type bed struct {
	Bed
	fade   ramp
	played int // samples; it stands still while the bed is silent
}

// bedEasing is the share of the way to its level that a bed goes in a block: nine tenths in a quarter of a second.
const bedEasing = 0.05

func (b *bed) addTo(out, scratch []synth.Stereo) (playing bool) {
	b.fade.target = 0
	if b.Seconds > 0 {
		b.fade.target = b.Level
		b.Seconds -= float64(len(out)) / synth.Rate
	}
	if b.fade.silent() {
		return false
	}
	clear(scratch)
	b.Source.AddTo(scratch, b.played, 1, synth.Pan(b.Pan))
	b.played += len(out)
	b.fade.apply(scratch, bedEasing)
	add(out, scratch)
	return true
}
