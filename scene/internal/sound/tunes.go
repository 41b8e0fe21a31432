package sound

import (
	"sync"

	"carom/scene/internal/sound/synth"
)

// tuneID names a piece of music. All keep to the white notes, so that they agree with the bricks' notes.
type tuneID uint8

// The tunes. Those before bossTune go to a pack's chapters in turn.
const (
	swingTune tuneID = iota
	waltzTune
	engineTune
	starsTune
	deepTune
	bossTune
	tuneCount
)

// tuneFor returns the tune of a chapter, counted from 1, or of a boss. Chapter 0 has the first one's.
func tuneFor(chapter int, boss bool) tuneID {
	if boss {
		return bossTune
	}
	return tuneID(max(chapter-1, 0) % int(bossTune))
}

// tunes are arranged on first use.
var tunes = [tuneCount]func() *synth.Song{
	swingTune: sync.OnceValue(swing), waltzTune: sync.OnceValue(waltz), engineTune: sync.OnceValue(engine),
	starsTune: sync.OnceValue(stars), deepTune: sync.OnceValue(deep), bossTune: sync.OnceValue(boss),
}

// triad is a chord from its root, which lies in the octave under middle C.
type triad [3]synth.Note

var (
	cMajor = triad{c + down, e + down, g + down}
	dMinor = triad{d + down, f + down, a + down}
	eMinor = triad{e + down, g + down, b + down}
	fMajor = triad{f + down, a + down, c}
	gMajor = triad{g + down, b + down, d}
	aMinor = triad{a + down, c, e}
)

// measure is a bar: its chord, and a melody in even steps, where zero is a rest.
type measure struct {
	triad
	melody []synth.Note
}

func over(ch triad, melody ...synth.Note) measure { return measure{ch, melody} }

// arrangement is how a tune's measures are played.
type arrangement struct {
	barSeconds, level float64
	// leads play the melody, each once through. A nil one leaves it out, so that a long game does not wear it out.
	leads []func(synth.Note) synth.Patch
	// backing plays under it. Spread shares a bar evenly between notes.
	backing func(ch triad, spread spreader) synth.Patch
}

type spreader func(instrument func(synth.Note) synth.Patch, notes ...synth.Note) synth.Patch

func (r arrangement) of(measures ...measure) *synth.Song {
	spread := func(instrument func(synth.Note) synth.Patch, notes ...synth.Note) (bar synth.Patch) {
		for i, note := range notes {
			if note != 0 {
				bar = append(bar, instrument(note).After(r.barSeconds*float64(i)/float64(len(notes)))...)
			}
		}
		return bar
	}
	song := &synth.Song{BarSeconds: r.barSeconds}
	for _, lead := range r.leads {
		for _, m := range measures {
			bar := r.backing(m.triad, spread)
			if lead != nil {
				bar = synth.Layer(bar, spread(lead, m.melody...).Scaled(0.5).Panned(0.3))
			}
			song.Bars = append(song.Bars, bar.Damped(r.barSeconds).Scaled(r.level))
		}
	}
	return song
}

// drum makes an instrument of a sound that has no pitch. Any note strikes it.
func drum(sound synth.Patch) func(synth.Note) synth.Patch {
	return func(synth.Note) synth.Patch { return sound }
}

const hit = c

var hiHat = drum(synth.Patch{{Hz: 7000, Width: 6000, Level: 0.12, Attack: 0.002, Ring: 0.07}})

// waltz is a fairground organ's.
func waltz() *synth.Song {
	return arrangement{1.25, 0.44, []func(synth.Note) synth.Patch{synth.Keys, synth.Glass, nil}, func(ch triad, spread spreader) synth.Patch {
		pah := synth.Layer(spread(synth.Marimba, 0, ch[1]+up, ch[1]+up), spread(synth.Marimba, 0, ch[2], ch[2]))
		return synth.Layer(spread(synth.Pluck, ch[0]+down), pah.Scaled(0.3).Panned(-0.3), spread(hiHat, 0, hit, hit))
	}}.of(
		over(cMajor, g, c+up, e+up), over(cMajor, g+up, 0, e+up), over(gMajor, f+up, e+up, d+up), over(gMajor, b, 0, g),
		over(gMajor, g, b, d+up), over(gMajor, f+up, 0, d+up), over(cMajor, e+up, d+up, c+up), over(cMajor, g),
		over(fMajor, a, c+up, f+up), over(fMajor, a+up, 0, f+up), over(cMajor, g+up, e+up, c+up), over(aMinor, e+up, 0, a),
		over(dMinor, d+up, e+up, f+up), over(gMajor, d+up, g, b), over(cMajor, c+up, 0, g), over(cMajor, c+up),
	)
}

