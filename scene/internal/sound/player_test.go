package sound

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/sound/mix"
	"carom/scene/internal/sound/synth"
)

var plainBroken = frame.Event{Kind: frame.BrickDestroyed, Brick: levels.Plain}

// everyEvent returns one of each kind, about a plain brick and a merkaba.
func everyEvent() (events []frame.Event) {
	for kind := frame.EventKind(0); kind.String() != "unknown"; kind++ {
		events = append(events, frame.Event{Kind: kind, Brick: levels.Plain, Hazard: frame.Merkaba, Count: 20})
	}
	return events
}

func TestEveryCueIsAudibleEndsAndSoundsLikeNoOther(t *testing.T) {
	var heard [cueCount]recording
	for cue := noCue + 1; cue < merkabaLoop; cue++ {
		l, name := listenTo(t, effectsOnly), recipes()[cue].name
		l.Play(cue, 0)
		heard[cue] = l.record(1)
		assert.InDelta(t, -14, decibels(heard[cue].peak()), 11, "%s peaks between -25 and -3 dBFS", name)
		l.record(6)
		assert.True(t, l.mixer.Resting(), "%s ends", name)
		for other := noCue + 1; other < cue; other++ {
			assert.Less(t, heard[cue].likeness(heard[other]), 0.93, "%s and %s", name, recipes()[other].name)
		}
	}
}

func TestEveryEventIsHeardUnlessAnotherSpeaksForIt(t *testing.T) {
	spokenFor := []frame.EventKind{
		frame.BrickDied, frame.BallAdded, frame.BallRemoved, frame.MultiplierChanged, frame.HazardGone,
		frame.EffectStarted, frame.GameStarted,
	}
	for _, event := range everyEvent() {
		silent := listenTo(t, effectsOnly).hear(event).record(1).peak() == 0
		assert.Equal(t, slices.Contains(spokenFor, event.Kind), silent, event.Kind.String())
	}
}

func TestEachFamilyOfBricksHasItsOwnCue(t *testing.T) {
	families := map[Cue]levels.Family{}
	for _, kind := range levels.Kinds() {
		cue := cueFor(&frame.Event{Kind: frame.BrickDestroyed, Brick: kind.Brick})
		require.NotEqual(t, noCue, cue, kind.Name)
		if family, taken := families[cue]; taken {
			assert.Equal(t, family, kind.Family, kind.Name)
		}
		families[cue] = kind.Family
	}
}

func TestPitchClimbsWithTheBreakInFlightsThatEachStartHigher(t *testing.T) {
	l := listenTo(t, effectsOnly)
	var notes []synth.Note
	for _, hits := range []int{1, 2, 3, 8, 9, 17, 1000, 0} {
		l.Hear(&frame.Frame{Break: hits, Events: []frame.Event{plainBroken}})
		notes = append(notes, l.record(0.1).note())
		l.record(0.9)
	}
	assert.Equal(t, []synth.Note{g, a, c + up, c + 2*up, a, c + up, g + 2*up, g}, notes)
}

func TestEachPhysicalPickupIsCaughtWithASoundOfItsOwn(t *testing.T) {
	cues := map[Cue]bool{}
	for _, pickup := range levels.Pickups() {
		cues[cueFor(&frame.Event{Kind: frame.PickupCaught, Pickup: pickup})] = true
	}
	assert.Len(t, cues, 7)
}

func TestSoundsComeFromWhereTheyHappen(t *testing.T) {
	rightOverLeft := func(x float64) float64 {
		heard := listenTo(t, effectsOnly).hear(frame.Event{Kind: frame.WallHit, At: geom.V(x, 0)}).record(0.1)
		return decibels(heard.level(1) / heard.level(0))
	}
	assert.Less(t, rightOverLeft(-levels.FieldWidth/2), -8.0)
	assert.InDelta(t, 0, rightOverLeft(0), 1)
	assert.Greater(t, rightOverLeft(levels.FieldWidth/2), 8.0)
}

func TestAHarderHitIsLouder(t *testing.T) {
	peak := func(speed float64) float64 {
		return listenTo(t, effectsOnly).hear(frame.Event{Kind: frame.PaddleHit, Speed: speed}).record(0.1).peak()
	}
	assert.Greater(t, peak(20), 1.5*peak(2))
}

func TestTwoBallsOnOneBrickInOneTickSoundOnce(t *testing.T) {
	once := listenTo(t, effectsOnly).hear(plainBroken).record(0.1)
	assert.Equal(t, once, listenTo(t, effectsOnly).hear(plainBroken, plainBroken).record(0.1))
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	l := listenTo(t, withMusic)
	peak := 0.0
	for range frame.TicksPerSecond {
		peak = max(peak, l.hear(everyEvent()...).record(frame.TickSeconds).peak())
	}
	assert.InDelta(t, mix.Ceiling, peak, 1e-9)
}

