//go:build cgo && !js

package app

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/plugin"
	"carom/scene"
)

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
	b.lose()
	b.wait(time.Second)
	assert.Equal(t, "Game over", b.overlay().Heading)

	b.display.Xdotool("mousemove", "3", "3", "key", "g")
	b.wait(2 * time.Second)
	require.Nil(t, b.window.Page())
	b.lose()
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
	require.NoError(t, os.Chmod(b.options.Saves.Path("progress.json"), 0o400))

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
