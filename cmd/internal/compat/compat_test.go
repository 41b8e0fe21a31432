package compat

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/store"
	"carom/configs"
)

// eachRelease runs a test on the folder of each release's data.
func eachRelease(t *testing.T, test func(t *testing.T, dir string, first bool)) {
	dirs, err := filepath.Glob("testdata/[0-9]*")
	require.NoError(t, err)
	require.NotEmpty(t, dirs)
	for i, dir := range dirs {
		t.Run(filepath.Base(dir), func(t *testing.T) { test(t, dir, i == 0) })
	}
}

func TestTheReleasesRecordingsVerifyAndShowAllThatTheyDid(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string, _ bool) {
		paths, err := filepath.Glob(dir + "/recordings/*.carom")
		require.NoError(t, err)
		shown, seen := make([]coverage, len(paths)), coverage{}
		t.Run("each", func(t *testing.T) {
			for i, path := range paths {
				t.Run(filepath.Base(path), func(t *testing.T) {
					t.Parallel()
					shown[i] = verify(t, read(t, path))
				})
			}
		})
		for _, one := range shown {
			if one == nil {
				t.Skip("a recording could not be verified")
			}
			maps.Copy(seen, one)
		}

		assert.Subset(t, seen.sorted(), strings.Split(string(read(t, dir+"/recordings/shown.txt")), "\n"))
	})
}

func read(t *testing.T, path string) []byte {
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	return file
}

// What the releases saved. The first had no breaks or medals.
var (
	savedGame  = store.SavedGame{Level: 12, Difficulty: store.Hard, Score: 48250, Lives: 4, Tuned: true}
	savedBest  = store.Best{Points: 3100, Seconds: 41.5, Break: 17, Medals: 2}
	savedScore = store.Score{Name: "Zoë", Points: 91000, Level: 40, Won: true, When: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
)

const savedPack store.PackID = "campaign"

func TestTheReleasesSavesOpenWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string, first bool) {
		folder := t.TempDir() // opening a folder leaves a lock file in it
		require.NoError(t, os.CopyFS(folder, os.DirFS(dir+"/saves")))
		best := savedBest
		if first {
			best.Break, best.Medals = 0, 0
		}

		progress, err := store.OpenProgress(store.Folder(folder))
		require.NoError(t, err)
		scores, err := store.OpenScores(store.Folder(folder))
		require.NoError(t, err)

		assert.Equal(t, savedPack, progress.Value.LastPack)
		assert.Equal(t, &savedGame, progress.Value.Packs[savedPack].Saved)
		assert.Equal(t, best, progress.Value.Packs[savedPack].Best[11])
		assert.Equal(t, savedScore.Name, scores.Value.LastName)
		for _, difficulty := range []store.Difficulty{store.Easy, store.Normal, store.Hard} {
			assert.Equal(t, []store.Score{savedScore}, scores.Value.Tables[savedPack][difficulty])
		}
	})
}

// The folders have every key at its default, and every number at one end of its range and then the other.
func TestTheReleasesConfigsOpenWhole(t *testing.T) {
	dirs, err := filepath.Glob("testdata/*/configs/*")
	require.NoError(t, err)
	require.NotEmpty(t, dirs)
	for _, dir := range dirs {
		config, err := configs.Load(configs.Sources{Dir: dir})
		require.NoError(t, err)

		for _, file := range configs.Files() {
			var tables map[string]map[string]any
			require.NoError(t, toml.Unmarshal(read(t, file.Path(dir)), &tables))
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
	eachRelease(t, func(t *testing.T, dir string, _ bool) {
		config, err := configs.Load(configs.Sources{Dir: dir + "/configs/default"})
		require.NoError(t, err)

		assert.Equal(t, config.Physics, configs.Default().Physics)
		assert.Equal(t, config.Rules, configs.Default().Rules)
	})
}
