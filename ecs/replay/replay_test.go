package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/physics/geom"
)

const second = frame.TicksPerSecond

// options is a game on a board of many kinds of brick, with enough lives to go on for a while.
func options() game.Options {
	level := levels.Level{Number: 7, Name: "Sampler", Author: "Carom", Gravity: levels.Gravity{Down: 0.3}}
	kinds := []levels.Brick{20, 12, 38, 20, 36, 32, 20, 31, 90, 13, 40, 20, 55}
	for cell := range levels.Cells() {
		if cell.Row >= 2 && cell.Row < 8 {
			level.Grid.Set(cell, kinds[(cell.Row*levels.Columns+cell.Column)%len(kinds)])
		}
	}
	config := configs.Default()
	config.Rules.Lives, config.Rules.Pickups.RewardChance = configs.Lives{Start: 50, Max: 50}, 0.5
	return game.Options{Levels: []levels.Level{level}, Seed: 1<<63 + 5, Physics: config.Physics, Rules: config.Rules}
}

// session is a game being recorded, with every frame that it showed.
type session struct {
	*Recorder
	t      testing.TB
	file   bytes.Buffer
	pilot  pilot.Pilot
	frames []*frame.Frame
}

func start(t testing.TB, o game.Options, kind pilot.Kind) *session {
	t.Helper()
	s := &session{t: t}
	var err error
	s.pilot, err = pilot.New(kind, o.Seed, o.Physics)
	require.NoError(t, err)
	s.Recorder, err = Record(&s.file, o)
	require.NoError(t, err)
	s.keepFrame()
	return s
}

func (s *session) keepFrame() {
	s.frames = append(s.frames, &frame.Frame{})
	s.Frame(s.last())
}

func (s *session) last() *frame.Frame { return s.frames[len(s.frames)-1] }

func (s *session) play(ticks int) *session {
	for range ticks {
		s.Step(s.pilot.Steer(s.last()))
		s.keepFrame()
	}
	return s
}

func (s *session) finish() *Recording {
	s.t.Helper()
	require.NoError(s.t, s.Close())
	recording, err := Parse(s.file.Bytes())
	require.NoError(s.t, err)
	return recording
}

// looser has the fields that the track holds less exactly than lengths.
var looser = map[string]float64{"Velocity": 0.01, "Speed": 0.01, "Angle": 0.01, "Spin": 0.07, "Paddle.Velocity": 0.07}

// mismatch returns the first field in which two values differ by more than a tolerance, or "".
func mismatch(want, got reflect.Value, tolerance float64) string {
	switch want.Kind() {
	case reflect.Struct:
		for i := range want.NumField() {
			name := want.Type().Field(i).Name
			if path := mismatch(want.Field(i), got.Field(i), max(tolerance, looser[name], looser[want.Type().Name()+"."+name])); path != "" {
				return "." + name + path
			}
		}
	case reflect.Slice, reflect.Array:
		if want.Len() != got.Len() {
			return fmt.Sprintf(" has %d, not %d", got.Len(), want.Len())
		}
		for i := range want.Len() {
			if path := mismatch(want.Index(i), got.Index(i), tolerance); path != "" {
				return fmt.Sprintf("[%d]%s", i, path)
			}
		}
	default:
		if !want.Equal(got) && (!want.CanFloat() || math.Abs(want.Float()-got.Float()) > tolerance) {
			return fmt.Sprintf(" is %v, not %v", got, want)
		}
	}
	return ""
}

func requireShows(t *testing.T, player *Player, moment int, want *frame.Frame) {
	t.Helper()
	var got frame.Frame
	require.NoError(t, player.Frame(moment, &got))
	got.Physics, got.Guide = want.Physics, want.Guide
	require.Empty(t, mismatch(reflect.ValueOf(*want), reflect.ValueOf(got), 0.001), "moment %d", moment)
}

