package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/vorbis"
	"github.com/gopxl/beep/v2/wav"

	"carom/scene/internal/sound/synth"
)

// Limits on a theme's recordings, which are held in memory.
const (
	maxRecordingBytes = 64 << 20
	longestEffect     = time.Minute
	longestLoop       = 5 * time.Minute
	// longestTogether comes to 165 MiB.
	longestTogether = 15 * time.Minute
)

var errDamaged = errors.New("the file is damaged")

// clip is a recording at the mixer's rate, in 16 bits.
type clip struct {
	samples [][2]int16
	loops   bool
}

// AddTo plays the clip faster for a higher pitch, but climbs only half as far as asked: a recording two octaves up
// is a squeak.
func (c *clip) AddTo(out []synth.Stereo, from int, pitch float64, gain synth.Stereo) (more bool) {
	speed := math.Sqrt(pitch)
	for i := range out {
		place := float64(from+i) * speed
		whole := int(place)
		if !c.loops && whole >= len(c.samples)-1 {
			return false
		}
		part := place - float64(whole)
		this, next := c.samples[whole%len(c.samples)], c.samples[(whole+1)%len(c.samples)]
		for side := range gain {
			out[i][side] += (float64(this[side])*(1-part) + float64(next[side])*part) * gain[side] / math.MaxInt16
		}
	}
	return true
}

// decodeClip reads an Ogg Vorbis or WAV file of at most some length.
func decodeClip(data []byte, longest time.Duration) (decoded *clip, err error) {
	defer func() {
		if recover() != nil { // both decoders trust the sizes in a header
			decoded, err = nil, errDamaged
		}
	}()
	stream, format, err := openStream(data)
	if err != nil {
		return nil, fmt.Errorf("expected Ogg Vorbis, or WAV of 8, 16 or 24 bits (%w)", err)
	}

	decoded = &clip{}
	const quality = 3 // beep's measure: enough for play, and quick
	resampled := beep.Resample(quality, format.SampleRate, synth.Rate, stream)
	var block [512]synth.Stereo
	for {
		count, _ := resampled.Stream(block[:])
		if count == 0 {
			break
		}
		for _, sample := range block[:count] {
			decoded.samples = append(decoded.samples, [2]int16{quantise(sample[0]), quantise(sample[1])})
		}
		if decoded.length() > longest {
			return nil, fmt.Errorf("it is longer than %g seconds", longest.Seconds())
		}
	}
	if stream.Err() != nil || len(decoded.samples) == 0 {
		return nil, errors.New("the file is damaged or empty")
	}
	return decoded, nil
}

func openStream(data []byte) (beep.Streamer, beep.Format, error) {
	switch {
	case bytes.HasPrefix(data, []byte("OggS")):
		if err := checkVorbis(data); err != nil {
			return nil, beep.Format{}, err
		}
		return vorbis.Decode(io.NopCloser(bytes.NewReader(data)))
	case bytes.HasPrefix(data, []byte("RIFF")):
		plain, err := plainWAV(data)
		if err != nil {
			return nil, beep.Format{}, err
		}
		return wav.Decode(plain)
	}
	return nil, beep.Format{}, errors.New("unknown format")
}

func (c *clip) length() time.Duration { return beep.SampleRate(synth.Rate).D(len(c.samples)) }

func quantise(value float64) int16 { return int16(max(-1, min(value, 1)) * math.MaxInt16) }
