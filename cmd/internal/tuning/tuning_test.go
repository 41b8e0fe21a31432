package tuning_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/tuning"
	"carom/configs"
	"carom/levels"
)

const patience, frame = 10 * time.Second, 5 * time.Millisecond

func save(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path+".tmp", []byte(text), 0o644))
	require.NoError(t, os.Rename(path+".tmp", path))
}

func TestABadSaveKeepsTheLastGoodValuesUntilItIsFixed(t *testing.T) {
	dir := t.TempDir()
	watched, err := tuning.WatchConfig(configs.Sources{Dir: dir, Set: []string{"physics.wall.friction=1"}})
	require.NoError(t, err)
	defer watched.Close()
	edit := func(text string) (edit tuning.Edit) {
		save(t, configs.PhysicsFile.Path(dir), text)
		require.Eventually(t, func() (saved bool) { edit, saved = watched.Poll(); return saved }, patience, frame)
		return edit
	}

	good := edit("ball.restitution = 0.5\nwall.friction = 2")
	assert.Equal(t, "ball.restitution: 1 → 0.5", tuning.Describe(configs.Differences(good.Before, good.After)))
	require.Len(t, good.Overruled, 1)
	assert.Equal(t, "physics.wall.friction", good.Overruled[0].Name)

	bad := edit("ball.restitution = 0.25\nball.friction = 9")
	assert.Equal(t, tuning.Edit{Before: good.After, After: good.After}, bad)
	assert.Contains(t, tuning.Explain(watched.Fault, nil), "\nphysics.toml:2:1: physics.ball.friction is 9")

	fixed := edit("ball.restitution = 0.25\nwall.friction = 2")
	assert.Empty(t, tuning.Explain(watched.Fault, nil))
	assert.Equal(t, "ball.restitution: 0.5 → 0.25", tuning.Describe(configs.Differences(fixed.Before, fixed.After)))
	assert.Empty(t, fixed.Overruled)
}

func TestManyChangesAreSummedUp(t *testing.T) {
	change := configs.Difference{Key: configs.Key{Name: "rules.a.b", File: configs.RulesFile}, From: "1", To: "2"}

	got := tuning.Describe([]configs.Difference{change, change, change, change, change})

	assert.Equal(t, "a.b: 1 → 2, a.b: 1 → 2, a.b: 1 → 2, and 2 more", got)
}

func TestALevelReloadsWhileItIsPlayedOrWhenItIsReached(t *testing.T) {
	dir := t.TempDir()
	paths := []string{filepath.Join(dir, "1.ron"), filepath.Join(dir, "2.ron")}
	for _, path := range paths {
		save(t, path, "(number: 1, matrix: [[20]])")
	}
	pack, err := levels.ReadPack(dir)
	require.NoError(t, err)
	watched, err := tuning.WatchLevels(pack.Levels(), paths, false)
	require.NoError(t, err)
	defer watched.Close()
	require.Nil(t, watched.Poll(0))

	save(t, paths[1], "(number: 2, matrix: [[12]])")
	save(t, paths[0], "(number: 1, matrix: [[")
	require.Eventually(t, func() bool { return watched.Poll(0) == nil && watched.Fault != nil }, patience, frame)
	assert.Contains(t, tuning.Explain(nil, watched.Fault), "\n1.ron:1:")

	var level *levels.Level
	save(t, paths[0], "(number: 1, matrix: [[11]])")
	require.Eventually(t, func() bool { level = watched.Poll(0); return level != nil }, patience, frame)
	assert.EqualValues(t, 11, level.Grid[0][0])
	assert.NoError(t, watched.Fault)

	require.NotNil(t, watched.Poll(1))
	assert.Nil(t, watched.Poll(0), "the game has it already")

	save(t, configs.PhysicsFile.Path(dir), "ball.friction = 9")
	require.Eventually(t, func() bool { return watched.Poll(0) == nil && watched.Fault != nil }, patience, frame)
	assert.Contains(t, tuning.Explain(nil, watched.Fault), "\nphysics.toml:1:1:")
	save(t, configs.PhysicsFile.Path(dir), "ball.friction = 2")
	require.Eventually(t, func() bool { level = watched.Poll(0); return level != nil }, patience, frame)
	assert.Equal(t, []configs.Override{{Key: "physics.ball.friction", Value: "2"}}, level.Config, "the pack's config")
}
