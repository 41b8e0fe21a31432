package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASweepSumsUpTheGamesThatSimPlays(t *testing.T) {
	chart := filepath.Join(t.TempDir(), "chart.svg")
	common := []string{"1", "--pilot", "wild", "--seconds", "8", "--set", "physics.ball.serve_speed=30"}
	got := carom(t, append([]string{"sweep", "--seeds", "2", "--json", "--plot", chart,
		"--vary", "Physics.Ball.Serve_Speed=8, 24.0", "--vary", "physics.assist.off=false,true"}, common...)...)

	require.Equal(t, exitOK, got.code, got.stderr)
	var rows []struct {
		Values  map[string]any
		Cleared int
		Seconds float64 `json:"median_seconds"`
		Score   float64
	}
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &rows))
	require.Len(t, rows, 4)
	assert.Equal(t, map[string]any{"physics.ball.serve_speed": 24.0, "physics.assist.off": false}, rows[2].Values)
	total := 0
	for _, seed := range []string{"1", "2"} {
		total += resultOf(t, append(append([]string{"sim", "--seed", seed}, common...), "--set", "physics.ball.serve_speed=24")...).Score
	}
	assert.Positive(t, total)
	assert.Equal(t, float64(total)/2, rows[2].Score)
	assert.Equal(t, 8.0, rows[2].Seconds)
	assert.Equal(t, 1, strings.Count(got.stderr, "serve_speed=8 is overridden by physics.assist.min_speed"))
	assert.Equal(t, 16, strings.Count(fileText(t, chart), `class="bar"`))
}

func TestASweepPrintsATable(t *testing.T) {
	got := carom(t, "sweep", "1", "--vary", "rules.lives.start=1,9", "--seeds", "1", "--pilot", "idle", "--ball", "15,-10,0,-16", "--seconds", "1")

	assert.Equal(t, "  lives.start  cleared  median time  lives lost  score\n"+
		"            1   0 of 1            -        1.00      0\n"+
		"            9   0 of 1            -        1.00      0\n", got.stdout)
}

func TestABadSweepIsRefusedBeforeAnyGame(t *testing.T) {
	many := "physics.ball.mass=1" + strings.Repeat(",1", 1000)
	for flags, want := range map[string]string{
		"--vary physics.ball.mass":                               "is not KEY=A,B,C",
		"--vary physics.ball.mas=1":                              "the nearest is physics.ball.mass",
		"--vary physics.ball.mass=1,,2":                          "is empty",
		"--vary physics.ball.mass=1,99":                          "from 0.5 to 20",
		"--vary settings.sound.muted=true":                       "changes no game",
		"--vary physics.ball.mass=1 --vary physics.ball.mass=2":  "given twice",
		"--vary rules.lives.start=1,9 --set rules.lives.max=5":   "above rules.lives.max",
		"--vary physics.ball.mass=1 --seeds 0":                   "--seeds must be",
		"--vary physics.ball.mass=1 --seeds 9223372036854775808": "--seeds must be",
		"--vary " + many:                                         "more than 1000 settings",
	} {
		got := carom(t, append([]string{"sweep", "1"}, strings.Fields(flags)...)...)
		assert.NotEqual(t, exitOK, got.code, flags)
		assert.Contains(t, got.stderr, want)
		assert.Empty(t, got.stdout)
	}
}
