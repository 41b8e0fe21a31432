package editor

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/device/platform"
)

// painted returns a tester with one brick that is not saved.
func painted(t *testing.T) *tester {
	t.Helper()
	d := newTester(t)
	d.drag(leftButton, at(5, 5))
	return d
}

func TestClosingWithUnsavedWorkAsksFirst(t *testing.T) {
	d := painted(t)
	d.keys(platform.KeyEscape)
	d.drag(leftButton, at(1, 1))
	d.keys(platform.KeyEscape)
	assert.False(t, d.gone)
	assert.Equal(t, 1, d.Level().Bricks(), "a question covers the table")

	d.Close(true)
	d.keys(platform.KeyEnter)
	assert.True(t, d.quit)
	assert.Equal(t, 1, testerAt(t, d.doc.Path()).Level().Bricks())
}

func TestAGamepadAlonePaintsSavesAndLeaves(t *testing.T) {
	d := newTester(t)
	d.keys(platform.PadDown, platform.PadRB, platform.PadA, platform.PadRight, platform.PadA, platform.PadY, platform.PadB, platform.PadA)

	assert.True(t, d.gone)
	assert.Equal(t, [20]levels.Brick{10}, testerAt(t, d.doc.Path()).Level().Grid[1])
}

func TestDiscardingLeavesTheFileAndNoRecoveryCopy(t *testing.T) {
	d := painted(t)
	d.Advance(upkeepInterval)
	d.keys(platform.KeyEscape, platform.KeyD)

	assert.True(t, d.gone)
	assert.Equal(t, markersOnly, d.onDisk())
	assert.NoFileExists(t, d.doc.RecoveryPath())
}

func TestAFailedSaveKeepsTheEditorOpen(t *testing.T) {
	d := painted(t)
	require.NoError(t, os.Chmod(d.doc.Path(), 0o444))
	d.keys(platform.KeyEscape, platform.KeyS)

	assert.False(t, d.gone)
	assert.Contains(t, d.news.text, "not saved")
}

func TestWorkIsOfferedAfterACrashUntilItIsAnsweredFor(t *testing.T) {
	crashed := painted(t)
	crashed.Advance(upkeepInterval)

	unanswered := testerAt(t, crashed.doc.Path())
	unanswered.Advance(upkeepInterval)
	unanswered.Close(true)

	d := testerAt(t, crashed.doc.Path())
	d.keys(platform.KeyEnter)
	assert.Equal(t, crashed.Level(), d.Level())
	assert.Equal(t, "level_001.ron *", d.Title())
}

func TestARecoveryCopyThatIsLostIsWrittenAgain(t *testing.T) {
	d := painted(t)
	d.Advance(upkeepInterval)
	testerAt(t, d.doc.Path()).keys(platform.KeyD) // a second editor discards it
	require.NoFileExists(t, d.doc.RecoveryPath())
	d.Advance(upkeepInterval)
	require.FileExists(t, d.doc.RecoveryPath())

	dir := filepath.Dir(d.doc.Path()) // a file in the folder's place fails the write, as a full disk would
	require.NoError(t, os.RemoveAll(dir))
	require.NoError(t, os.WriteFile(dir, nil, 0o644))
	d.Advance(upkeepInterval)
	assert.Contains(t, d.news.text, "no recovery copy")
	require.NoError(t, os.Remove(dir))
	d.Advance(upkeepInterval)
	assert.FileExists(t, d.doc.RecoveryPath())
	assert.Contains(t, d.news.text, "kept again")
}

func TestSavingRecoveredWorkAsksBeforeItUndoesNewerEdits(t *testing.T) {
	const theirs = "(number: 3, matrix: [])"
	crashed := painted(t)
	require.NoError(t, os.WriteFile(crashed.doc.Path(), []byte(theirs), 0o644))
	crashed.Advance(upkeepInterval)

	for range 2 { // and so after a second crash
		d := testerAt(t, crashed.doc.Path())
		d.keys(platform.KeyEnter)
		d.Advance(upkeepInterval)
		d.ctrl(platform.KeyS)
		require.NotNil(t, d.question)
		assert.Equal(t, "The file has changed on disk", d.question.heading)
		assert.Equal(t, theirs, d.onDisk())
	}
}

func TestAChangeOnDiskIsFollowedUnlessWorkWouldBeLost(t *testing.T) {
	d := newTester(t)
	require.NoError(t, os.WriteFile(d.doc.Path(), []byte("(number: 2, matrix: [])"), 0o644))
	d.Advance(upkeepInterval)
	assert.Equal(t, 2, d.Level().Number)

	const theirs = "(number: 3, matrix: [])"
	d.drag(leftButton, at(5, 5))
	require.NoError(t, os.WriteFile(d.doc.Path(), []byte(theirs), 0o644))
	d.Advance(upkeepInterval)
	d.ctrl(platform.KeyS)
	d.keys(platform.KeyEnter)
	assert.Equal(t, 2, d.Level().Number)
	assert.Equal(t, theirs, d.onDisk())

	d.ctrl(platform.KeyS)
	d.keys(platform.KeyO)
	assert.Contains(t, d.onDisk(), "number: 2")
}

func TestAPackIsMadeAndLeafedThrough(t *testing.T) {
	d := painted(t)
	d.ctrl(platform.KeyN)
	d.keys(platform.KeyS)
	assert.Equal(t, "level_002.ron", filepath.Base(d.doc.Path()))
	d.ctrl(platform.KeyS)

	d.keys(platform.KeyPageUp, platform.KeyPageUp)
	assert.Equal(t, 1, d.Level().Bricks())
	d.keys(platform.KeyPageDown)
	assert.Equal(t, 2, d.Level().Number)
}

func TestATestPlaysTheUnsavedLevelAndReportsBack(t *testing.T) {
	d := painted(t)
	d.hover(at(9, 9))
	d.with(platform.Shift, func() { d.keys(PlayKey) })
	d.keys(WatchKey)

	assert.Equal(t, levels.Grid{{0, 2}, 5: {5: 20}, 9: {9: 1}}, d.tried[0].Grid)
	assert.Equal(t, levels.Grid{{1, 2}, 5: {5: 20}}, d.tried[1].Grid)
	assert.True(t, d.autopilot)
	assert.FileExists(t, d.doc.RecoveryPath())
	assert.False(t, d.trial.tried, "a game that did not start has nothing to report")

	d.Observe(&frame.Frame{Tick: 1200, Outcome: frame.Cleared, Events: []frame.Event{{Kind: frame.LifeLost}}})
	assert.Equal(t, "The autopilot cleared it in 10 s. Lives lost: 1.", d.trial.String())

	d.drag(leftButton, at(7, 7))
	assert.Equal(t, 1, d.Level().Bricks(), "a click meant for the game paints nothing")
	d.Advance(inputDelayAfterTest)
	d.drag(leftButton, at(7, 7))
	assert.Equal(t, 2, d.Level().Bricks())
}
