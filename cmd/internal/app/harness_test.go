//go:build cgo && !js

package app

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"carom/cmd/internal/career"
	"carom/cmd/internal/store"
	"carom/configs"
	"carom/ecs/frame"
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

	require.NoError(t, b.Play(serves("Two serves", 2), 0))
	return b
}

// serves returns a pack of levels, each of which a serve clears.
func serves(name string, count int) *career.Pack {
	pack := &career.Pack{ID: store.PackID(name), Name: name}
	for i := range count {
		level := levels.Level{Number: i + 1}
		level.Grid[12][9], level.Grid[15][9], level.Grid[18][9] = levels.Plain, levels.BallMarker, levels.PaddleMarker
		pack.Levels = append(pack.Levels, level)
	}
	return pack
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

// run lets the game go on without drawing it, past any results.
func (b *bench) run(action frame.Action) {
	p := b.play()
	p.handleInput(frame.Input{Actions: action})
	for i := 0; i < 4*frame.TicksPerSecond && !p.overlaid(); i++ {
		for p.step(frame.Input{}); p.stage == betweenLevels; {
			p.nextPage()
		}
	}
}

func (b *bench) lose() {
	for !b.play().overlaid() {
		b.run(frame.GiveUpBall)
	}
}

// savedLevel returns the number of the level in the file.
func (b *bench) savedLevel() int {
	b.t.Helper()
	file, err := store.OpenProgress(b.options.Saves)
	require.NoError(b.t, err)
	return file.Value.Packs[b.pack.ID].Saved.Level
}

func (b *bench) asks(heading string) {
	b.t.Helper()
	require.NotNil(b.t, b.window.Page())
	require.Equal(b.t, heading, b.window.Page().Name())
}

func (b *bench) press(keys ...string) {
	for _, key := range keys {
		b.display.Xdotool("mousemove", "3", "3", "key", key)
		b.wait(3 * longestStep)
	}
}
