package compat

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/configs"
)

func TestTheReleasesRecordingsVerifyAndShowAllOfItsGame(t *testing.T) {
	paths, err := filepath.Glob("testdata/recordings/*.carom")
	require.NoError(t, err)
	seen := coverage{}
	for _, path := range paths {
		t.Log(path)
		file, err := os.ReadFile(path)
		require.NoError(t, err)
		maps.Copy(seen, verify(t, file))
	}

	assert.Empty(t, seen.lacks(released()))
}

// What the release saved.
var (
	savedGame  = store.SavedGame{Level: 12, Difficulty: store.Hard, Score: 48250, Lives: 4, Tuned: true}
	savedBest  = store.Best{Points: 3100, Seconds: 41.5}
	savedScore = store.Score{Name: "Zoë", Points: 91000, Level: 40, Won: true, When: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
)

const savedPack store.PackID = "campaign"

func TestTheReleasesSavesOpenWhole(t *testing.T) {
	dir := t.TempDir() // opening a folder leaves a lock file in it
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/saves")))

	progress, err := store.OpenProgress(store.Folder(dir))
	require.NoError(t, err)
	scores, err := store.OpenScores(store.Folder(dir))
	require.NoError(t, err)

	assert.Equal(t, savedPack, progress.Value.LastPack)
	assert.Equal(t, &savedGame, progress.Value.Packs[savedPack].Saved)
	assert.Equal(t, savedBest, progress.Value.Packs[savedPack].Best[11])
	assert.Equal(t, savedScore.Name, scores.Value.LastName)
	for _, difficulty := range []store.Difficulty{store.Easy, store.Normal, store.Hard} {
		assert.Equal(t, []store.Score{savedScore}, scores.Value.Tables[savedPack][difficulty])
	}
}

// The folders have every key at its default, and every number at one end of its range and then the other.
func TestTheReleasesConfigsOpenWhole(t *testing.T) {
	for _, name := range []string{"default", "lowest", "highest"} {
		dir := filepath.Join("testdata/configs", name)
		config, err := configs.Load(configs.Sources{Dir: dir})
		require.NoError(t, err)

		for _, file := range configs.Files() {
			text, err := os.ReadFile(file.Path(dir))
			require.NoError(t, err)
			var tables map[string]map[string]any
			require.NoError(t, toml.Unmarshal(text, &tables))
			require.NotEmpty(t, tables)
			for table, values := range tables {
				for field, value := range values {
					name, want := fmt.Sprintf("%s.%s.%s", file, table, field), config
					require.NoError(t, want.Set(name, fmt.Sprint(value)))
					assert.Equal(t, want, config, name)
				}
			}
		}
	}
}

func TestTheDefaultPhysicsAndRulesAreTheReleases(t *testing.T) {
	config, err := configs.Load(configs.Sources{Dir: "testdata/configs/default"})
	require.NoError(t, err)

	assert.Equal(t, config.Physics, configs.Default().Physics)
	assert.Equal(t, config.Rules, configs.Default().Rules)
}