func TestTheTrackShowsWhatWasShownInAnyOrder(t *testing.T) {
	s := start(t, options(), pilot.Auto).play(12 * second)
	recording := s.finish()
	require.Positive(t, s.last().Score)
	require.Equal(t, len(s.frames), recording.Moments())
	assert.Equal(t, s.Hash(), recording.Hash())
	assert.False(t, recording.CutOff())

	player := recording.NewPlayer()
	for moment, want := range s.frames {
		requireShows(t, player, moment, want)
	}
	for _, moment := range []int{700, 700, 699, 0, 1, 1300, 120, 121} {
		requireShows(t, player, moment, s.frames[moment])
	}
	requireShows(t, player, -5, s.frames[0])
	requireShows(t, player, 1e6, s.last())
}

// fill gives every field a value that is not zero, and every list two items.
func fill(v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[configs.Physics](): // the setup and the changes have it
	case v.Type() == reflect.TypeFor[frame.CustomKinds](): // the setup has them
	case v.Type() == reflect.TypeFor[levels.Shape]():
		v.Set(reflect.ValueOf(levels.Arc(2, 3, 4, 5)))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i))
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fallthrough
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			fill(v.Index(i))
		}
	case v.Kind() == reflect.String:
		v.SetString("text")
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(2).Convert(v.Type()))
	}
}

func TestTheSchemaHasEveryFieldOfAFrameAndAnInput(t *testing.T) {
	type moment struct {
		Input frame.Input
		Frame frame.Frame
	}
	var want, got moment
	fill(reflect.ValueOf(&want).Elem())
	f := &want.Frame
	f.Guide = nil // it is advice, and would double the size of a recording
	f.Bodies[1].ID, f.BodyBricks[1].ID, f.Joints[1].ID, f.Rails[1].ID, f.Pockets[1].ID = 3, 3, 3, 3, 3
	f.BodyBricks[1].Shape = levels.Polygon(geom.V(0, 0), geom.V(2, 0.5), geom.V(1, 3))
	var writer coder
	writer.cause(&cause{input: want.Input})
	writer.frame(&want.Frame)

	stored, err := parseColumns(writer.columns.flush(nil))
	require.NoError(t, err)
	reader, why := coder{mode: reading, columns: stored}, cause{}
	reader.cause(&why)
	reader.frame(&got.Frame)
	got.Input = why.input

	assert.Empty(t, mismatch(reflect.ValueOf(want), reflect.ValueOf(got), 0.001), "add it at the end of its table in schema.go")
}

func TestAGameVerifiesThroughPausesCheatsAndLiveChanges(t *testing.T) {
	o := options()
	s := start(t, o, pilot.Wild).play(3 * second)
	o.Physics.Ball.Restitution, o.Rules.Score.Milestone = 0.7, 100
	require.NoError(t, s.Apply(frame.Change{Physics: &o.Physics, Rules: &o.Rules}))
	s.play(second).Step(frame.Input{Actions: frame.Pause})
	for range 10 * second {
		s.Step(frame.Input{Tilt: 0.1})
	}
	level := levels.Campaign()[1]
	require.NoError(t, s.Apply(frame.Change{Level: &level}))
	require.Error(t, s.Apply(frame.Change{Physics: &configs.Physics{}}))
	s.Step(frame.Input{Actions: frame.Resume})
	s.play(second).Step(frame.Input{Actions: frame.ToggleCheat})
	s.Step(frame.Input{Actions: frame.JumpToLevel, Level: level.Number})
	recording := s.play(3 * second).finish()

	var last frame.Frame
	require.NoError(t, recording.Verify(func(f *frame.Frame) error { last.CopyFrom(f); return nil }))
	assert.Equal(t, s.last().Paddle, last.Paddle)
	assert.Empty(t, recording.Caveats())
	assert.Less(t, recording.Moments(), 9*second, "the pause takes no room")
	var marks Mark
	for _, mark := range recording.Marks() {
		marks |= mark
	}
	assert.Equal(t, LevelStarted|Changed, marks&^LifeLost)
}

