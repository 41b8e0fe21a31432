package cli

import (
	"encoding/json"
	"encoding/xml"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/cmd/internal/headless"
	"carom/levels"
)

// boardFile writes a level with bricks along the top row, from the left. The first is at (-19, 14.25).
func boardFile(t *testing.T, name string, bricks ...levels.Brick) string {
	t.Helper()
	level := levels.Level{Number: 1, Name: name}
	copy(level.Grid[0][:], bricks)
	return tempFile(t, "level.ron", string(levels.Marshal(&level)))
}

func resultOf(t *testing.T, args ...string) (result headless.Result) {
	t.Helper()
	got := carom(t, append(args, "--json")...)
	require.Equal(t, exitOK, got.code, got.stderr)
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &result))
	return result
}

func fileText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestSimReportsEachOutcome(t *testing.T) {
	level := boardFile(t, "", 20, 0, 0, 54)
	for want, flags := range map[string]string{
		"cleared":   "--ball -19,10,0,16",
		"sent_back": "--ball -13,10,0,16",
		"game_over": "--ball 15,-10,0,-16 --set rules.lives.start=1",
		"timeout":   "--seconds 0.5",
	} {
		result := resultOf(t, append([]string{"sim", level, "--pilot", "idle"}, strings.Fields(flags)...)...)
		assert.Equal(t, want, result.Outcome)
	}
}

func TestSimPrintsExactlyThePromisedJSON(t *testing.T) {
	got := carom(t, "sim", boardFile(t, "", 20, 20), "--json", "--pilot", "idle", "--ball", "-19,10,0,16", "--seconds", "0.5")

	assert.Regexp(t, `^\{"outcome":"timeout","seconds":0.5,"score":25,"lives":3,"bricks_left":1,"hash":"[0-9a-f]{16}","lives_lost":0\}\n$`, got.stdout)
}

func TestTheHashFollowsTheStateAndNotTheFile(t *testing.T) {
	hash := func(args ...string) string {
		return resultOf(t, append([]string{"sim", "--seconds", "3", "--pilot", "idle"}, args...)...).Hash
	}
	level := levels.Campaign()[1]
	level.Name = "Another name"
	copied := tempFile(t, "copy.ron", "// A comment\n"+string(levels.Marshal(&level)))

	assert.Equal(t, hash("2"), hash(copied, "--seed", "1"))
	assert.NotEqual(t, hash("2"), hash("2", "--seed", "2"))
	assert.NotEqual(t, hash("2"), hash("2", "--set", "physics.ball.serve_speed=25"))
}

func TestTheTraceHasALineForEachTick(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace")
	resultOf(t, "sim", boardFile(t, "", 20, 20), "--pilot", "idle", "--ball", "-19,10,0,16", "--seconds", "0.5", "--trace", path)

	text := fileText(t, path)
	lines := slices.Collect(strings.Lines(text))
	require.Len(t, lines, 60)
	var last map[string]any
	require.NoError(t, json.Unmarshal([]byte(lines[59]), &last))
	assert.ElementsMatch(t, strings.Fields("t phase level score lives cheat bricks_left paddle bodies balls hazards events"), slices.Collect(maps.Keys(last)))
	assert.Equal(t, 0.5, last["t"])
	assert.Equal(t, 1, strings.Count(text, `{"kind":"brick_destroyed","brick":20}`))
}

func TestThePlotIsSVGInWhichANameStaysText(t *testing.T) {
	const name = `</text><script>&`
	path := filepath.Join(t.TempDir(), "plot.svg")
	resultOf(t, "sim", boardFile(t, name, 20, 20), "--pilot", "idle", "--ball", "-19,10,0,16", "--seconds", "1",
		"--set", "physics.ball.friction=0", "--plot", path)

	var svg struct {
		Texts []string `xml:"text"`
		Lines []struct {
			Points string `xml:"points,attr"`
		} `xml:"g>polyline"`
	}
	require.NoError(t, xml.Unmarshal([]byte(fileText(t, path)), &svg))
	assert.Contains(t, svg.Texts, name)
	assert.Contains(t, svg.Texts, "pilot idle, seed 1, preset arcade, physics.ball.friction=0")
	require.NotEmpty(t, svg.Lines)
	assert.Regexp(t, `^-19.00,-10.00 -19.00,-1[23]\.`, svg.Lines[0].Points, "up from the start to the brick")
}

func TestSimRefusesBadCallsAndOverwritesNoLevel(t *testing.T) {
	level := boardFile(t, "", 20)
	before := fileText(t, level)
	for _, flags := range [][]string{
		{"--seconds", "-1"}, {"--seconds", "nan"}, {"--pilot", "ace"}, {"--seed", "-1"},
		{"--ball", "1,2,3"}, {"--ball", "0,0,inf,0"}, {"--ball", "21,0,0,1"},
		{"--trace", level}, {"--record", level}, {"--plot", level},
	} {
		got := carom(t, append([]string{"sim", level}, flags...)...)
		assert.Equal(t, exitWrongCall, got.code, flags)
		assert.Contains(t, got.stderr, flags[0])
	}
	assert.Equal(t, before, fileText(t, level))

	for _, args := range [][]string{{"999"}, {"missing.ron"}, {t.TempDir()}, {"1", "--set", "physics.ball.friction=3"}} {
		got := carom(t, append([]string{"sim"}, args...)...)
		assert.Equal(t, exitFault, got.code, args)
		assert.Empty(t, got.stdout)
	}
}
