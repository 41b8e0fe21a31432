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
	longestEffect     = 10 * time.Second
	longestLoop       = 5 * time.Minute
)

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

// decodeClip reads an Ogg Vorbis or WAV file as the recording for a cue.
func decodeClip(data []byte, cue Cue) (decoded *clip, err error) {
	defer func() {
		if recover() != nil { // both decoders trust the sizes in a header
			decoded, err = nil, errors.New("the file is damaged")
		}
	}()
	var stream beep.StreamSeekCloser
	var format beep.Format
	switch {
	case bytes.HasPrefix(data, []byte("OggS")):
		stream, format, err = vorbis.Decode(io.NopCloser(bytes.NewReader(data)))
	case bytes.HasPrefix(data, []byte("RIFF")):
		stream, format, err = wav.Decode(bytes.NewReader(data))
	default:
		err = errors.New("unknown format")
	}
	if err != nil {
		return nil, fmt.Errorf("expected Ogg Vorbis, or WAV of 8, 16 or 24 bits (%w)", err)
	}

	decoded = &clip{loops: cue == music || cue == merkabaLoop}
	longest := longestEffect
	if decoded.loops {
		longest = longestLoop
	}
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
		if len(decoded.samples) > beep.SampleRate(synth.Rate).N(longest) {
			return nil, fmt.Errorf("it is longer than %g seconds", longest.Seconds())
		}
	}
	if stream.Err() != nil || len(decoded.samples) == 0 {
		return nil, errors.New("the file is damaged or empty")
	}
	return decoded, nil
}

func quantise(value float64) int16 { return int16(max(-1, min(value, 1)) * math.MaxInt16) }
