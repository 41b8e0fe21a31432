package synth

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func render(source interface {
	AddTo(out []Stereo, from int, pitch float64, gain Stereo) bool
}, count, block int,
) []Stereo {
	out := make([]Stereo, count)
	for from := 0; from < count; from += block {
		source.AddTo(out[from:min(from+block, count)], from, 1, Stereo{1, 1})
	}
	return out
}

func TestAToneFollowsItsFormulaWhateverTheBlockSize(t *testing.T) {
	const at, hz, glide, ring = 0.01, 440.0, 1.0, 0.5
	for _, block := range []int{1, 97, 256} {
		for i, sample := range render(Patch{{At: at, Hz: hz, Glide: glide, Level: 1, Ring: ring}}, Rate/2, block) {
			switch seconds := float64(i)/Rate - at; {
			case seconds <= 0:
				assert.Zero(t, sample)
			case seconds > 2*shortestAttack && i%101 == 0:
				turns := hz * (math.Exp2(glide*seconds) - 1) / (glide * math.Ln2)
				assert.InDelta(t, math.Sin(2*math.Pi*turns)*math.Pow(0.001, seconds/ring), sample[0], 0.01)
			}
		}
	}
}

func TestASongRepeatsAndItsBarsRingOn(t *testing.T) {
	song := &Song{Bars: []Patch{Marimba(C).Damped(0.2), Marimba(G).Damped(0.2)}, BarSeconds: 0.125}
	written := Run(Marimba, song.BarSeconds, C, G, C, G).Damped(0.2)
	want := render(written, Rate/2, 256)
	for i, sample := range render(song, Rate/2, 256) {
		assert.InDelta(t, want[i][0], sample[0], 1e-9)
	}
}
