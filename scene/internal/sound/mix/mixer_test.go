package mix

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/scene/internal/sound/synth"
)

// steady is a constant level that counts how often it is asked for samples.
type steady struct{ asked int }

func (s *steady) AddTo(out []synth.Stereo, _ int, _ float64, gain synth.Stereo) bool {
	s.asked++
	for i := range out {
		out[i][0] += gain[0]
	}
	return true
}

func loudMixer() *Mixer {
	m := New(2, 0)
	m.SetVolume(1)
	next(m, Block)
	return m
}

func next(m *Mixer, count int) []synth.Stereo {
	samples := make([]synth.Stereo, count)
	m.Stream(samples)
	return samples
}

func TestAFifthSoundOfAKindReplacesTheOldest(t *testing.T) {
	m, sources, otherKind := loudMixer(), make([]steady, 5), &steady{}
	m.Play(1, Sound{Source: otherKind})
	for i := range sources {
		m.Play(0, Sound{Source: &sources[i]})
		next(m, Block)
	}
	clear(sources)
	next(m, Block)
	assert.Equal(t, []steady{{0}, {1}, {1}, {1}, {1}}, sources)
	assert.Equal(t, 6, otherKind.asked)
}

func TestAReplacedSoundFadesWithoutAClick(t *testing.T) {
	m := loudMixer()
	m.Play(0, Sound{Source: &steady{}, Gain: 0.5})
	for range 4 {
		m.Play(0, Sound{Source: &steady{}})
	}
	samples := next(m, 2*Block)
	assert.InDelta(t, 0.5, samples[0][0], 0.01)
	assert.Zero(t, samples[2*Block-1][0])
	for i := 1; i < len(samples); i++ {
		assert.Less(t, math.Abs(samples[i][0]-samples[i-1][0]), 0.01)
	}
}

func TestTheLimiterLetsGoAfterALoudSound(t *testing.T) {
	var l limiter
	samples := make([]synth.Stereo, 2*synth.Rate)
	for i := range samples {
		samples[i] = synth.Stereo{0.5, 0}
	}
	samples[1] = synth.Stereo{1, -4 * Ceiling}
	l.apply(samples)
	assert.Equal(t, synth.Stereo{0.5, 0}, samples[0])
	assert.InDeltaSlice(t, []float64{0.25, -Ceiling}, samples[1][:], 1e-9)
	assert.InDelta(t, 0.5, samples[len(samples)-1][0], 1e-3)
}

func TestMutingRestsTheMixerAndForgetsItsSounds(t *testing.T) {
	m := loudMixer()
	m.Play(0, Sound{Source: &steady{}, Gain: 0.5})
	m.SetVolume(0)
	next(m, restAfter+Block)
	assert.True(t, m.Resting())
	m.SetVolume(1)
	assert.InDelta(t, 0, next(m, Block)[Block-1][0], 1e-4)
}
