//go:build !js

package store

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

// quieter returns the settings of a game started with --mute, before and after the volume was turned down.
func quieter() (before, after configs.Settings) {
	before = configs.Default().Settings
	before.Sound.Muted = true
	after = before
	after.Sound.Volume = 0.25
	return before, after
}

func TestSavingSettingsWritesOnlyWhatThePlayerChanged(t *testing.T) {
	folder := folderWith(t, "settings.toml", string(fixture(t, "settings-v1.toml")))
	before, after := quieter()
	require.NoError(t, SaveSettings(folder, before, after))

	want := configs.Default()
	want.Settings.Video.Quality = configs.QualityHigh
	want.Settings.Keys.Serve = "W, Middle Click, Pad RT"
	want.Settings.Accessibility.GameSpeed = 0.5
	want.Settings.Sound.Volume = 0.25
	got, err := configs.Load(configs.Sources{Dir: string(folder)})
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.Regexp(t, settingsVersion, contentOf(t, folder, "settings.toml"))
}

func TestSettingsThatAreNotUnderstoodAreKept(t *testing.T) {
	before, after := quieter()
	for cause, text := range map[string]string{
		"newer Carom":     "\ufeff# Format version: 2\r\n",
		"settings.toml:2": "[sound]\nvolume = loud\n",
	} {
		folder := folderWith(t, "settings.toml", text)
		require.ErrorContains(t, SaveSettings(folder, before, after), cause)
		assert.Equal(t, text, contentOf(t, folder, "settings.toml"))
	}
}

func TestALinkedSettingsFileStaysALink(t *testing.T) {
	dotfiles, folder := folderWith(t, "settings.toml", ""), Folder(t.TempDir())
	if err := os.Symlink(dotfiles.Path("settings.toml"), folder.Path("settings.toml")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	before, after := quieter()
	require.NoError(t, SaveSettings(folder, before, after))
	assert.Contains(t, contentOf(t, dotfiles, "settings.toml"), "\nvolume = 0.25")
}

func TestSavingSettingsKeepsThePlayersComments(t *testing.T) {
	folder := folderWith(t, "settings.toml", "# For the laptop\n[sound]\nvolume = 1 # its speakers are small\n")
	before, after := quieter()
	require.NoError(t, SaveSettings(folder, before, after))
	assert.Equal(t, "# For the laptop\n[sound]\nvolume = 0.25 # its speakers are small\n", contentOf(t, folder, "settings.toml"))
}