func TestVerifyNamesTheFirstMomentThatDiffers(t *testing.T) {
	o := options()
	o.Ball = &game.Launch{Position: levels.Cell{Row: 12, Column: 3}.Centre(), Velocity: levels.Cell{Row: 9}.Centre()}
	s := start(t, o, pilot.Idle).play(5)
	o.Physics.Ball.LinearDamping = 10
	o.Physics.Assist = configs.Assist{}
	require.NoError(t, s.Game.Apply(frame.Change{Physics: &o.Physics})) // behind the recorder's back

	err := s.play(second).finish().Verify(nil)

	assert.Equal(t, &Difference{Tick: 6, What: "the balls"}, err)
	assert.ErrorContains(t, err, "at 0.050 s")
}

func TestVerifyComparesTheHashes(t *testing.T) {
	recording := start(t, options(), pilot.Auto).play(3 * second).finish()
	recording.chunks[2].Hash++

	difference, ok := errors.AsType[*Difference](recording.Verify(nil))

	require.True(t, ok)
	assert.Equal(t, 2*second, difference.Tick)
}

func TestCaveatsNameOtherRulesAndAnotherCPU(t *testing.T) {
	recording := start(t, options(), pilot.Idle).finish()
	recording.setup.RulesVersion, recording.setup.CPU = 0, "abacus"

	caveats := recording.Caveats()

	require.Len(t, caveats, 2)
	assert.Contains(t, caveats[0], "rules version 0")
	assert.Contains(t, caveats[1], "abacus")
}

func TestTheInputThatMadeTheGamePanicIsKept(t *testing.T) {
	s := start(t, options(), pilot.Auto).play(50)
	s.Game = nil

	assert.Panics(t, func() { s.Step(frame.Input{Actions: frame.Pause}) })
	recording := s.finish()

	assert.True(t, recording.Crashed())
	requireShows(t, recording.NewPlayer(), 50, s.last())
	var phase frame.Phase
	require.NoError(t, recording.Verify(func(f *frame.Frame) error { phase = f.Phase; return nil }))
	assert.Equal(t, frame.Paused, phase)
}

func TestAMinuteOfPlayTakesUnder200kB(t *testing.T) {
	for _, kind := range []pilot.Kind{pilot.Auto, pilot.Wild} {
		o := options()
		o.Levels, o.Rules.Pickups = levels.Campaign(), configs.Default().Rules.Pickups
		s := start(t, o, kind).play(60 * second)
		s.finish()

		require.Less(t, s.last().Phase, frame.GameOver, "it played all the while")
		assert.Less(t, s.file.Len(), 200_000, kind)
	}
}

func TestRecordingAllocatesNothingOnceItsBuffersHaveGrown(t *testing.T) {
	frames := slices.Concat(start(t, options(), pilot.Auto).play(3 * second).frames[1:], start(t, bodyOptions(t), pilot.Idle).play(second).frames[1:])
	recorder, err := Record(io.Discard, options())
	require.NoError(t, err)

	const runs = 5 // the mean is rounded down, which hides a stray allocation by the runtime but not one a chunk
	assert.Zero(t, testing.AllocsPerRun(runs, func() {
		for _, f := range frames {
			recorder.shown.CopyFrom(f)
			recorder.record(0)
		}
	}))
	assert.NoError(t, recorder.Err())
}

func TestAPackIsRecordedUpToTheLimitOfItsSize(t *testing.T) {
	for size, want := range map[int]error{maxChunkSize + 1: nil, maxSetupSize + 1: errLargePack} {
		file := fileWriter{out: io.Discard}

		file.writeChunk(chunkHead{Kind: setupChunk}, make([]byte, size))

		assert.Equal(t, want, file.err)
	}
}
