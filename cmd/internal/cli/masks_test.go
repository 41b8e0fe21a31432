package cli

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

func TestAnOverriddenKeyIsNamedWithWhatOverridesIt(t *testing.T) {
	for pair, by := range map[string]string{
		"physics.ball.restitution=0.25":   "physics.assist.min_speed",
		"physics.ball.restitution=0.75":   "physics.assist.min_speed",
		"physics.wall.restitution=0":      "physics.assist.min_speed",
		"physics.ball.linear_damping=0.5": "physics.assist.min_speed",
		"physics.ball.serve_speed=5":      "physics.assist.min_speed",
		"physics.ball.serve_speed=60":     "physics.ball.max_speed",
		"physics.paddle.english=1":        "physics.paddle.max_english",
		"rules.pickups.burn_chance=1":     "the level's own burn_chance",
	} {
		want := regexp.QuoteMeta(pair + " is overridden by " + by)
		assert.Regexp(t, want, carom(t, "sim", "1", "--seconds", "0", "--set", pair).stderr)
		assert.Regexp(t, `on \d+ of \d+ levels, `+want, carom(t, "config", "check", "--set", pair).stderr)
	}
}

func TestWhatTheMessageAdvisesLetsTheKeyThrough(t *testing.T) {
	for _, c := range [][3]string{
		{"physics.assist.off=true", "physics.ball.serve_speed=4", "physics.ball.serve_speed=8"},
		{"rules.pickups.ignore_level=true", "rules.pickups.burn_chance=0", "rules.pickups.burn_chance=1"},
	} {
		sim := func(pair string) result {
			return carom(t, "sim", "1", "--pilot", "idle", "--seconds", "1", "--set", c[0], "--set", pair)
		}
		one, other := sim(c[1]), sim(c[2])
		assert.Empty(t, one.stderr+other.stderr)
		assert.NotEqual(t, one.stdout, other.stdout)
	}
}

func TestNoPresetAndNoSpeltOutDefaultDrawsAWarning(t *testing.T) {
	for _, preset := range configs.Presets() {
		assert.Empty(t, carom(t, "config", "check", "--preset", preset).stderr)
	}
	got := carom(t, "config", "check", "--preset", tempFile(t, "mine.toml", "[body]\nfriction = 0.7\n"))
	require.Equal(t, exitOK, got.code)
	assert.Empty(t, got.stderr)
}