// engine runs in even quavers, with an anvil on the off-beats.
func engine() *synth.Song {
	return arrangement{2.2, 0.39, []func(synth.Note) synth.Patch{nil, synth.Keys, synth.Marimba}, func(ch triad, spread spreader) synth.Patch {
		root := ch[0] + down
		return synth.Layer(
			spread(synth.Pluck, root, root, 0, root, ch[2]+down, 0, root, ch[0]).Damped(0.6),
			spread(synth.Marimba, 0, ch[2], ch[0]+up, 0, 0, ch[2], ch[1]+up, 0).Scaled(0.25).Panned(-0.4),
			spread(drum(synth.Brass(740)), 0, hit, 0, hit).Scaled(0.14).Panned(0.4),
			spread(drum(synth.Air(3000, -1, 0.4)), 0, 0, 0, hit).Scaled(0.05),
		)
	}}.of(
		over(dMinor, d+up, 0, 0, a, c+up, 0, d+up, 0), over(dMinor, f+up, 0, e+up, d+up, 0, a, 0, 0),
		over(gMajor, b, 0, 0, g, b, 0, d+up, 0), over(dMinor, a),
		over(fMajor, c+up, 0, 0, a, c+up, 0, f+up, 0), over(cMajor, g+up, 0, e+up, c+up, 0, g, 0, 0),
		over(gMajor, b, 0, d+up, 0, g+up, 0, d+up, 0), over(aMinor, e+up, 0, c+up, a),
	)
}

// stars is slow arpeggios on glass.
func stars() *synth.Song {
	return arrangement{3.6, 0.42, []func(synth.Note) synth.Patch{synth.Vibes, nil}, func(ch triad, spread spreader) synth.Patch {
		high := triad{ch[0] + 2*up, ch[1] + 2*up, ch[2] + 2*up}
		return synth.Layer(
			spread(synth.Keys, ch[0]+down, ch[2]+down).Scaled(0.7), synth.Run(synth.Keys, 0.05, ch[:]...).Scaled(0.2),
			spread(synth.Glass, high[0], high[1], high[2], high[0]+up, high[2], high[1], high[2], high[1]).Scaled(0.2).Panned(-0.4),
		)
	}}.of(
		over(fMajor, c+up, 0, e+up, 0), over(gMajor, d+up, 0, 0, b), over(fMajor, a, 0, b, c+up), over(eMinor, g),
		over(aMinor, e+up, 0, g+up, 0), over(gMajor, d+up, 0, 0, g+up), over(fMajor, a+up, 0, e+up, c+up), over(gMajor, b),
		over(dMinor, f+up, 0, e+up, d+up), over(aMinor, c+up, 0, 0, e+up), over(fMajor, a, 0, c+up, 0), over(cMajor, g),
	)
}

// deep is a heartbeat under a swell, and a sonar's ping.
func deep() *synth.Song {
	return arrangement{3.2, 0.42, []func(synth.Note) synth.Patch{synth.Keys, nil, synth.Vibes}, func(ch triad, spread spreader) synth.Patch {
		return synth.Layer(
			spread(synth.Pluck, ch[0]+down, 0, 0, ch[2]+down).Scaled(0.8), synth.Run(synth.Keys, 0.09, ch[:]...).Scaled(0.2).Panned(-0.3),
			spread(drum(synth.Layer(synth.Cushion(70), synth.Cushion(60).After(0.24).Scaled(0.6))), hit, hit).Scaled(0.5),
			synth.Air(260, 0.3, 3).Scaled(0.08), spread(synth.Glass, 0, 0, ch[2]+2*up, 0).Scaled(0.1).Panned(0.6),
		)
	}}.of(
		over(eMinor, e, 0, 0, g), over(fMajor, f), over(eMinor, b, 0, a, g), over(dMinor, f, 0, d, 0),
		over(aMinor, e, 0, a, c+up), over(fMajor, a), over(dMinor, d+up, 0, a, f), over(eMinor, e),
	)
}

// boss is quick, over a bass that never rests.
func boss() *synth.Song {
	return arrangement{1.6, 0.31, []func(synth.Note) synth.Patch{synth.Keys, synth.Marimba, nil, synth.Vibes}, func(ch triad, spread spreader) synth.Patch {
		root := ch[0] + down
		stabs := synth.Layer(spread(synth.Keys, ch[1], 0, 0, ch[1], 0, 0, ch[1], 0), spread(synth.Keys, ch[2], 0, 0, ch[2], 0, 0, ch[2], 0))
		return synth.Layer(
			spread(synth.Pluck, root, root, ch[0], root, root, ch[0], root, ch[2]+down).Damped(0.45), stabs.Damped(0.4).Scaled(0.3).Panned(-0.3),
			spread(drum(synth.Cushion(75)), hit, hit, hit, hit).Scaled(0.5), spread(hiHat, 0, hit, 0, hit, 0, hit, 0, hit),
		)
	}}.of(
		over(aMinor, a, 0, 0, c+up, 0, 0, e+up, 0), over(aMinor, d+up, c+up, b, c+up, a, 0, 0, 0),
		over(fMajor, a, 0, 0, c+up, 0, 0, f+up, 0), over(eMinor, e+up, 0, b, 0),
		over(aMinor, a+up, 0, 0, e+up, 0, 0, c+up, 0), over(gMajor, g+up, 0, 0, d+up, 0, 0, b, 0),
		over(fMajor, f+up, e+up, d+up, c+up, a, 0, c+up, 0), over(eMinor, b, e+up),
	)
}
