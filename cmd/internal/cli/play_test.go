package cli

import (
	"io"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

func TestTheStartingLevelComesFromTheFlagOrBrkrssVariables(t *testing.T) {
	for _, c := range []struct{ flag, path, number, want string }{
		{"", "", "", ""},
		{"", "", " 7 ", "7"},
		{"", "", "seven", "1"},
		{"", "a.ron", "7", "a.ron"},
		{"3", "a.ron", "7", "3"},
	} {
		t.Setenv("BK_LEVEL_PATH", c.path)
		t.Setenv("BK_LEVEL", c.number)
		assert.Equal(t, c.want, (&playCmd{Level: c.flag}).level(&console{err: io.Discard}), c)
	}
}

func TestPlaysFlagsOverrideTheSettings(t *testing.T) {
	play := playCmd{Mute: true, Fullscreen: true, Quality: new("high")}
	play.ConfigDir = filepath.Dir(tempFile(t, "settings.toml", "video.quality = 'low'"))
	config, err := configs.Load(play.sources())
	require.NoError(t, err)
	assert.Equal(t, configs.Video{Quality: configs.QualityHigh, Fullscreen: true}, config.Settings.Video)
	assert.True(t, config.Settings.Sound.Muted)
}

func TestOnlyFaultsOutsideTheSettingsFileStopPlay(t *testing.T) {
	for name, stops := range map[string]bool{"settings.toml": false, "physics.toml": true} {
		dir := filepath.Dir(tempFile(t, name, "nonsense = 1"))
		_, err := configs.Load(configs.Sources{Dir: dir})
		require.Error(t, err)
		assert.Equal(t, stops, stopsPlay(err, dir), name)
	}
}

func TestPlayWithNothingToOpenAWindowWithSaysSo(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only X11 can be told to have no display")
	}
	t.Setenv("DISPLAY", "")
	got := carom(t)
	assert.Equal(t, exitFault, got.code)
	assert.Regexp(t, "^carom: (there is no display|this build has no window)[^\n]*\n$", got.stderr)
}
