//go:build cgo || js

package sound

import (
	"encoding/binary"
	"math"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"carom/scene/internal/sound/mix"
	"carom/scene/internal/sound/synth"
)

const sampleBytes = 8 // two float32s

// output feeds the sound device until the player is closed, and stops it while there is nothing to hear.
func (p *Player) output() {
	deviceSamples, aheadSamples := bufferSamples(runtime.GOOS)
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:   synth.Rate,
		ChannelCount: 2,
		Format:       oto.FormatFloat32LE,
		BufferSize:   timeFor(deviceSamples),
	})
	if err != nil {
		p.warn(errNoDevice)
		return
	}
	<-ready // in a browser, at the first click or key
	if device.Err() != nil {
		p.warn(errNoDevice)
		return
	}
	p.mixer.DropSounds() // those that piled up meanwhile

	stream := device.NewPlayer(&encoder{from: p.mixer})
	stream.SetBufferSize(aheadSamples * sampleBytes)
	stream.Play()
	defer stream.Pause()

	for open := true; open; {
		if open, err = p.watch(device); err != nil {
			p.warn(errNoDevice)
			return
		}
	}
}

// watch waits a second. If the mixer is then at rest, it stops the device until there is something to play.
func (p *Player) watch(device *oto.Context) (open bool, err error) {
	select {
	case <-p.closed:
		return false, nil
	case <-time.After(time.Second):
	}
	if !p.mixer.Resting() {
		return true, device.Err()
	}
	if err := device.Suspend(); err != nil {
		return false, err
	}
	select {
	case <-p.closed:
		return false, nil
	case <-p.mixer.Woken():
		return true, device.Resume()
	}
}

// encoder reads the mixer as the bytes that oto takes, a block at a time, so that little waits to be played.
type encoder struct {
	from  *mix.Mixer
	block [mix.Block]synth.Stereo
}

func (e *encoder) Read(bytes []byte) (int, error) {
	samples := e.block[:min(len(bytes)/sampleBytes, mix.Block)]
	e.from.Stream(samples)
	written := bytes[:0]
	for _, sample := range samples {
		for _, value := range sample {
			written = binary.LittleEndian.AppendUint32(written, math.Float32bits(float32(value)))
		}
	}
	return len(written), nil
}
