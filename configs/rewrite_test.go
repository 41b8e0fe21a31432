package configs_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

func TestRewriteChangesOneValueAndKeepsTheRestOfTheText(t *testing.T) {
	quiet := configs.Default()
	quiet.Settings.Sound.Volume, quiet.Physics.Ball.Friction = 0.25, 2
	for before, after := range map[string]string{
		"# mine\n[sound]\nvolume   = 1 # too loud\n":   "# mine\n[sound]\nvolume   = 0.25 # too loud\n",
		"sound = { muted = true, Volume = 0x1 }":       "sound = { muted = true, Volume = 0.25 }",
		"[Sound] # ears\r\n# volume = 0.1\r\n":         "[Sound] # ears\r\nvolume = 0.25\r\n# volume = 0.1\r\n",
		"[settings.sound]":                             "[settings.sound]\nvolume = 0.25\n",
		"[sound]\n# How loud.\n# volume = 0.8\n# mine": "[sound]\n# How loud.\nvolume = 0.25\n# mine\n",
		"[sound]\n[video]\n# volume = 0.8\n":           "[sound]\nvolume = 0.25\n[video]\n# volume = 0.8\n",
		"\ufeff# café\n[video]\nframe_cap = 30":        "# café\n[video]\nframe_cap = 30\n\n[sound]\nvolume = 0.25\n",
	} {
		got, err := configs.SettingsFile.Rewrite([]byte(before), configs.Differences(configs.Default(), quiet))

		require.NoError(t, err, before)
		assert.Equal(t, after, string(got))
	}
}

func TestRewriteSetsEveryKindOfValueInATemplateAndSetsItAgain(t *testing.T) {
	before, after := configs.Default(), configs.Default()
	var text []byte
	for i, quality := range []configs.Quality{configs.QualityLow, configs.QualityHigh} {
		settings := &after.Settings
		settings.Video.Quality, settings.Video.FrameCap, settings.Sound.Volume, settings.Sound.Muted = quality, 30+i, 1/float64(3+i), i == 0
		var err error
		text, err = configs.SettingsFile.Rewrite(text, configs.Differences(before, after))
		require.NoError(t, err)

		before, err = loadText(configs.SettingsFile, string(text))
		require.NoError(t, err)
		assert.Equal(t, after, before)
		assert.Equal(t, strings.Count(string(configs.SettingsFile.Template()), "\n"), strings.Count(string(text), "\n"))
	}
}

func TestRewriteRefusesATextWithFaults(t *testing.T) {
	muted := configs.Default()
	muted.Settings.Sound.Muted = true

	_, err := configs.SettingsFile.Rewrite([]byte("[sound]\nvolume = loud\n"), configs.Differences(configs.Default(), muted))

	assert.ErrorContains(t, err, "settings.toml:2")
}
