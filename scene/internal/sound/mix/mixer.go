// Package mix sums sounds into one stereo stream, in a small room, and never above full scale.
//
// It does its own summing because beep's Mixer allocates on every call, and cannot limit the voices of a kind.
package mix

import (
	"sync"

	"carom/scene/internal/sound/synth"
)

// Source is a sound that can be read from any point, so one value serves all who play it.
type Source interface {
	// AddTo adds the stretch that begins at sample from, and reports whether more follows.
	AddTo(out []synth.Stereo, from int, pitch float64, gain synth.Stereo) (more bool)
}

// Block is the most samples mixed at once. A change takes effect between blocks, and fades take one.
const Block = 256

// restAfter is how many samples the room's echo needs to die away.
const restAfter = 3 * synth.Rate / 2

// Mixer is a stream that never ends. Its methods may be called from any goroutine, and do not allocate.
type Mixer struct {
	mutex   sync.Mutex
	kinds   []voices
	beds    []bed
	volume  ramp
	room    *room
	limiter limiter
	scratch [Block]synth.Stereo
	// silentFor counts the samples since anything last played.
	silentFor int
	woken     chan struct{}
}

// New returns a silent mixer for so many kinds of short sound and so many beds, each numbered from 0.
func New(kinds, beds int) *Mixer {
	return &Mixer{
		kinds:     make([]voices, kinds),
		beds:      make([]bed, beds),
		room:      newRoom(),
		silentFor: restAfter,
		woken:     make(chan struct{}, 1),
	}
}

// Play starts a sound. If four of its kind are playing, it takes the place of the oldest. At volume 0 it is dropped.
func (m *Mixer) Play(kind int, sound Sound) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.volume.target > 0 {
		m.kinds[kind].start(sound)
		m.wake()
	}
}

// DropSounds forgets the sounds that are playing or waiting to. Beds go on.
func (m *Mixer) DropSounds() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	clear(m.kinds)
}

// SetBed changes an endless sound, which fades to its new level and keeps its place.
func (m *Mixer) SetBed(index int, to Bed) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.beds[index].Bed = to
	if to.Level > 0 && to.Seconds > 0 && m.volume.target > 0 {
		m.wake()
	}
}

// SetVolume sets the gain of everything.
func (m *Mixer) SetVolume(gain float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volume.target = gain
	if gain > 0 {
		m.wake()
	}
}

// Resting reports whether the stream is silent, and will stay so until [Mixer.Woken] gives a value.
func (m *Mixer) Resting() bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.silentFor >= restAfter
}

// Woken gives a value when a resting mixer has something to play.
func (m *Mixer) Woken() <-chan struct{} { return m.woken }

func (m *Mixer) wake() {
	if m.silentFor >= restAfter {
		select {
		case m.woken <- struct{}{}:
		default:
		}
	}
	m.silentFor = 0
}

// Stream fills out with the next samples.
func (m *Mixer) Stream(out []synth.Stereo) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	clear(out)
	for from := 0; from < len(out) && m.silentFor < restAfter; from += Block {
		m.mixBlock(out[from:min(from+Block, len(out))])
	}
}

func (m *Mixer) mixBlock(out []synth.Stereo) {
	m.silentFor += len(out)
	if m.volume.silent() {
		clear(m.kinds) // what muting cut off must not come back with the volume
	} else if m.addSources(out) {
		m.silentFor = 0
	}
	m.room.echo(out)
	m.volume.apply(out, 1)
	m.limiter.apply(out)
}

func (m *Mixer) addSources(out []synth.Stereo) (playing bool) {
	scratch := m.scratch[:len(out)]
	for i := range m.kinds {
		playing = m.kinds[i].addTo(out, scratch) || playing
	}
	for i := range m.beds {
		playing = m.beds[i].addTo(out, scratch) || playing
	}
	return playing
}
