package game_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/game/gametest"
	"carom/internal/costtest"
	"carom/levels"
	"carom/physics/geom"
)

// oneBrick is a game with the given brick in cell (5, 10), a plain one in the corner, and a ball on its way up.
func oneBrick(kind levels.Brick) game.Options {
	config, level := configs.Default(), levels.Level{}
	level.Grid[0][0], level.Grid[5][10] = levels.Plain, kind
	return game.Options{
		Levels: []levels.Level{level}, Physics: config.Physics, Rules: config.Rules,
		Ball: &game.Launch{Position: geom.V(1, 0), Velocity: geom.V(0, 20)},
	}
}

func playSecond(t *testing.T, options game.Options) *game.Game {
	t.Helper()
	g, err := game.New(options)
	require.NoError(t, err)
	for range frame.TicksPerSecond {
		g.Step(frame.Input{})
	}
	return g
}

func TestBadOptionsAreRefusedWithTheirCause(t *testing.T) {
	for want, spoil := range map[string]func(*game.Options){
		"at least one level": func(o *game.Options) { o.Levels = nil },
		"index 1 of 1":       func(o *game.Options) { o.Start = 1 },
		"negative":           func(o *game.Options) { o.Lives = -1 },
		"ball.friction":      func(o *game.Options) { o.Physics.Ball.Friction = 3 },
		"lives.start":        func(o *game.Options) { o.Rules.Lives.Start = 0 },
		"outside the field":  func(o *game.Options) { o.Ball.Position.X = math.NaN() },
		"finite speed":       func(o *game.Options) { o.Ball.Velocity.X = 1e300 },
		"gravity":            func(o *game.Options) { o.Levels[0].Gravity.Down = math.Inf(1) },
	} {
		options := oneBrick(20)
		spoil(&options)

		_, err := game.New(options)

		assert.ErrorContains(t, err, want)
	}
}

func TestEventsWaitForTheNextFrameAndComeOnce(t *testing.T) {
	g := playSecond(t, oneBrick(90))
	var f frame.Frame

	g.Frame(&f)
	require.Len(t, f.Events, 2)
	assert.Equal(t, []frame.EventKind{frame.LevelStarted, frame.BrickHit}, []frame.EventKind{f.Events[0].Kind, f.Events[1].Kind})

	g.Frame(&f)
	assert.Empty(t, f.Events)
}

func TestTheBrickRevisionChangesOnlyWithTheBricks(t *testing.T) {
	for kind, changes := range map[levels.Brick]bool{90: false, 13: true, 20: true} {
		g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Brick(kind, 5, 10))
		before := g.Frame().BrickRevision
		g.AddBall(gametest.Under(5, 10))

		g.RunFor(time.Second / 2)

		assert.Equal(t, changes, g.Frame().BrickRevision != before)
	}
}

func TestASoloGameIsSentBackEvenFromItsFirstLevel(t *testing.T) {
	options := oneBrick(54)
	options.Solo = true
	var f frame.Frame

	playSecond(t, options).Frame(&f)

	assert.Equal(t, frame.SentBack, f.Outcome)
}

func TestTheHashIgnoresALevelsNameNumberAndPlace(t *testing.T) {
	renamed := oneBrick(20)
	renamed.Levels[0].Name, renamed.Levels[0].Number = "Other", 9
	renamed.Levels, renamed.Start = slices.Insert(renamed.Levels, 0, levels.Level{}), 1

	assert.Equal(t, playSecond(t, oneBrick(20)).Hash(), playSecond(t, renamed).Hash())
	assert.NotEqual(t, playSecond(t, oneBrick(12)).Hash(), playSecond(t, oneBrick(13)).Hash())
}

func TestApplyingALevelLeavesTheCallersListAlone(t *testing.T) {
	options := oneBrick(20)

	require.NoError(t, playSecond(t, options).Apply(frame.Change{Level: &levels.Level{Name: "Edited"}}))

	assert.Empty(t, options.Levels[0].Name)
}

func TestInspectShowsThePickedEntityAndTheWorld(t *testing.T) {
	g := gametest.New(t, gametest.Brick(13, 5, 10))
	var now time.Duration
	g.Game().TimeSystems(func() time.Duration { now += time.Microsecond; return now })
	g.AddBall(gametest.Under(5, 10))
	g.RunFor(time.Second / 4)
	var debug frame.Debug

	g.Game().Inspect(&debug, geom.V(1, 7))

	assert.Contains(t, debug.Components, frame.Entry{Name: "Brick", Value: "Kind=12 Reward=None Burnable=false Custom=0 Hits=0 Spare=false Regrown=false"})
	assert.Contains(t, debug.Components, frame.Entry{Name: "Cell", Value: "Row=5 Column=10"})
	assert.Contains(t, debug.Resources, frame.Entry{Name: "Lives", Value: "Remaining=3"})
	assert.True(t, slices.ContainsFunc(debug.Messages, func(e frame.Entry) bool { return e.Name == "Contact[Ball,Brick]" }))
	assert.True(t, slices.ContainsFunc(debug.Systems, func(s frame.SystemTime) bool { return s.Name == "StepPhysics" && s.Time > 0 }))
	assert.Len(t, debug.Colliders, debug.Bodies)
	require.Len(t, debug.Contacts, 1)
	assert.InDelta(t, -1, debug.Contacts[0].Normal.Y, 1e-9)
}

func TestOurCodeAllocatesNothingInASteadyTick(t *testing.T) {
	t.Run("grid", func(t *testing.T) { // balls bounce for ever between solid bricks
		g := gametest.New(t, gametest.Bricks(90, 1, 0, 15, 19), gametest.Bricks(90, 19, 0, 19, 19), gametest.Brick(57, 19, 0),
			gametest.Set("physics.assist.rescue_seconds", 0))
		for i := range 8 {
			velocity := geom.Heading(float64(1 + i)).Scale(16)
			g.AddBall(gametest.At(float64(i)*1.2-18.6, -10), gametest.Moving(velocity.X, velocity.Y))
		}
		assertSteady(t, g.Game())
	})
	t.Run("bodies", func(t *testing.T) { assertSteady(t, machinery(t).Game()) })
}

func assertSteady(t *testing.T, g *game.Game) {
	var f frame.Frame
	fiveSeconds := func() {
		for range 5 * frame.TicksPerSecond {
			g.Step(frame.Input{})
			g.Frame(&f)
		}
	}
	ours, _ := costtest.Allocations(fiveSeconds)
	require.NotEmpty(t, ours, "the count should see the slices grow")
	// They grow until they have met the busiest tick, so the first stretches of play are not steady yet.
	for try := 0; try < 7 && len(ours) > 0; try++ {
		ours, _ = costtest.Allocations(fiveSeconds)
	}
	assert.Empty(t, ours)
}
