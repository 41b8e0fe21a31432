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
	"carom/ecs/frame"
	"carom/ecs/pilot"
	"carom/levels"
	"carom/scene"
)

// saveElsewhere saves a game as a second copy would.
func (b *bench) saveElsewhere(level int) {
	b.t.Helper()
	other, err := store.OpenProgress(b.options.Saves)
	require.NoError(b.t, err)
	require.NoError(b.t, other.Change(func(p *store.Progress) {
		p.Save(b.pack.ID, &store.SavedGame{Level: level, Difficulty: store.Hard, Lives: 1})
	}))
}

// newBenchAtLevel2 has cleared the first of five levels.
func newBenchAtLevel2(t *testing.T) *bench {
	t.Helper()
	b := newBench(t)
	require.NoError(t, b.Play(serves("Five serves", 5), 0))
	b.run(frame.Serve)
	require.Equal(t, 2, b.savedLevel())
	return b
}

func TestANewGameAsksBeforeItReplacesTheSavedOneAndIsThenSaved(t *testing.T) {
	b := newBenchAtLevel2(t)
	b.lose()
	b.choose("New game")
	b.asks("Replace your saved game?")
	b.choose("Keep it")
	b.asks("Game over")

	b.choose("Quit to title")
	b.choose("New game")
	b.choose("Easy")
	b.asks("Replace your saved game?")
	assert.Equal(t, 2, b.savedLevel())

	require.NoError(t, b.Play(b.pack, 3))
	b.lose()
	b.choose("New game")
	b.choose("Replace it")
	assert.Equal(t, 1, b.savedLevel())
	b.run(frame.Serve)
	assert.Equal(t, 2, b.savedLevel())
}

func TestLeavingAGameThatIsNotSavedAsksWhichToSave(t *testing.T) {
	b := newBenchAtLevel2(t)
	for _, c := range []struct {
		answer string
		level  int
	}{{"The one saved before", 2}, {"This one", 4}} {
		require.NoError(t, b.Play(b.pack, 2))
		b.run(frame.Serve)
		b.run(frame.Pause)
		b.choose("Quit to title")
		b.choose(c.answer)
		assert.IsType(t, &title{}, b.screen)
		assert.Equal(t, c.level, b.savedLevel())
	}

	require.NoError(t, b.Play(b.pack, 0))
	b.run(frame.Pause)
	b.choose("Save this game")
	b.saveElsewhere(5)
	b.choose("This one")
	assert.Equal(t, 5, b.savedLevel(), "the player gave up level 4, and is asked again")
	b.choose("This one")
	b.asks("Paused")
	assert.Equal(t, 1, b.savedLevel())
}

func TestTheCloseButtonAsksOnceAboutAGameThatIsNotSaved(t *testing.T) {
	b := newBenchAtLevel2(t)
	require.NoError(t, b.Play(b.pack, 2))
	b.run(frame.Serve)
	b.play().askToQuit()
	b.asks("Which game is to be saved?")
	assert.False(t, b.done)
	b.play().askToQuit()
	assert.True(t, b.done)
	assert.Equal(t, 2, b.savedLevel())
}

func TestContinueOnAnOldTitleStartsFromTheNewestSave(t *testing.T) {
	b := newBenchAtLevel2(t)
	b.ShowTitle()
	b.saveElsewhere(4)

	b.choose("Continue")
	assert.Equal(t, 4, b.play().frame.Level.Number)
	assert.Equal(t, 4, b.savedLevel())
}

func TestTheCheatKeyAndADroppedFileAskBeforeTheyEndAGame(t *testing.T) {
	b := newBenchAtLevel2(t)
	b.run(frame.ToggleCheat)
	b.choose("Play on fairly")
	assert.Equal(t, 25, b.play().frame.Score)

	var opened []string
	for _, name := range []string{"a.ron", "b.ron"} {
		b.Offer(name, func() { opened = append(opened, name) })
	}
	assert.Empty(t, opened)
	b.choose("End it")
	assert.Equal(t, []string{"b.ron"}, opened)
	b.asks("Paused")

	b.run(frame.ToggleCheat)
	b.choose("Cheat")
	assert.True(t, b.play().frame.Cheat)
	assert.Nil(t, b.window.Page())
}

func TestADamagedSaveIsSetAsideFromTheTitle(t *testing.T) {
	b := newBench(t)
	b.options.Warn = func(error) {}
	require.NoError(t, os.WriteFile(b.options.Saves.Path("progress.json"), []byte("{"), 0o600))
	b.run(frame.Serve)
	b.ShowTitle()
	b.choose("Damaged file")
	b.choose("Set it aside")

	assert.FileExists(t, b.options.Saves.Path("progress.json.damaged"))
	assert.Equal(t, 2, b.savedLevel())
	for _, item := range b.window.Page().(*scene.TitlePage).Items {
		assert.NotEqual(t, "Damaged file", item.Label)
	}
}

func TestThePilotAndAPackFromElsewhereCanBeLeft(t *testing.T) {
	b := newBench(t)
	b.options.Pilot = pilot.Auto
	require.NoError(t, b.Play(b.pack, 1))
	b.run(frame.Pause)
	b.choose("Play it yourself")
	assert.Nil(t, b.play().pilot)
	assert.Equal(t, 2, b.play().frame.Level.Number)

	b.options.Pilot = pilot.Auto
	b.ShowTitle()
	for _, name := range []string{"Classic", "Two serves"} {
		b.choose("Level packs")
		b.choose(name)
		assert.Equal(t, name, b.pack.Name)
	}
	b.choose("Continue")
	assert.Nil(t, b.play().pilot)
}

func TestACheatJumpThatLeadsNowhereSaysWhyAndTheMessageOutlastsAStall(t *testing.T) {
	pack := &career.Pack{Name: "Mine", Levels: []levels.Level{{Number: 2}, {Number: 4}, {Number: 997}}}
	assert.Equal(t, `Mine has no level "1": they run from 2 to 997`, missingLevel(pack, 1))
	assert.Contains(t, missingLevel(pack, 3), "gaps")
	assert.Contains(t, missingLevel(pack, 997), "under Levels")

	b := newBench(t)
	b.run(frame.ToggleCheat)
	b.act(frame.Pause)
	b.toastsLeave()
	require.False(t, b.toastsLeave())
	b.play().handleInput(frame.Input{Actions: frame.JumpToLevel, Level: 9})
	b.frameOf(framePeriod)
	b.frameOf(time.Minute) // in which nobody read it
	assert.True(t, b.toastsLeave())
}

// toastsLeave lets any message run out over a paused game, and reports whether there was one: only then is it redrawn.
func (b *bench) toastsLeave() (redrawn bool) {
	for range 20 * time.Second / longestWait {
		b.frameOf(longestWait)
		redrawn = redrawn || b.busy
	}
	return redrawn
}
