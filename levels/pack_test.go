package levels_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
)

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return dir
}

func numbered(number int) string { return fmt.Sprintf("(number: %d, matrix: [[20]])", number) }

func packNumbers(t *testing.T, files map[string]string) (numbers []int) {
	t.Helper()
	pack, err := levels.ReadPack(folder(t, files))
	require.NoError(t, err)
	for _, level := range pack.Levels() {
		numbers = append(numbers, level.Number)
	}
	return numbers
}

func TestAPackPlaysByFileNameAndSkipsGapsAndStrays(t *testing.T) {
	assert.Equal(t, []int{1, 99, 10}, packNumbers(t, map[string]string{
		"level_10.RON": numbered(10), "Level_2.ron": numbered(99), "level_001.ron": numbered(1),
		"README.md": "", "._level_001.ron": "\x00", "more/level_003.ron": numbered(3),
	}))
}

func TestFilesWithoutNumbersInTheirNamesPlayByTheirNumberField(t *testing.T) {
	assert.Equal(t, []int{1, 2}, packNumbers(t, map[string]string{"intro.ron": numbered(1), "boss.ron": numbered(2)}))
}

func TestABadPackNamesEveryBadFile(t *testing.T) {
	_, err := levels.ReadPack(folder(t, map[string]string{"1.ron": "(", "2.ron": numbered(2), "3.ron": ""}))
	assert.ErrorContains(t, err, "1.ron:1:1: ")
	assert.ErrorContains(t, err, "3.ron: the file is empty")

	_, err = levels.ReadPack(t.TempDir())
	assert.ErrorContains(t, err, "has no level files")
}

func TestOnlyALevelWithNeitherMarkerIsAssumedToBeLife(t *testing.T) {
	for value, life := range map[levels.Brick]bool{levels.Plain: true, levels.BallMarker: false, levels.PaddleMarker: false} {
		level := levels.Level{Grid: levels.Grid{{value}}}
		level.AssumeLife()
		assert.Equal(t, life, level.Life)
	}
}