func TestAMerkabaHumsWhileItLives(t *testing.T) {
	l := listenTo(t, effectsOnly)
	after := func(f frame.Frame) (hum float64) {
		for range 15 {
			l.Hear(&f)
			hum = l.record(0.1).strength(110)
		}
		return hum
	}
	merkaba := []frame.Hazard{{Kind: frame.Skull}, {Kind: frame.Merkaba}}
	assert.Zero(t, after(frame.Frame{Hazards: merkaba[:1]}))
	assert.Greater(t, after(frame.Frame{Hazards: merkaba}), 0.01)
	assert.Less(t, after(frame.Frame{Hazards: merkaba, Phase: frame.Paused}), 1e-4)
	assert.Greater(t, after(frame.Frame{Hazards: merkaba}), 0.01)
	assert.Less(t, after(frame.Frame{}), 1e-4)
}

func TestVolumes(t *testing.T) {
	hit := func(settings configs.Sound) float64 {
		return listenTo(t, settings).hear(plainBroken).record(0.1).peak()
	}
	tune := func(settings configs.Sound) float64 { return listenTo(t, settings).record(1).peak() }

	assert.InEpsilon(t, hit(effectsOnly)/4, hit(configs.Sound{Volume: 0.5}), 1e-6)
	assert.InEpsilon(t, tune(withMusic)/4, tune(configs.Sound{Volume: 1, MusicVolume: 0.5}), 1e-6)
	assert.Zero(t, tune(effectsOnly))
	assert.Zero(t, hit(configs.Sound{Volume: 1, MusicVolume: 1, Muted: true}))
}

func TestEachTunePlaysQuietlyWithoutAGap(t *testing.T) {
	for tune := range tuneCount {
		l, song := listenTo(t, configs.Sound{Volume: 0.8, MusicVolume: 0.5}), tunes[tune]()
		l.SetMusic(int(tune)+1, tune == bossTune)
		for bar := range len(song.Bars) + 1 {
			assert.InDelta(t, -40, decibels(l.record(song.BarSeconds).level(0)), 4, "tune %d, bar %d", tune, bar)
		}
		for bar, patch := range song.Bars {
			assert.False(t, patch.AddTo(make(recording, 1), int(2*song.BarSeconds*synth.Rate), 1, synth.Stereo{}),
				"bar %d of tune %d would be cut off", bar, tune)
		}
	}
}

func TestATuneTakesThePlaceOfTheLast(t *testing.T) {
	after := func(chapter int, boss bool) recording {
		l := listenTo(t, withMusic)
		l.SetMusic(chapter, boss)
		l.record(0.5)
		l.SetMusic(1, true)
		l.record(3)
		return l.record(0.5)
	}
	assert.InDelta(t, 1, after(2, false).likeness(after(8, false)), 0.001)
	assert.Less(t, after(2, false).likeness(after(1, true)), 0.9)
}

func TestAPauseRestsTheMixerUntilThereIsSomethingToHear(t *testing.T) {
	l := listenTo(t, withMusic)
	<-l.mixer.Woken()
	l.SetPaused(true)
	l.record(3)
	require.True(t, l.mixer.Resting())

	l.Configure(configs.Sound{Volume: 1, MusicVolume: 0.9})
	assert.Len(t, l.mixer.Woken(), 1)
	assert.Greater(t, l.record(2).peak(), 0.01, "the new volume can be judged")
	l.record(4)
	require.True(t, l.mixer.Resting())

	l.SetHidden(true)
	l.SetPaused(false)
	assert.Zero(t, l.record(1).peak())
	l.SetHidden(false)
	assert.Greater(t, l.record(2).peak(), 0.01)
}

func TestAMutedPlayerLeavesTheDeviceAlone(t *testing.T) {
	l, opened := listenTo(t, configs.Sound{}), false
	l.openDevice = func() { opened = true }
	l.Configure(configs.Sound{Volume: 1, Muted: true})
	assert.False(t, opened)
	l.Configure(effectsOnly)
	assert.True(t, opened)
}

func TestHearingAndMixingAllocateNothing(t *testing.T) {
	l := listenTo(t, withMusic)
	busy := frame.Frame{Events: everyEvent(), Hazards: []frame.Hazard{{Kind: frame.Merkaba}}}
	samples := make(recording, mix.Block)
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		l.Configure(withMusic)
		l.SetPaused(false)
		l.Hear(&busy)
		l.mixer.Stream(samples)
	}))
}

// BenchmarkSound reports the share of one core that mixing takes: music, and four bricks and two walls a second.
func BenchmarkSound(b *testing.B) {
	l, samples := listenTo(b, withMusic), make(recording, synth.Rate/2)
	for b.Loop() {
		l.hear(plainBroken).hear(plainBroken, frame.Event{Kind: frame.WallHit})
		l.mixer.Stream(samples)
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/(float64(b.N)/2), "%core")
}

func TestOtoGetsTheBufferThatIsMeantOnEverySystem(t *testing.T) {
	for system, takenAtOnce := range map[string]int{"js": 2048, "linux": 1024, "darwin": 1536, "windows": 2400} {
		device, ahead := bufferSamples(system)
		assert.EqualValues(t, device, timeFor(device)*synth.Rate/time.Second, system)
		assert.GreaterOrEqual(t, ahead, takenAtOnce, system)
	}
}
