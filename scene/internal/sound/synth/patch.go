package synth

import (
	"math"
	"slices"
)

// Patch is a sound made of tones. Its methods return changed copies.
type Patch []Tone

// Layer returns the patches played together.
func Layer(patches ...Patch) Patch { return slices.Concat(patches...) }

// Run returns the notes played one after another on an instrument, gap seconds apart.
func Run(instrument func(Note) Patch, gap float64, notes ...Note) Patch {
	var run Patch
	for i, note := range notes {
		run = append(run, instrument(note).After(float64(i)*gap)...)
	}
	return run
}

// After returns the patch delayed by some seconds.
func (p Patch) After(seconds float64) Patch { return p.with(func(t *Tone) { t.At += seconds }) }

// Scaled returns the patch with its level multiplied.
func (p Patch) Scaled(gain float64) Patch { return p.with(func(t *Tone) { t.Level *= gain }) }

// Damped returns the patch with no tone ringing longer than some seconds.
func (p Patch) Damped(seconds float64) Patch {
	return p.with(func(t *Tone) { t.Ring = min(t.Ring, seconds) })
}

// Bent returns the patch gliding by some octaves a second.
func (p Patch) Bent(octaves float64) Patch {
	return p.with(func(t *Tone) {
		if !t.Fixed {
			t.Glide = octaves
		}
	})
}

// Panned returns the patch placed from -1, left, to 1, right.
func (p Patch) Panned(position float64) Patch { return p.with(func(t *Tone) { t.Pan = position }) }

func (p Patch) with(change func(*Tone)) Patch {
	p = slices.Clone(p)
	for i := range p {
		change(&p[i])
	}
	return p
}

// AddTo adds the stretch of the patch that begins at sample from, with its frequencies multiplied by pitch.
// It reports whether any of the patch is left.
func (p Patch) AddTo(out []Stereo, from int, pitch float64, gain Stereo) (more bool) {
	for i := range p {
		more = p[i].addTo(out, from, pitch, gain) || more
	}
	return more
}

// Song is bars of equal length, played round and round. A bar may ring on through the next, but no longer.
type Song struct {
	Bars       []Patch
	BarSeconds float64
}

// AddTo is [Patch.AddTo] for a song, which never ends.
func (s *Song) AddTo(out []Stereo, from int, pitch float64, gain Stereo) (more bool) {
	length := int(s.BarSeconds * Rate)
	for bar := max(from/length-1, 0); bar*length < from+len(out); bar++ {
		s.Bars[bar%len(s.Bars)].AddTo(out, from-bar*length, pitch, gain)
	}
	return true
}

// Note is a pitch in semitones, numbered as in MIDI.
type Note int

// The white notes from middle C up, and the steps to the others.
const (
	C Note = 60
	D Note = 62
	E Note = 64
	F Note = 65
	G Note = 67
	A Note = 69
	B Note = 71

	Semitone Note = 1
	Octave   Note = 12
)

// Hz returns the note's frequency.
func (n Note) Hz() float64 { return 440 * math.Exp2(float64(n-A)/float64(Octave)) }
