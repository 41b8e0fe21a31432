package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
)

func TestALevelIsANumberOrAPath(t *testing.T) {
	second := tempFile(t, "level_5.ron", "(number: 5, matrix: [[20]])")
	dir := filepath.Dir(second)
	first := writeIn(t, dir, "level_2.ron", "(number: 2, matrix: [[20, 1]])")
	var warnings strings.Builder
	con := &console{err: &warnings}

	found, err := (&levelFlags{}).find(con, "002")
	require.NoError(t, err)
	assert.Equal(t, 2, found.level().Number)
	assert.Nil(t, found.Paths)

	found, err = (&levelFlags{}).find(con, second)
	require.NoError(t, err)
	assert.Equal(t, []string{second}, found.Paths)
	assert.Contains(t, warnings.String(), second, "its matrix is not 20 x 20")

	for _, level := range []string{"5", second} {
		found, err = (&levelFlags{LevelsDir: dir, lifeFlag: lifeFlag{Life: true}}).find(con, level)
		require.NoError(t, err)
		assert.Equal(t, []string{first, second}, found.Paths)
		assert.Equal(t, 1, found.Index)
		assert.Equal(t, []bool{false, true}, []bool{found.Levels[0].Life, found.Levels[1].Life})
	}

	_, err = (&levelFlags{LevelsDir: dir}).find(con, "3")
	assert.ErrorContains(t, err, `the pack has no level "3": they run from 2 to 5, with gaps; give one`)
}

func TestALevelOfABuiltInPackIsNamedWithAColon(t *testing.T) {
	for level, want := range map[string]levels.Level{"7": levels.Campaign()[6], "classic:7": levels.Campaign()[6], "Tour:03": levels.Tour()[2]} {
		found, err := (&levelFlags{}).find(&console{}, level)
		require.NoError(t, err)
		assert.Equal(t, want, found.level(), level)
	}
	for _, level := range []string{"tour:0", "tour:", "tour:x"} {
		_, err := (&levelFlags{}).find(&console{}, level)
		assert.ErrorContains(t, err, "The Tour has no level", level)
	}
}

func TestRepeatedNumbersAreWarnedOfAndExtraLevelsMarked(t *testing.T) {
	dir := t.TempDir()
	for name, number := range map[string]string{"level_1.ron": "1", "level_2.ron": "1", "level_997.ron": "997"} {
		writeIn(t, dir, name, "(number: "+number+", matrix: [[20]])")
	}
	for _, args := range [][]string{{"check", dir}, {"levels", "--levels", dir}} {
		got := carom(t, args...)
		assert.Equal(t, exitOK, got.code)
		assert.Contains(t, got.stderr, "level_2.ron: level_1.ron is level 1 too")
	}
	assert.Regexp(t, `\n997 .*played only when chosen`, carom(t, "levels", "--levels", dir).stdout)
}
