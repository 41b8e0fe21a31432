package configs_test

import (
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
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

func TestRewriteAddsAKeyToATableHoweverThatIsSpelt(t *testing.T) {
	quiet := configs.Default()
	quiet.Settings.Sound.Volume = 0.25
	for before, after := range map[string]string{
		"sound.muted = true # hush\r\n[video]\r\n": "sound.muted = true # hush\r\nsound.volume = 0.25\r\n[video]\r\n",
		`"Sound" . 'muted' = true`:                 "\"Sound\" . 'muted' = true\n\"Sound\" . volume = 0.25\n",
		"settings.sound.muted = true\n":            "settings.sound.muted = true\nsettings.sound.volume = 0.25\n",
		"[settings]\nsound.muted = true\n":         "[settings]\nsound.muted = true\nsound.volume = 0.25\n",
		"sound = { muted = true } # hush\n":        "sound = { muted = true, volume = 0.25 } # hush\n",
		"sound = {\n  muted = true, # hush\n}\n":   "sound = {\n  muted = true, volume = 0.25, # hush\n}\n",
		"sound = {}\n":                             "sound = { volume = 0.25 }\n",
		"settings = { sound.muted = true }\n":      "settings = { sound.muted = true, sound.volume = 0.25 }\n",
		"settings = { sound = { muted = true } }":  "settings = { sound = { muted = true, volume = 0.25 } }\n",
		"video.quality = \"low\"\n":                "video.quality = \"low\"\n\n[sound]\nvolume = 0.25\n",
		"\"sound.muted\" = true\n":                 "\"sound.muted\" = true\n\n[sound]\nvolume = 0.25\n",
	} {
		got, err := configs.SettingsFile.Rewrite([]byte(before), configs.Differences(configs.Default(), quiet))
		require.NoError(t, err, before)
		assert.Equal(t, after, string(got))

		require.NoError(t, toml.Unmarshal(got, new(map[string]any)), "our own reader is more lenient than TOML: %s", got)
		loaded, err := loadText(configs.SettingsFile, string(got))
		require.NoError(t, err, before)
		assert.Equal(t, quiet.Settings.Sound.Volume, loaded.Settings.Sound.Volume, before)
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
