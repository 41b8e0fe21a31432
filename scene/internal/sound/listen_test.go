package sound

import (
	"math"
	"math/cmplx"
	"testing"

	"carom/configs"
	"carom/ecs/frame"
	"carom/scene/internal/sound/synth"
)

var (
	effectsOnly = configs.Sound{Volume: 1}
	withMusic   = configs.Sound{Volume: 1, MusicVolume: 1}
)

// listener is a player whose output goes to the test, not to a device.
type listener struct{ *Player }

func listenTo(t testing.TB, settings configs.Sound) listener {
	p := New(func(err error) { t.Errorf("warned: %v", err) })
	p.openDevice = func() {}
	p.Configure(settings)
	l := listener{p}
	l.record(0.01) // the volume slides up
	return l
}

func (l listener) record(seconds float64) recording {
	samples := make(recording, int(seconds*synth.Rate))
	l.mixer.Stream(samples)
	return samples
}

func (l listener) hear(events ...frame.Event) listener {
	l.Hear(&frame.Frame{Phase: frame.Playing, Events: events})
	return l
}

type recording []synth.Stereo

func (r recording) peak() (peak float64) {
	for _, sample := range r {
		peak = max(peak, math.Abs(sample[0]), math.Abs(sample[1]))
	}
	return peak
}

// level returns the root mean square of one side.
func (r recording) level(side int) float64 {
	sum := 0.0
	for _, sample := range r {
		sum += sample[side] * sample[side]
	}
	return math.Sqrt(sum / float64(len(r)))
}

// strength returns the amplitude of one frequency on the left.
func (r recording) strength(hz float64) float64 {
	var sum complex128
	turn, phasor := cmplx.Rect(1, 2*math.Pi*hz/synth.Rate), 1+0i
	for _, sample := range r {
		sum += complex(sample[0], 0) * phasor
		phasor *= turn
	}
	return 2 * cmplx.Abs(sum) / float64(len(r))
}

// note returns the strongest note.
func (r recording) note() (strongest synth.Note) {
	most := 0.0
	for note := c + down; note <= c+3*up; note++ {
		if strength := r.strength(note.Hz()); strength > most {
			strongest, most = note, strength
		}
	}
	return strongest
}

// likeness is 1 for recordings that differ only in level, and near 0 for unrelated ones.
func (r recording) likeness(other recording) float64 {
	sum := 0.0
	for i := range r {
		sum += r[i][0] * other[i][0]
	}
	return math.Abs(sum) / float64(len(r)) / r.level(0) / other.level(0)
}

func decibels(amplitude float64) float64 { return 20 * math.Log10(amplitude) }
