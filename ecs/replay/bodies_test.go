package replay

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/pilot"
	"carom/levels"
)

// bodyOptions is a game in which, with no ball, a joint snaps, a body is cut in two, and bodies are potted and drained.
func bodyOptions(t *testing.T) game.Options {
	file, err := levels.Parse("test", []byte(`(number: 1, matrix: [[20]], physics: {"ball.serve_speed": 10, "wall.restitution": 0.9},
		pockets: [(at: (15, 0), radius: 1.5)],
		bodies: [
			(name: "bob", at: (-6, 12), loose: true, mass: 20, drag: 0, pull: (0, -10), bricks: [(kind: 90, shape: Circle(1))]),
			(at: (-15, 12), loose: true, drag: 0, pull: (0, -10), bricks: [(kind: 90, shape: Circle(0.5))]),
			(at: (-15, 0), loose: true, bricks: [(kind: 12, at: (-2, 0)), (kind: 20, colour: "#ff8000"), (kind: 12, at: (2, 0))]),
			(at: (15, 12), loose: true, drag: 0, pull: (0, -10), bricks: [(kind: 20, shape: Polygon([(-1, 0), (1, 0), (0, 1.5)]))]),
			(name: "mill", at: (5, 3), spin: 45, path: [(3, 0)], bricks: [(kind: 11, shape: Arc(radius: 2, from: 0, to: 200, thickness: 0.5))])],
		joints: [Rope(a: "bob", at: (0, 12), breaks: 500)])`))
	require.NoError(t, err)
	o := options()
	o.Levels, o.Pinned = []levels.Level{file.Level}, "physics.ball.serve_speed "
	return o
}

func TestAGameOfBodiesIsShownAndVerifiedThroughLiveChanges(t *testing.T) {
	o := bodyOptions(t)
	s := start(t, o, pilot.Idle).play(5 * second)
	for _, kind := range []frame.EventKind{frame.JointSnapped, frame.BodyKnocked, frame.BodyPotted, frame.BodyDrained} {
		require.True(t, slices.ContainsFunc(s.frames, func(f *frame.Frame) bool {
			return slices.ContainsFunc(f.Events, func(e frame.Event) bool { return e.Kind == kind })
		}), kind)
	}
	require.NoError(t, s.Apply(frame.Change{Level: &o.Levels[0], Pinned: new(configs.Pinned("physics.wall.restitution "))}))
	s.keepFrame()
	recording := s.play(3 * second).finish()

	player := recording.NewPlayer()
	for moment, want := range s.frames {
		requireShows(t, player, moment, want)
	}
	requireShows(t, player, 300, s.frames[300])
	var serveSpeeds []float64
	require.NoError(t, recording.Verify(func(f *frame.Frame) error {
		serveSpeeds = append(serveSpeeds, f.Physics.Ball.ServeSpeed)
		return nil
	}))
	assert.Equal(t, []float64{16, 10}, slices.Compact(serveSpeeds))
}

func TestABossIsShownAndVerified(t *testing.T) {
	file, err := levels.Parse("test", []byte(`(number: 1, matrix: [], boss: "Eye",
		bodies: [
			(name: "eye", at: (0, 4), throws: (every: 1.5, count: 2), bricks: [(kind: 20, shape: Box(30, 1), hits: 5, weakness: Direct)]),
			(at: (0, 0), regrow: 1, bricks: [(kind: 20, shape: Box(30, 1))]),
			(name: "lid", at: (0, 8), spin: 30, dormant: true, bricks: [(kind: 90)])],
		phases: [(hits: 4, title: "Awake", changes: [(body: "lid", does: Wake)])])`))
	require.NoError(t, err)
	o := options()
	o.Levels = []levels.Level{file.Level}
	s := start(t, o, pilot.Auto).play(15 * second)
	for _, kind := range []frame.EventKind{frame.ThrowWoundUp, frame.PhaseBegan, frame.BrickGrew, frame.CollapseBegan} {
		require.True(t, slices.ContainsFunc(s.frames, func(f *frame.Frame) bool {
			return slices.ContainsFunc(f.Events, func(e frame.Event) bool { return e.Kind == kind })
		}), kind)
	}
	recording := s.finish()

	player := recording.NewPlayer()
	for moment, want := range s.frames {
		requireShows(t, player, moment, want)
	}
	assert.NoError(t, recording.Verify(nil))
}

func TestVerifyNamesBodiesThatDiffer(t *testing.T) {
	o := bodyOptions(t)
	s := start(t, o, pilot.Idle)
	o.Physics.Body.Restitution = 0
	require.NoError(t, s.Game.Apply(frame.Change{Physics: &o.Physics})) // behind the recorder's back

	assert.ErrorContains(t, s.play(3*second).finish().Verify(nil), "in the bodies")
}

func TestBodiesAtRestTakeLittleRoom(t *testing.T) {
	o := options()
	o.Levels[0].Bodies = []levels.Body{{Cells: &levels.CellRange{BottomRight: levels.Cell{Row: 19, Column: 19}}, Separate: true, Loose: true}}
	o.Levels[0].Gravity = levels.Gravity{}
	s := start(t, o, pilot.Idle)

	for range 10 * second {
		s.Step(frame.Input{})
	}
	s.finish()

	require.Len(t, s.last().Bodies, 120)
	assert.Less(t, s.file.Len(), 20_000)
}

func TestAShapeThatCouldNotBeDrawnIsDamage(t *testing.T) {
	for _, shape := range []levels.Shape{{}, {Kind: 9}, levels.Arc(1, 0, 1e6, 1), levels.Polygon()} {
		var writer coder
		writer.frame(&frame.Frame{BodyBricks: []frame.BodyBrick{{ID: 1, Shape: shape}}})
		stored, err := parseColumns(writer.columns.flush(nil))
		require.NoError(t, err)
		reader := coder{mode: reading, columns: stored}

		reader.frame(&frame.Frame{})

		assert.True(t, reader.damaged, shape)
	}
}
