package plugin_test

import (
	"bytes"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/game"
	"carom/ecs/game/gametest"
	"carom/ecs/pilot"
	"carom/ecs/plugin"
	"carom/ecs/replay"
	"carom/levels"
	"carom/physics/geom"
)

var wind = plugin.Plugin{Name: "wind", Systems: plugin.Systems{plugin.BeforePhysics: {func(w *ecs.World) ecs.System {
	balls := ecs.NewQuery1[plugin.Drive](w, ecs.With[plugin.Ball]())
	return func() { balls.Each(func(_ ecs.Entity, drive *plugin.Drive) { drive.Pull.X += 4 }) }
}}}}

var gold = plugin.Plugin{Name: "gold", Bricks: []plugin.BrickKind{
	{Brick: 200, Name: "Gold", PlaysAs: 10, Points: 700, Family: levels.ScoreFamily},
	{Brick: 201, Name: "Safe", PlaysAs: levels.Solid},
}}

func TestAPullAddedBeforeThePhysicsLastsOneTick(t *testing.T) {
	g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.NoAssists(), gametest.Plugins(wind))
	g.AddBall(gametest.Moving(0, 5))

	g.RunFor(time.Second)

	assert.InDelta(t, 4, g.Ball().Velocity.X, 1e-6)
}

func TestPlacesAreReachedInOrderAndOnlyTheFirstInAPause(t *testing.T) {
	var reached []plugin.Place
	systems := plugin.Systems{}
	for place := plugin.AfterCommands; place <= plugin.AfterScoring; place++ {
		systems[place] = []ecs.Builder{func(*ecs.World) ecs.System { return func() { reached = append(reached, place) } }}
	}
	g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Plugins(plugin.Plugin{Name: "order", Systems: systems}))
	reached = nil

	g.Press(0)
	g.Press(frame.Pause)

	assert.Equal(t, []plugin.Place{0, 1, 2, 3, 4, 5, plugin.AfterCommands}, reached)
}

func TestAPluginsBrickPlaysAsItSaysInItsGameAlone(t *testing.T) {
	board := []gametest.Option{gametest.Brick(201, 0, 0), gametest.Brick(200, 5, 10)}
	g, plain := gametest.New(t, append(board, gametest.Plugins(gold))...), gametest.New(t, board...)
	assert.Equal(t, 1, g.Frame().BricksLeft)
	assert.Equal(t, 2, plain.Frame().BricksLeft)

	g.AddBall(gametest.Under(5, 10))
	assert.Equal(t, 700, g.RunUntil(frame.BrickHit).Points)
	assert.Equal(t, levels.Brick(200), g.BrickAt(5, 10))

	plain.AddBall(gametest.Under(5, 10))
	assert.Equal(t, 25, plain.RunUntil(frame.BrickDestroyed).Points)
	assert.Equal(t, levels.Plain, plain.BrickAt(0, 0))
}

func TestAPluginsBrickMayBeOnABody(t *testing.T) {
	g := gametest.New(t, gametest.Plugins(gold), gametest.Brick(200, 5, 10), gametest.Bodies(`bodies: [(cells: (5, 10, 5, 10), loose: true)]`))

	require.Len(t, g.Frame().BodyBricks, 1)
	assert.Equal(t, frame.Brick{Kind: 10, Custom: 200}, g.Frame().BodyBricks[0].Brick)
}

func TestAPluginSendsAndReadsTheGamesMessages(t *testing.T) {
	var destroyed []levels.Brick
	smite := func(w *ecs.World) ecs.System {
		bricks, blows := ecs.NewQuery1[plugin.Brick](w), ecs.NewWriter[plugin.BrickStruck](w)
		return func() {
			bricks.Each(func(e ecs.Entity, brick *plugin.Brick) {
				if brick.Custom == 200 {
					blows.Send(plugin.BrickStruck{Brick: e, Outright: true})
				}
			})
		}
	}
	hatch := func(w *ecs.World) ecs.System {
		gone, balls := ecs.NewReader[plugin.BrickDestroyed](w), ecs.NewWriter[plugin.BallRequested](w)
		return func() {
			for _, brick := range gone.Read() {
				destroyed = append(destroyed, brick.Was.Custom)
				balls.Send(plugin.BallRequested{Motion: plugin.Motion{Position: brick.Was.Middle, Velocity: geom.V(0, 16)}, Radius: 0.4})
			}
		}
	}
	own := plugin.Plugin{Name: "own", Systems: plugin.Systems{plugin.AfterBounces: {smite}, plugin.AfterBricks: {hatch}}}
	g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Brick(200, 5, 10), gametest.Plugins(gold, own))

	g.Press(frame.Serve)

	assert.Equal(t, []levels.Brick{200}, destroyed)
	assert.Len(t, g.Frame().Balls, 2)
}

