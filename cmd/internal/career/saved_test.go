//go:build !js

package career

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/ecs/frame"
)

func stored(t *testing.T, home store.Folder) *store.SavedGame {
	t.Helper()
	return reopen(t, home).Progress.Value.Packs["easy"].Saved
}

func continued(t *testing.T, home store.Folder, pack *Pack) Start {
	t.Helper()
	saved, exists := reopen(t, home).Saved(pack)
	require.True(t, exists)
	return saved
}

var hardAtLevel2 = &store.SavedGame{Level: 2, Difficulty: store.Hard, Score: 25, Lives: 2}

// homeWithASave has played a pack up to hardAtLevel2.
func homeWithASave(t *testing.T) (store.Folder, *Pack) {
	t.Helper()
	home, pack := store.Folder(t.TempDir()), easyPack(1, 2, 3, 4, 5)
	startSession(t, home, Start{Pack: pack, Difficulty: store.Hard}).do(frame.Serve)
	require.Equal(t, hardAtLevel2, stored(t, home))
	return home, pack
}

func TestAnotherGameReplacesTheSavedOneOnlyOnRequest(t *testing.T) {
	home, pack := homeWithASave(t)
	winner := startSession(t, home, Start{Pack: pack, Index: 4, Difficulty: store.Easy})
	winner.do(frame.Serve)
	assert.False(t, winner.Unsaved())
	startSession(t, home, Start{Pack: pack, Index: 3, Difficulty: store.Easy}).lose()
	practice := startSession(t, home, Start{Pack: pack, Difficulty: store.Easy})
	practice.do(frame.Serve)
	assert.False(t, practice.Unsaved(), "it is no further than the saved game")

	s := startSession(t, home, Start{Pack: pack, Index: 2, Difficulty: store.Easy})
	assert.False(t, s.Unsaved())
	s.do(frame.Serve)
	assert.Equal(t, hardAtLevel2, stored(t, home))
	assert.Equal(t, otherGame, s.Obstacle())
	assert.True(t, s.Unsaved())

	require.NoError(t, s.SaveOver(continued(t, home, pack)))
	assert.Equal(t, &store.SavedGame{Level: 4, Difficulty: store.Easy, Score: 25, Lives: 5}, stored(t, home))
	s.do(frame.Serve)
	assert.Equal(t, 5, stored(t, home).Level)
	assert.Empty(t, s.Obstacle())
}

func TestASecondCopyCannotRollTheSaveBack(t *testing.T) {
	home, pack := homeWithASave(t)
	old := continued(t, home, pack)
	first, second := startSession(t, home, old), startSession(t, home, old)
	first.do(frame.Serve)
	first.do(frame.Serve)
	ahead := stored(t, home)

	second.do(frame.Serve)
	assert.Equal(t, otherCopy, second.Obstacle())
	assert.True(t, second.Unsaved())
	second.lose()
	startSession(t, home, second.Again(2))
	startSession(t, home, old)
	startSession(t, home, Start{Pack: pack, Difficulty: store.Easy}.Replacing(old)) // consent was given for the old one only
	assert.Equal(t, ahead, stored(t, home))
}

func TestAFailedWriteThatIsMadeUpLaterSparesANewerSave(t *testing.T) {
	home, pack := homeWithASave(t)
	old := continued(t, home, pack)
	unlucky := startSession(t, home, old)
	require.NoError(t, os.Chmod(home.Path("progress.json"), 0o400))
	require.Error(t, unlucky.reach(2, 50, 2))
	require.NoError(t, os.Chmod(home.Path("progress.json"), 0o600))

	other := startSession(t, home, old)
	other.do(frame.Serve)
	other.do(frame.Serve)
	require.NoError(t, unlucky.career.SaveAgain())
	assert.Equal(t, 4, stored(t, home).Level)
}

func TestChangedPhysicsLeaveAFairSaveAsItWas(t *testing.T) {
	home, pack := homeWithASave(t)
	midway := startSession(t, home, continued(t, home, pack))
	midway.Tuned = true
	midway.do(frame.Serve)

	start := continued(t, home, pack)
	start.Tuned = true
	s := startSession(t, home, start)
	s.do(frame.Serve)
	assert.Equal(t, hardAtLevel2, stored(t, home))
	assert.Equal(t, otherPhysics, s.Obstacle())

	require.NoError(t, s.SaveOver(continued(t, home, pack)))
	assert.True(t, continued(t, home, pack).Tuned)
	s.lose()
	assert.Empty(t, s.Obstacle())
	assert.False(t, continued(t, home, pack).Tuned, "nothing that it won is left")
}

func TestASaveAtTheVeryBeginningGivesWayToAGameThatClearsALevel(t *testing.T) {
	home, pack := store.Folder(t.TempDir()), easyPack(1, 2)
	startSession(t, home, Start{Pack: pack, Difficulty: store.Hard})
	assert.True(t, continued(t, home, pack).Blank())

	s := startSession(t, home, Start{Pack: pack, Difficulty: store.Easy, Tuned: true})
	assert.Equal(t, store.Hard, stored(t, home).Difficulty)
	assert.Empty(t, s.Obstacle())
	for s.step(frame.Serve); s.frame.Outcome != frame.Cleared; {
		s.step(0)
	}
	assert.Equal(t, 2, stored(t, home).Level, "before the fade, in which the player may quit")
}
