package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheSlipsOfAScriptAreWrongCallsAndWriteNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, args := range [][]string{
		{"sim", ""}, {"sim", "1", "--levels", ""}, {"sim", "1", "--record", ""}, {"import", "set", "-o", ""},
		{"sim", "1", "--trace", "--json"}, {"sim", "1", "--record", "--json"}, {"sim", "1", "--ball"},
		{"sim", "1", "--record", "-"}, {"sim", "1", "--plot", "-"},
		{"sim", "--plot", "mine.RON", "1"}, {"sim", "1", "--trace", "physics.toml"},
		{"check", "a.ron", "--tries", "0"}, {"check", "a.ron", "--tries", "256"}, {"check", "a.ron", "--play", "--game-over"},
	} {
		got := carom(t, args...)
		assert.Equal(t, exitWrongCall, got.code, args)
		assert.Empty(t, got.stdout, args)
	}
	left, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestLeadingZerosDoNotMakeASeedOctal(t *testing.T) {
	for padded, plain := range map[string]string{"010": "10", "08": "8"} {
		assert.Equal(t, resultOf(t, "sim", "1", "--seconds", "0", "--seed", plain), resultOf(t, "sim", "1", "--seconds", "0", "--seed", padded))
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestAResultThatCannotBeWrittenExits1(t *testing.T) {
	level, config := boardFile(t, "", 20), t.TempDir()
	for _, args := range [][]string{
		{"sim", level, "--seconds", "0", "--config", config}, {"check", level}, {"check", level, "--json"},
		{"config", "path", "--config", config}, {"levels"}, {"--version"}, {"--help"},
	} {
		var stderr strings.Builder
		assert.Equal(t, exitFault, Main(args, fullDisk{}, &stderr), args)
		assert.Equal(t, "carom: no space left\n", stderr.String(), args)
	}
}

func TestACommandThatCannotStartLeavesItsOutputsAsTheyWere(t *testing.T) {
	old, fresh := tempFile(t, "old.carom", "precious"), filepath.Join(t.TempDir(), "trace")

	got := carom(t, "sim", "1", "--record", old, "--trace", fresh, "--plot", filepath.Join(t.TempDir(), "missing", "plot.svg"))

	assert.Equal(t, exitFault, got.code)
	assert.Equal(t, "precious", fileText(t, old))
	assert.NoFileExists(t, fresh)
}

func TestAnOutputKeepsNothingOfALongerFile(t *testing.T) {
	for seconds, lines := range map[string]int{"0": 0, "0.025": 3} {
		path := tempFile(t, "trace", strings.Repeat("old\n", 1000))
		resultOf(t, "sim", "1", "--seconds", seconds, "--trace", path)
		assert.Equal(t, lines, strings.Count(fileText(t, path), "\n"))
	}
}

func TestEachGameOfARunIsRecordedToAFileOfItsOwn(t *testing.T) {
	first := tempFile(t, "mine.carom", "old")
	sibling := func(name string) string { return filepath.Join(filepath.Dir(first), name) }
	require.NoError(t, os.WriteFile(sibling("mine-2.carom"), []byte("precious"), 0o644))
	var files outputs
	var stderr strings.Builder
	next, err := files.series(&console{err: &stderr}, "--record", first)
	require.NoError(t, err)

	for _, game := range []string{"a", "b", "c"} {
		file, err := next()
		require.NoError(t, err)
		_, err = file.Write([]byte(game))
		require.NoError(t, err)
	}
	files.close(&err)

	require.NoError(t, err)
	for name, want := range map[string]string{"mine.carom": "a", "mine-2.carom": "precious", "mine-3.carom": "b", "mine-4.carom": "c"} {
		assert.Equal(t, want, fileText(t, sibling(name)))
	}
	assert.Contains(t, stderr.String(), "mine-4.carom")
}

func TestASetGivenAsALevelIsRecognised(t *testing.T) {
	for _, command := range []string{"sim", "check"} {
		got := carom(t, command, "../../../levels/lbreakout/testdata/Sampler")
		assert.Equal(t, exitFault, got.code)
		assert.Contains(t, got.stderr, "carom import")
	}
}

func TestPathsThatAreNotUTF8AreTakenAsTheyAre(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "caf\xe9")
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Skip("this file system takes only Unicode names:", err)
	}
	level, recording := filepath.Join(dir, "\xff.ron"), filepath.Join(dir, "\xfe.carom")
	require.NoError(t, os.Rename(boardFile(t, "", 20), level))

	for _, args := range [][]string{
		{"check", level, dir}, {"levels", "--levels=" + dir}, {"sim", level, "--seconds", "0.1", "--record", recording}, {"replay", recording, "--verify"},
	} {
		got := carom(t, args...)
		assert.Equal(t, exitOK, got.code, got.stderr)
	}
	assert.FileExists(t, recording)
}
