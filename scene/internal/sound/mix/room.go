package mix

import "carom/scene/internal/sound/synth"

// room is the short, dark echo of a panelled room: four delay lines that feed each other.
type room struct{ paths [4]path }

// path is one way round the room.
type path struct {
	line []float64
	at   int
	// heard is what comes out, less its highest frequencies.
	heard float64
}

const (
	roomSend     = 0.11 // how much of a sound goes into the room
	roomFeedback = 0.66 // how much survives each trip, which gives an echo of about half a second
	roomDullness = 0.3  // the coefficient of a one-pole low-pass filter, at about 2.7 kHz
)

func newRoom() *room {
	var r room
	for i, samples := range [...]int{1031, 1327, 1657, 2039} { // primes, so that echoes never coincide
		r.paths[i].line = make([]float64, samples)
	}
	return &r
}

func (r *room) echo(samples []synth.Stereo) {
	for i, dry := range samples {
		a, b, c, d := r.paths[0].heard, r.paths[1].heard, r.paths[2].heard, r.paths[3].heard
		left, right := roomSend*dry[0], roomSend*dry[1]
		// Half a Hadamard matrix sends each path to all the others without adding energy.
		const keep = roomFeedback / 2
		r.paths[0].feed(left + keep*(a+b+c+d))
		r.paths[1].feed(right + keep*(a-b+c-d))
		r.paths[2].feed(left + keep*(a+b-c-d))
		r.paths[3].feed(right + keep*(a-b-c+d))
		samples[i] = synth.Stereo{dry[0] + a + c, dry[1] + b + d}
	}
}

func (p *path) feed(sample float64) {
	p.heard += roomDullness * (p.line[p.at] - p.heard)
	p.line[p.at] = sample
	if p.at++; p.at == len(p.line) {
		p.at = 0
	}
}
