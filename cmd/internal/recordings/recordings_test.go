package recordings_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/recordings"
)

func TestTheLatestGamesAreKeptAndSoAreThePlayersOwn(t *testing.T) {
	dir := t.TempDir()
	renamed := filepath.Join(dir, "my best game.carom")
	require.NoError(t, os.WriteFile(renamed, []byte("game"), 0o644))
	start := time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC)
	require.NoError(t, os.Chtimes(renamed, start, start))

	want := []string{renamed}
	for i := range recordings.Kept + 3 {
		file, err := recordings.Create(dir, recordings.Game, start.Add(time.Duration(i/2)*time.Minute)) // two at a time
		require.NoError(t, err)
		_, err = file.WriteString("game")
		require.NoError(t, err)
		require.NoError(t, file.Finish(true))
		if i >= 3 {
			want = append([]string{file.Name()}, want...)
		}
	}

	entries, err := recordings.List(dir)
	require.NoError(t, err)
	var paths []string
	for _, entry := range entries {
		paths = append(paths, entry.Path)
	}
	require.Equal(t, want, paths)
	assert.Equal(t, "2 January 2020, 03:10", entries[0].Title())
	assert.Equal(t, "my best game", entries[recordings.Kept].Title())

	empty, err := recordings.Create(dir, recordings.Game, start.Add(time.Hour)) // as on a full disk
	require.NoError(t, err)
	require.NoError(t, empty.Finish(false))
	assert.NoFileExists(t, empty.Name())
	after, err := recordings.List(dir)
	require.NoError(t, err)
	assert.Equal(t, entries, after, "no game makes way for one that could not be written")
}

func TestTestGamesPushOutOnlyEachOther(t *testing.T) {
	dir, start := t.TempDir(), time.Date(2020, 1, 2, 3, 4, 5, 0, time.UTC)
	for i, kind := range append([]recordings.Kind{recordings.Game}, slices.Repeat([]recordings.Kind{recordings.Test}, recordings.Kept+2)...) {
		file, err := recordings.Create(dir, kind, start.Add(time.Duration(i)*time.Minute))
		require.NoError(t, err)
		_, err = file.WriteString("game")
		require.NoError(t, err)
		require.NoError(t, file.Finish(true))
	}

	entries, err := recordings.List(dir)
	require.NoError(t, err)
	require.Len(t, entries, recordings.Kept+1)
	assert.Equal(t, "2 January 2020, 03:16, a test", entries[0].Title())
	assert.Equal(t, "2 January 2020, 03:04", entries[recordings.Kept].Title())
}

func TestAMissingFolderHasNoRecordings(t *testing.T) {
	entries, err := recordings.List(filepath.Join(t.TempDir(), "none"))

	require.NoError(t, err)
	assert.Empty(t, entries)
}