func options(plugins ...plugin.Plugin) game.Options {
	config, level := configs.Default(), levels.Level{Number: 1}
	level.Grid[5][10] = 200
	return game.Options{Levels: []levels.Level{level}, Physics: config.Physics, Rules: config.Rules, Plugins: plugins}
}

func TestABadPluginIsRefusedWithItsCause(t *testing.T) {
	brick := func(kind plugin.BrickKind) plugin.Plugin {
		return plugin.Plugin{Name: "mine", Bricks: []plugin.BrickKind{kind}}
	}
	for want, bad := range map[string]plugin.Plugin{
		"a Name of its own":             gold,
		"nil system":                    {Name: "mine", Systems: plugin.Systems{plugin.BeforeInput: {nil}}},
		"place 9 is unknown":            {Name: "mine", Systems: plugin.Systems{9: nil}},
		"from 200 to 255":               brick(plugin.BrickKind{Brick: 20, Name: "A"}),
		`already that of plugin "gold"`: brick(plugin.BrickKind{Brick: 200, Name: "A"}),
		"needs a Name":                  brick(plugin.BrickKind{Brick: 210}),
		"index of the brick table":      brick(plugin.BrickKind{Brick: 210, Name: "A", Glyph: 7}),
		"no family 99":                  brick(plugin.BrickKind{Brick: 210, Name: "A", Family: 99}),
		"Points":                        brick(plugin.BrickKind{Brick: 210, Name: "A", Points: -1}),
	} {
		_, err := game.New(options(gold, bad))
		assert.ErrorContains(t, err, want)
	}
}

func TestARecordingIsWatchedWithoutItsPluginsAndVerifiesWithThem(t *testing.T) {
	var file bytes.Buffer
	recorder, err := replay.Record(&file, options(wind, gold))
	require.NoError(t, err)
	for range 60 {
		recorder.Step(frame.Input{Actions: frame.Serve})
	}
	require.NoError(t, recorder.Close())
	recording, err := replay.Parse(file.Bytes())
	require.NoError(t, err)

	assert.Equal(t, []string{"wind", "gold"}, recording.Plugins())
	last, err := recording.LastFrame()
	require.NoError(t, err)
	assert.Equal(t, "Gold", last.CustomKinds.Of(last.Bricks[5][10].Custom).Name)
	assert.ErrorContains(t, recording.Verify(nil), `needs the plugin "wind"`)

	recording.Supply([]plugin.Plugin{gold, {Name: "unused"}, wind})
	assert.NoError(t, recording.Verify(nil))
	recording.Supply([]plugin.Plugin{gold, {Name: "wind"}})
	assert.ErrorAs(t, recording.Verify(nil), new(*replay.Difference))
}

func TestTheKitPlaysALevelOutWithAPresetAndAPilot(t *testing.T) {
	g := gametest.New(t, gametest.Brick(20, 10, 10), gametest.Preset("moon"), gametest.Set("physics.ball.serve_speed", 12))
	assert.Equal(t, 1.62, g.Frame().Physics.World.Downhill)
	assert.Equal(t, 12.0, g.Frame().Physics.Ball.ServeSpeed)
	assert.Equal(t, frame.Cleared, g.PlayOut().Outcome)

	gale := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Plugins(wind), gametest.PilotOfKind(pilot.Idle), gametest.Lives(1))
	assert.Equal(t, frame.Lost, gale.PlayOut().Outcome)
}

// remover returns a plugin that despawns every entity with a T, at a place, in the ticks in which when holds.
func remover[T any](place plugin.Place, when func() bool) plugin.Plugin {
	return plugin.Plugin{Name: "remover", Systems: plugin.Systems{place: {func(w *ecs.World) ecs.System {
		all := ecs.NewQuery1[T](w, ecs.Without[plugin.Paddle]())
		return func() {
			if when() {
				all.Each(func(e ecs.Entity, _ *T) { w.Despawn(e) })
			}
		}
	}}}}
}

