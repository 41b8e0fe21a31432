// Package sound turns frames into what the player hears: ivory, cushions and marimba notes over a quiet tune.
// All of it is synthesised as it plays, unless a theme brings recordings.
package sound

import (
	"errors"
	"math"
	"sync"
	"sync/atomic"

	"carom/configs"
	"carom/ecs/frame"
	"carom/scene/internal/sound/mix"
)

var errNoDevice = errors.New("no sound device could be used, so the game is silent")

// The mixer's beds.
const (
	humBed = iota
	// firstMusicBed is followed by one for each other tune, so that one fades in as another fades out.
	firstMusicBed
	bedCount = firstMusicBed + int(tuneCount)
)

// Player plays the game's sound. Call its methods from one goroutine; none of them waits for the sound device.
// A program can have only one that is ever unmuted.
type Player struct {
	mixer *mix.Mixer
	warn  func(error)
	// openDevice starts the output, the first time that it is called.
	openDevice func()
	closed     chan struct{}
	recorded   atomic.Pointer[recordedSounds]

	settings       configs.Sound
	paused, hidden bool
	tune           tuneID
}

// New returns a player that stays silent, and leaves the sound device alone, until [Player.Configure] gives it
// a volume. It tells warn, from another goroutine, of a missing device or a fault in a theme.
func New(warn func(error)) *Player {
	p := &Player{mixer: mix.New(int(cueCount), bedCount), warn: warn, closed: make(chan struct{})}
	p.openDevice = sync.OnceFunc(func() { go p.output() })
	p.recorded.Store(&recordedSounds{})
	return p
}

// Configure sets the volumes. During a pause, a change in the music's volume plays a few seconds of it.
func (p *Player) Configure(settings configs.Sound) {
	const previewSeconds = 3
	if settings == p.settings {
		return
	}
	musicChanged := settings.MusicVolume != p.settings.MusicVolume
	p.settings = settings

	gain := loudness(settings.Volume)
	if settings.Muted {
		gain = 0
	}
	p.mixer.SetVolume(gain)
	switch {
	case !p.musicStopped():
		p.playMusic(math.Inf(1))
	case musicChanged:
		p.playMusic(previewSeconds)
	}
	if gain > 0 {
		p.openDevice()
	}
}

// SetMusic fades over to the tune of a chapter or a boss, which goes on from where it was left. A theme's music plays on.
func (p *Player) SetMusic(chapter int, boss bool) {
	tune := tuneFor(chapter, boss)
	if tune == p.tune || p.recorded.Load()[music] != nil {
		return
	}
	p.playMusic(0)
	if p.tune = tune; !p.musicStopped() {
		tunes[tune]() // arranged here, and not while the device waits
		p.playMusic(math.Inf(1))
	}
}

// SetPaused fades the music out, or back in where it stopped. Menu sounds still play.
// Once all is silent the device is stopped, so that sound costs no CPU.
func (p *Player) SetPaused(paused bool) { p.stopMusicFor(&p.paused, paused) }

// SetHidden is [Player.SetPaused] for a window that is out of sight. The music plays while it is neither.
func (p *Player) SetHidden(hidden bool) { p.stopMusicFor(&p.hidden, hidden) }

func (p *Player) stopMusicFor(reason *bool, holds bool) {
	if *reason == holds {
		return
	}
	if *reason = holds; p.musicStopped() {
		p.playMusic(0)
	} else {
		p.playMusic(math.Inf(1))
	}
}

func (p *Player) musicStopped() bool { return p.paused || p.hidden }

// Hear plays a frame's events. Give it each frame once. Events in one frame that share a sound play it once.
func (p *Player) Hear(now *frame.Frame) {
	var heard [cueCount]bool
	for i := range now.Events {
		event := &now.Events[i]
		cue := cueFor(event)
		if cue == noCue || heard[cue] {
			continue
		}
		heard[cue] = true
		p.mixer.Play(int(cue), mix.Sound{Source: p.source(cue), Pitch: pitchFor(cue, now), Gain: gainFor(event), Pan: panAt(event.At), Alone: cue == levelStart})
	}
	p.hum(now)
}

// Play plays a menu's sound, some steps up the pentatonic scale.
func (p *Player) Play(cue Cue, steps int) {
	p.mixer.Play(int(cue), mix.Sound{Source: p.source(cue), Pitch: pitchOf(steps), Gain: 1})
}

// Close stops the sound for good.
func (p *Player) Close() { close(p.closed) }

// hum keeps the merkaba's drone going a little longer, so it stops by itself when frames stop coming.
func (p *Player) hum(now *frame.Frame) {
	const holdSeconds = 0.25
	if now.Phase == frame.Paused {
		return
	}
	for _, hazard := range now.Hazards {
		if hazard.Kind == frame.Merkaba {
			p.mixer.SetBed(humBed, mix.Bed{Source: p.source(merkabaLoop), Level: 1, Pan: panAt(hazard.Position), Seconds: holdSeconds})
			return
		}
	}
}

func (p *Player) playMusic(seconds float64) {
	p.mixer.SetBed(firstMusicBed+int(p.tune), mix.Bed{Source: themedMusic{p, p.tune}, Level: loudness(p.settings.MusicVolume), Seconds: seconds})
}

// loudness turns a setting into a gain, so that equal steps sound about equal.
func loudness(volume float64) float64 { return volume * volume }
