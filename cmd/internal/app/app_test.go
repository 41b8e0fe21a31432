//go:build cgo && !js

package app

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/plugin"
	"carom/levels"
	"carom/scene"
	"carom/scene/scenetest"
)

// bench is the app in a real window, on a clock that the test winds.
type bench struct {
	*App
	t       testing.TB
	display *scenetest.Display
	now     time.Time
}

const (
	benchWidth, benchHeight = 480, 360
	framePeriod             = time.Second / 60
)

// newBench starts a game of two levels, each of which a serve clears.
func newBench(t testing.TB) *bench {
	t.Helper()
	b := &bench{t: t, display: scenetest.NewDisplayOfSize(t, 640, 480), now: time.Now()}
	home, config := store.Folder(t.TempDir()), configs.Default()
	config.Settings.Sound.Muted = true
	var err error
	b.App, err = New(Options{
		Config: config, Width: benchWidth, Height: benchHeight, Saves: home, ConfigFiles: home, Home: string(home),
		Seed: new(uint64(1)), Warn: func(err error) { t.Error(err) },
	})
	require.NoError(t, err)
	t.Cleanup(b.Close)

	pack := &career.Pack{ID: "test", Name: "Two serves", Levels: []levels.Level{{Number: 1}, {Number: 2}}}
	for i := range pack.Levels {
		grid := &pack.Levels[i].Grid
		grid[12][9], grid[15][9], grid[18][9] = levels.Plain, levels.BallMarker, levels.PaddleMarker
	}
	require.NoError(t, b.Play(pack, 0))
	return b
}

func (b *bench) frameOf(length time.Duration) {
	b.now = b.now.Add(length)
	b.Tick(b.now)
}

func (b *bench) wait(span time.Duration) {
	for range span / longestStep {
		b.frameOf(longestStep)
	}
}

func (b *bench) play() *play { return b.screen.(*play) }

// act gives the game an action, and lets what follows run its course.
func (b *bench) act(action frame.Action) {
	b.play().step(frame.Input{Actions: action})
	b.wait(2 * time.Second)
}

func (b *bench) overlay() *scene.DialogPage {
	b.t.Helper()
	require.IsType(b.t, &scene.DialogPage{}, b.window.Page())
	return b.window.Page().(*scene.DialogPage)
}

func (b *bench) choose(label string) {
	b.t.Helper()
	var items []scene.Item
	switch page := b.window.Page().(type) {
	case *scene.DialogPage:
		items = page.Items
	case *scene.ListPage:
		items = page.Items
	case *scene.TitlePage:
		items = page.Items
	}
	for _, item := range items {
		if item.Label == label {
			item.Do()
			return
		}
	}
	require.FailNow(b.t, "no such button", label)
}

func TestThePauseOverlaysButtons(t *testing.T) {
	b := newBench(t)
	b.act(frame.Pause)
	assert.Zero(t, b.play().frame.Tick)
	assert.False(t, b.busy, "nothing is drawn while paused")

	b.choose("Give up this ball")
	b.frameOf(time.Minute)
	assert.LessOrEqual(t, b.play().frame.Tick, 2, "a resumed game does not jump ahead")
	b.wait(2 * time.Second)
	assert.Equal(t, 2, b.play().frame.Lives)

	b.act(frame.Pause)
	b.choose("Restart level")
	assert.Equal(t, 2, b.play().frame.Lives, "a lost life stays lost")
	assert.LessOrEqual(t, b.play().frame.Level.Ticks, 1)
	assert.Nil(t, b.window.Page())

	b.act(frame.Pause)
	b.choose("Quit to title")
	first := b.window.Page().(*scene.TitlePage).Items[0]
	assert.Equal(t, "Continue", first.Label)
	assert.Equal(t, "Two serves, level 1  ·  0 points  ·  Normal", first.Detail)
	b.wait(time.Second)
	assert.Positive(t, b.screen.(*title).frame.Tick, "the autopilot plays behind the title")
}

func TestVictoryAsksForANameAndANewGameStartsOver(t *testing.T) {
	b := newBench(t)
	b.run(frame.Serve)
	b.run(frame.Serve)
	assert.Equal(t, "Victory", b.overlay().Heading)
	assert.Equal(t, "50 points", b.overlay().Figure)
	assert.Equal(t, "Enter your name", b.overlay().Items[0].Label)

	b.choose("New game")
	now := b.play().frame
	assert.Equal(t, []int{1, 0, 3}, []int{now.Level.Number, now.Score, now.Lives})
	assert.Nil(t, b.window.Page())
}

func TestTheCheatKeyRevivesALostGameWhichIsThenUnranked(t *testing.T) {
	b := newBench(t)
	lose := func() {
		for range 3 {
			b.act(frame.GiveUpBall)
		}
		b.wait(time.Second)
	}
	lose()
	assert.Equal(t, "Game over", b.overlay().Heading)

	b.display.Xdotool("mousemove", "3", "3", "key", "g")
	b.wait(2 * time.Second)
	require.Nil(t, b.window.Page())
	lose()
	assert.Contains(t, b.overlay().Note, "cheats")
}

func TestGameOverNamesTheLevelByItsNumber(t *testing.T) {
	assert.Equal(t, "You reached level 3 of 40.", reached(3, 2, 40))
	assert.Equal(t, "You reached level 16, table 12 of 56.", reached(16, 11, 56))
}

func TestHalfSpeedHalvesTheTicks(t *testing.T) {
	b := newBench(t)
	settings := b.window.Settings()
	settings.Accessibility.GameSpeed = 0.5
	b.window.SetSettings(settings)
	b.wait(200 * time.Millisecond)
	before := b.play().frame.Tick
	b.wait(time.Second)
	assert.Equal(t, frame.TicksPerSecond/2, b.play().frame.Tick-before)
}

func TestASaveThatKeepsFailingIsReportedOnce(t *testing.T) {
	b := newBench(t)
	var warnings []error
	b.options.Warn = func(err error) { warnings = append(warnings, err) }
	require.NoError(t, os.Mkdir(b.options.Saves.Path("progress.json.new"), 0o700))

	b.run(frame.Serve) // which saves a best result, and then the next level
	assert.Equal(t, 2, b.play().frame.Level.Number)
	require.Len(t, warnings, 1)
	assert.ErrorContains(t, warnings[0], "could not save")
}

func TestTheGameBehindTheTitleHasThePlugins(t *testing.T) {
	b, ticks := newBench(t), 0
	count := func(*ecs.World) ecs.System { return func() { ticks++ } }
	b.options.Plugins = []plugin.Plugin{{Name: "count", Systems: plugin.Systems{plugin.BeforePhysics: {count}}}}
	b.ShowTitle()
	b.wait(3 * longestStep)
	assert.Positive(t, ticks)
}
