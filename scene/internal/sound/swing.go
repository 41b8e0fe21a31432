package sound

import (
	"slices"

	"carom/scene/internal/sound/synth"
)

// The first tune is a slow swing for bass, brushes, electric piano and vibraphone: 32 bars, AABA.

const beatSeconds = 60.0 / 80

// chord is what the bass and the piano's hands play for a bar.
type chord struct {
	root, fifth synth.Note
	voicing     []synth.Note
}

// phrase is a bar of melody, as eight swung quavers. Zero is a rest.
type phrase [8]synth.Note

type bar struct {
	chord
	phrase
}

func swingForm() []bar {
	const low = 2 * down
	var (
		c69   = chord{c + low, g + low, []synth.Note{e + down, a + down, d, g}}
		am9   = chord{a + low, e + low, []synth.Note{g + down, b + down, c, e}}
		dm9   = chord{d + low, a + low, []synth.Note{f + down, a + down, c, e}}
		g13   = chord{g + low, d + low, []synth.Note{f + down, a + down, b + down, e}}
		gSus  = chord{g + low, d + down, []synth.Note{f + down, a + down, c, d}}
		em7   = chord{e + low, b + low, []synth.Note{g + down, b + down, d, e}}
		fMaj9 = chord{f + low, c + down, []synth.Note{a + down, c, e, g}}
	)
	opening := []bar{
		{c69, phrase{1: e, 2: g, 3: a, 5: e + up}},
		{am9, phrase{2: d + up, 3: b, 6: g}},
		{dm9, phrase{0: a, 3: f, 4: a, 5: c + up}},
		{g13, phrase{1: e + up, 4: d + up}},
		{em7, phrase{1: g, 2: b, 3: d + up, 5: g + up}},
		{am9, phrase{2: e + up, 3: c + up, 6: b}},
	}
	question := []bar{{dm9, phrase{0: a, 3: c + up, 4: a, 7: e}}, {gSus, phrase{3: d}}}
	answer := []bar{{gSus, phrase{0: a, 2: c + up, 3: d + up, 6: a, 7: c + up}}, {c69, phrase{}}}
	bridge := []bar{
		{fMaj9, phrase{0: a + up, 3: g + up, 6: e + up}},
		{fMaj9, phrase{1: c + up, 2: e + up, 3: g + up}},
		{em7, phrase{0: g + up, 3: e + up, 6: d + up}},
		{am9, phrase{1: b, 2: c + up, 3: e + up}},
		{dm9, phrase{0: f + up, 3: e + up, 6: c + up}},
		{am9, phrase{0: b, 3: g, 5: e}},
		{dm9, phrase{2: f, 3: a, 4: c + up, 5: e + up}},
		{g13, phrase{0: d + up, 5: b}},
	}
	return slices.Concat(opening, question, opening, answer, bridge, opening, answer)
}

// swing goes once through with the melody, and once without it
// over a walking bass, so that a long game does not wear it out.
func swing() *synth.Song {
	const level = 0.42
	song := &synth.Song{BarSeconds: 4 * beatSeconds}
	bars := swingForm()
	for _, walking := range []bool{false, true} {
		for i, bar := range bars {
			lead := swingMelody(bar.phrase)
			if walking {
				lead = walkTo(bar.chord, bars[(i+1)%len(bars)].root)
			}
			song.Bars = append(song.Bars, synth.Layer(lead, bassInTwo(bar.chord), pianoChords(bar.chord, i), brushes()).Scaled(level))
		}
	}
	return song
}

// quaver returns when the nth quaver of a bar falls, in seconds. Every second one comes late, which is swing.
func quaver(n int) float64 { return (float64(n/2) + float64(n%2)*0.64) * beatSeconds }

func swingMelody(p phrase) synth.Patch {
	var melody synth.Patch
	for n, note := range p {
		if note != 0 {
			melody = append(melody, synth.Vibes(note).After(quaver(n)).Scaled(0.5).Panned(0.3)...)
		}
	}
	return melody
}

func bassInTwo(ch chord) synth.Patch {
	return synth.Layer(synth.Pluck(ch.root), synth.Pluck(ch.fifth).After(quaver(4)).Scaled(0.8)).Scaled(0.75)
}

// walkTo fills the second and fourth beats of the bass line, and leads into the next root from a semitone below.
func walkTo(ch chord, next synth.Note) synth.Patch {
	return synth.Layer(synth.Pluck(ch.root+up).After(quaver(2)), synth.Pluck(next+flat).After(quaver(6))).
		Damped(1.4).Scaled(0.5)
}

// pianoChords rolls the chord on the first beat, and again, more softly, on an off-beat that changes from bar to bar.
func pianoChords(ch chord, barNumber int) synth.Patch {
	rolled := synth.Run(synth.Keys, 0.018, ch.voicing...).Scaled(0.2).Panned(-0.3)
	again := [...]int{3, 5, 3, 6}[barNumber%4]
	return synth.Layer(rolled, rolled.Damped(1.8).After(quaver(again)).Scaled(0.55))
}

// brushes stir the snare on the first and third beats, and tap it on the others.
func brushes() synth.Patch {
	wake := synth.Air(4200, 0.3, 0.9).Scaled(0.03)
	tap := synth.Patch{{Hz: 6200, Width: 7000, Level: 0.11, Attack: 0.003, Ring: 0.16}}
	half := synth.Layer(wake, tap.After(quaver(2)), tap.After(quaver(3)).Scaled(0.45)).Panned(0.15)
	return synth.Layer(half, half.After(quaver(4)))
}
