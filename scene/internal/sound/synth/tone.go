// Package synth makes sound from sums of fading tones. A tone is a function of time alone, so nothing is
// prepared at start-up or stored, and any note can be played at any pitch.
package synth

import "math"

// Rate is the number of samples in a second.
const Rate = 48000

// Stereo is a left and a right value: a sample, or a pair of gains.
type Stereo = [2]float64

// Tone is a sine wave, or a band of noise, that swells and fades.
type Tone struct {
	// At is when it starts, in seconds.
	At float64
	Hz float64
	// Glide bends the pitch, in octaves a second.
	Glide float64
	// Width, in Hz, smears the sine into a band of noise.
	Width float64
	Level float64
	// Attack is about how long it swells, and Ring how long it takes to fade by 60 dB, in seconds.
	Attack, Ring float64
	// Pan runs from -1, left, to 1, right.
	Pan float64
	// Fixed tones keep their pitch when the rest of the sound is transposed, as the knock of a mallet does.
	Fixed bool
}

const (
	sixtyDecibels = 6.9078 // ln 1000
	// shortestAttack, in seconds, keeps a tone from starting with a click.
	shortestAttack = 0.0003
	// highestHz leaves out overtones that transposing has pushed beyond hearing, before they alias.
	highestHz = 18000
)

// addTo adds the stretch of the tone that begins at sample from. It reports whether any of the tone is left.
func (t *Tone) addTo(out []Stereo, from int, pitch float64, gain Stereo) (more bool) {
	from -= int(t.At * Rate)
	if from <= -len(out) {
		return true
	}
	if from < 0 {
		out, from = out[-from:], 0
	}
	hz := t.Hz
	if !t.Fixed {
		hz *= pitch
	}
	start, samples := float64(from)/Rate, float64(len(out))
	if start >= t.Ring || hz > highestHz {
		return false
	}

	// The phase and both envelopes are worked out once, then advanced by multiplying.
	phase := t.phase(hz, start)
	sin, cos := math.Sincos(phase)
	turnSin, turnCos := math.Sincos((t.phase(hz, start+samples/Rate) - phase) / samples)
	fade, fadeStep := decay(t.Ring/sixtyDecibels, start)
	unrisen, unrisenStep := decay(max(t.Attack, shortestAttack)/3, start)
	side := Pan(t.Pan)
	left, right := t.Level*gain[0]*side[0], t.Level*gain[1]*side[1]

	for i := range out {
		value := sin * fade * (1 - unrisen)
		if t.Width > 0 {
			value *= noise(t.Hz + float64(from+i)*t.Width/Rate)
		}
		out[i][0] += value * left
		out[i][1] += value * right
		sin, cos = sin*turnCos+cos*turnSin, cos*turnCos-sin*turnSin
		fade *= fadeStep
		unrisen *= unrisenStep
	}
	return true
}

// phase returns the angle, in radians, that a tone starting at hz has turned through after some seconds.
func (t *Tone) phase(hz, seconds float64) float64 {
	if t.Glide != 0 {
		growth := t.Glide * math.Ln2
		seconds = math.Expm1(growth*seconds) / growth
	}
	return 2 * math.Pi * hz * seconds
}

// decay returns what is left of an exponential decay after some seconds, and what each sample multiplies that by.
func decay(timeConstant, seconds float64) (left, step float64) {
	const spent = 20 // time constants; going on would end in subnormal numbers, which are very slow
	if seconds > spent*timeConstant {
		return 0, 0
	}
	return math.Exp(-seconds / timeConstant), math.Exp(-1 / (timeConstant * Rate))
}

// noise is smooth noise from -1 to 1 that takes a new value at each whole x.
func noise(x float64) float64 {
	whole := uint64(x)
	part := x - float64(whole)
	part *= part * (3 - 2*part)
	return hash(whole)*(1-part) + hash(whole+1)*part
}

// hash hashes n to a number from -1 to 1.
func hash(n uint64) float64 {
	const odd = 0x9E3779B97F4A7C15 // 2⁶⁴ over the golden ratio
	n *= odd
	n = (n ^ n>>31) * odd
	return float64(int64(n)) / (1 << 63)
}

// Pan returns the gains that place a sound from -1, left, to 1, right, at an even loudness. Both are 1 at 0.
func Pan(position float64) Stereo {
	return Stereo{math.Sqrt(1 - position), math.Sqrt(1 + position)}
}