// Each run removes them in another tick, so that one finds them touching something.
func TestAPluginMayRemoveBricksAndWhatFliesInAnyTick(t *testing.T) {
	for place := plugin.BeforeInput; place <= plugin.AfterScoring; place++ {
		for at := range 12 {
			tick := 0
			now := func() bool { tick++; return tick == at+1 }
			play := func(removal plugin.Plugin) *frame.Frame {
				tick = 0
				g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Brick(20, 5, 10), gametest.Plugins(removal))
				g.AddBall(gametest.At(1, 5), gametest.Moving(0, 16))
				g.AddPickup(levels.MultiBall, 0, -11.5)
				g.RunFor(time.Second / 8)
				return g.Frame()
			}
			assert.Equal(t, frame.Cleared, play(remover[plugin.Brick](place, now)).Outcome)
			f := play(remover[plugin.Drive](place, now))
			assert.NotEmpty(t, f.Balls, "place %d, tick %d", place, at)
			assert.Equal(t, 3, f.Lives)
		}
	}
}

func TestTheLastBallThatAPluginRemovesComesBackToBeServed(t *testing.T) {
	for _, inPlay := range []bool{false, true} {
		remove := false
		g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Plugins(remover[plugin.Ball](plugin.BeforePhysics, func() bool { return remove })))
		if inPlay {
			g.Press(frame.Serve)
		}

		remove = true
		g.Press(frame.Serve)

		assert.True(t, g.Ball().Held)
		assert.Len(t, g.Events(frame.BallReturned), 1)
		assert.Equal(t, []int{int(frame.Serving), 3}, []int{int(g.Frame().Phase), g.Frame().Lives})
	}
}

func TestABallIsAddedOnlyIfItIsSoundAndThePlayerHasThePaddle(t *testing.T) {
	var wanted []plugin.BallRequested
	asker := plugin.Plugin{Name: "asker", Systems: plugin.Systems{plugin.AfterBricks: {func(w *ecs.World) ecs.System {
		requests := ecs.NewWriter[plugin.BallRequested](w)
		return func() {
			for _, request := range wanted {
				requests.Send(request)
			}
		}
	}}}}
	g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Plugins(asker), gametest.Lives(1))

	wanted = []plugin.BallRequested{{}, {Radius: -1}, {Radius: math.NaN()}, {Radius: 0.4, Motion: plugin.Motion{Velocity: geom.V(math.Inf(1), 0)}}}
	g.Press(frame.GiveUpBall)
	wanted = []plugin.BallRequested{{Radius: 0.4}}
	g.Press(0)

	assert.Empty(t, g.Events(frame.BallAdded))
}

func TestAPluginsBrickPlaysAsItSaysOnABodyThatWakes(t *testing.T) {
	g := gametest.New(t, gametest.Plugins(gold), gametest.Brick(20, 0, 0), gametest.Brick(201, 5, 2), gametest.Bodies(`
		bodies: [(name: "door", cells: (5, 2, 5, 2), dormant: true), (name: "key", at: (8, 12), bricks: [(kind: 20)])],
		phases: [(when: "key", changes: [(body: "door", does: Wake)])]`))
	g.AddBall(gametest.At(8, 10), gametest.Moving(0, 16))

	g.RunUntil(frame.BrickGrew)

	assert.Equal(t, frame.Brick{Kind: levels.Solid, Custom: 201}, g.Frame().BodyBricks[0].Brick)
}

func TestAPluginsBrickKeepsItsKindAsACoreAndWhenItGrowsBack(t *testing.T) {
	own := plugin.Plugin{Name: "own", Bricks: []plugin.BrickKind{{Brick: 200, Name: "Jade"}, {Brick: 201, Name: "Gift", PlaysAs: 41}}}
	g := gametest.New(t, gametest.Plugins(own), gametest.Bodies(`bodies: [
		(at: (-12, 12), bricks: [(kind: 200, hits: 5)]),
		(at: (8, 12), regrow: 1, bricks: [(kind: 200), (kind: 201, at: (4, 0)), (kind: 90, at: (0, 2))])]`))
	g.AddBall(gametest.At(8, 10), gametest.Moving(0, 16))
	g.AddBall(gametest.At(12, 10), gametest.Moving(0, 16))

	g.RunFor(3 * time.Second / 2)

	var kinds []levels.Brick
	for _, brick := range g.Frame().BodyBricks {
		kinds = append(kinds, brick.Custom)
	}
	assert.Equal(t, []levels.Brick{200, 0, 200}, kinds, "one that plays as a brick with an effect does not grow back")
}

func TestAPluginsBrickIsBornOnALifeLevel(t *testing.T) {
	g := gametest.New(t, gametest.Plugins(gold), gametest.Edit(func(l *levels.Level) { l.Life = true }),
		gametest.Brick(200, 0, 2), gametest.Bricks(20, 5, 9, 5, 11))
	g.AddBall(gametest.At(-17, 0))

	g.RunUntil(frame.BrickBorn)

	assert.Equal(t, frame.Brick{Kind: 10, Custom: 200}, g.Frame().Bricks[4][10])
}
