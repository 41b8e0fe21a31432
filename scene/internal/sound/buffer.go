package sound

import (
	"time"

	"carom/scene/internal/sound/synth"
)

// bufferSamples returns how much sound the device holds on a system, where 0 leaves that to oto's driver, and how
// much is mixed ahead, which must cover the most that the driver takes at once. Together they are the delay from an
// event to its sound.
func bufferSamples(system string) (device, ahead int) {
	switch system {
	case "js": // a browser mixes between frames, on the one thread. On plain http it takes only a power of two
		return 2048, 2048
	case "darwin": // oto finds that it needs four buffers of 1536
		return 0, 3072
	case "windows": // oto asks for 50 ms
		return 0, 2560
	}
	return 1024, 1280 // ALSA's software mixer takes 1024 at a time, whatever it is asked
}

// timeFor rounds up, since oto rounds down as it turns the time back into samples.
func timeFor(samples int) time.Duration {
	return (time.Duration(samples)*time.Second + synth.Rate - 1) / synth.Rate
}
