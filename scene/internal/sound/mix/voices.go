package mix

import "carom/scene/internal/sound/synth"

// Sound is one playing of a source.
type Sound struct {
	Source Source
	// Pitch multiplies its frequencies, and Gain its level.
	Pitch, Gain float64
	// Pan runs from -1, left, to 1, right.
	Pan float64
	// Alone makes it take the place of the one of its kind that is playing, as a tune should.
	Alone bool
}

// voices are the most sounds of one kind that play at once.
type voices [4]voice

// voice plays one sound. If another is waiting, the first fades out within a block, so that there is no click.
type voice struct {
	playing, waiting Sound
	played           int // samples
}

func (all *voices) start(sound Sound) {
	if sound.Alone && all[0].playing.Source != nil {
		all[0].waiting = sound
		return
	}
	var oldest *voice
	for i := range all {
		v := &all[i]
		if v.playing.Source == nil {
			*v = voice{playing: sound}
			return
		}
		if v.waiting.Source == nil && (oldest == nil || v.played > oldest.played) {
			oldest = v
		}
	}
	if oldest != nil {
		oldest.waiting = sound
	}
}

func (all *voices) addTo(out, scratch []synth.Stereo) (playing bool) {
	for i := range all {
		if v := &all[i]; v.playing.Source != nil {
			v.addTo(out, scratch)
			playing = true
		}
	}
	return playing
}

func (v *voice) addTo(out, scratch []synth.Stereo) {
	sound := v.playing
	gain := synth.Pan(sound.Pan)
	gain[0] *= sound.Gain
	gain[1] *= sound.Gain

	switch {
	case v.waiting.Source != nil:
		clear(scratch)
		sound.Source.AddTo(scratch, v.played, sound.Pitch, gain)
		fadeOut := ramp{level: 1}
		fadeOut.apply(scratch, 1)
		add(out, scratch)
		*v = voice{playing: v.waiting}
	case sound.Source.AddTo(out, v.played, sound.Pitch, gain):
		v.played += len(out)
	default:
		*v = voice{}
	}
}

func add(to, samples []synth.Stereo) {
	for i, sample := range samples {
		to[i][0] += sample[0]
		to[i][1] += sample[1]
	}
}
