package levels_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/levels"
	"carom/levels/ron"
)

func TestTheCampaignLoadsInOrderWithoutWarnings(t *testing.T) {
	pack, err := levels.ReadPack("campaign")
	require.NoError(t, err)
	require.Equal(t, pack.Levels(), levels.Campaign())
	for i, file := range pack {
		assert.Equal(t, i+1, file.Level.Number, file.Path)
		assert.Empty(t, file.Warnings(), file.Path)
	}
}

func TestRealFilesLoadAndAreSavedWhole(t *testing.T) {
	dir := os.Getenv("CAROM_TEST_LEVELS")
	if dir == "" {
		t.Skip("CAROM_TEST_LEVELS names no folder of brkrs levels")
	}
	files := 0
	require.NoError(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) != levels.Extension {
			return err
		}
		files++
		file, err := levels.Read(path)
		require.NoError(t, err)
		saved, err := levels.Rewrite(file.Source, &file.Level)
		require.NoError(t, err)

		again, err := levels.Parse(path, saved)
		require.NoError(t, err)
		assert.Equal(t, file.Level, again.Level, path)
		before, after := mustParseRON(t, file.Source), mustParseRON(t, saved)
		assert.Equal(t, before.Root.Comments(), after.Root.Comments(), path)
		assertHolds(t, before.Root, after.Root, path)
		return nil
	}))
	assert.Positive(t, files)
}

func mustParseRON(t *testing.T, text []byte) *ron.Document {
	t.Helper()
	doc, err := ron.Parse(text)
	require.NoError(t, err)
	return doc
}

// assertHolds checks that after has every value of before, in the same place. It may have more.
func assertHolds(t *testing.T, before, after *ron.Node, path string) {
	t.Helper()
	assert.Equal(t, before.Text, after.Text, path)
	if before.Key != nil {
		assertHolds(t, before.Key, after.Key, path)
	}
	require.GreaterOrEqual(t, len(after.Items), len(before.Items), path)
	for i, item := range before.Items {
		assertHolds(t, item, after.Items[i], path)
	}
}

func TestTheToursConfigIsThePresetOfThatName(t *testing.T) {
	preset, err := configs.Load(configs.Sources{Preset: "tour"})
	require.NoError(t, err)

	pack, err := configs.Load(configs.Sources{Dir: "tour"})
	require.NoError(t, err)

	assert.Equal(t, preset, pack)
}
