package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

func TestConfigInitWritesTheMissingFilesAndKeepsTheOthers(t *testing.T) {
	mine := tempFile(t, "rules.toml", "not even TOML")
	dir := filepath.Dir(mine)

	got := carom(t, "config", "init", dir)

	assert.Equal(t, exitOK, got.code)
	assert.Contains(t, got.stderr, "kept "+mine)
	for path, want := range map[string]string{mine: "not even TOML", configs.PhysicsFile.Path(dir): "\n# restitution = "} {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Contains(t, string(text), want)
	}
}

func TestConfigShowPrintsTheValuesInForce(t *testing.T) {
	dir := filepath.Dir(tempFile(t, "rules.toml", "[score]\nmilestone = 70"))

	got := carom(t, "config", "show", "--config", dir, "--preset", "pure", "--set", "physics.ball.restitution=0.5")

	require.Equal(t, exitOK, got.code, got.stderr)
	var shown configs.Config
	require.NoError(t, toml.Unmarshal([]byte(got.stdout), &shown))
	assert.Equal(t, 70, shown.Rules.Score.Milestone)
	assert.Equal(t, 0.5, shown.Physics.Ball.Restitution)
	assert.Zero(t, shown.Physics.Assist)
	for _, want := range []string{`milestone = 70 +# .*rules.toml:2`, `restitution = 0.5 +# --set`, `steer = 0.0 +# preset pure`, `start = 3 +# default`} {
		assert.Regexp(t, want, got.stdout)
	}

	again := carom(t, "config", "show", "--preset", tempFile(t, "shown.toml", got.stdout))
	var read configs.Config
	require.NoError(t, toml.Unmarshal([]byte(again.stdout), &read), again.stderr)
	assert.Equal(t, shown, read, "what it prints is a preset")
}

func TestConfigCheckNamesEachFaultAndExits1(t *testing.T) {
	path := tempFile(t, "physics.toml", "[ball]\nfriction = 3\nsped = 1")

	got := carom(t, "config", "check", "--config", filepath.Dir(path), "--set", "rules.lives.max=0")

	assert.Equal(t, exitFault, got.code)
	assert.Empty(t, got.stdout)
	for _, want := range []string{path + ":2:1: physics.ball.friction", path + ":3:1: unknown key", "--set: rules.lives.max"} {
		assert.Contains(t, got.stderr, want)
	}
}

func TestConfigCheckNoticesMisspeltNames(t *testing.T) {
	dir := filepath.Dir(tempFile(t, "phisics.toml", ""))

	got := carom(t, "config", "check", dir)
	assert.Equal(t, exitOK, got.code)
	assert.Contains(t, got.stderr, "phisics.toml is not read")

	got = carom(t, "config", "check", dir+"x")
	assert.Equal(t, exitFault, got.code)
	assert.Contains(t, got.stderr, "does not exist")
}

func TestConfigPathIsTheUsersFolderUnlessAnotherIsGiven(t *testing.T) {
	got := carom(t, "config", "path")
	dir, err := os.UserConfigDir()
	require.NoError(t, err)

	assert.Equal(t, filepath.Join(dir, "carom")+"\n", got.stdout)
	assert.Equal(t, "tuning\n", carom(t, "config", "path", "--config", "tuning").stdout)
}
