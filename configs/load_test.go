package configs_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"carom/configs"
)

// sizeLimit is the one that docs/physics.md gives.
const sizeLimit = 256 << 10

func loadText(file configs.File, text string) (configs.Config, error) {
	return configs.Load(configs.Sources{Texts: map[configs.File][]byte{file: []byte(text)}})
}

func TestLaterSourcesWin(t *testing.T) {
	dir := t.TempDir()
	save(t, configs.PhysicsFile.Path(dir), "[ball]\nmax_speed = 77\n[wall]\nrestitution = 0.1\nfriction = 0.1\n")

	config, err := configs.Load(configs.Sources{
		Dir: dir, Preset: "pure", Set: []string{"physics.wall.friction=0.2", "physics.wall.friction = 0.3"},
	})

	require.NoError(t, err)
	assert.Equal(t, configs.Default().Rules, config.Rules)
	assert.Equal(t, 77.0, config.Physics.Ball.MaxSpeed)
	assert.Equal(t, configs.Surface{Restitution: 0.9, Friction: 0.3}, config.Physics.Wall)
}

func TestNoFilesMeansTheDefaults(t *testing.T) {
	config, err := configs.Load(configs.Sources{Dir: filepath.Join(t.TempDir(), "none"), Preset: "arcade"})

	require.NoError(t, err)
	assert.Equal(t, configs.Default(), config)
}

func TestEveryFaultIsReportedAtOnce(t *testing.T) {
	config, err := configs.Load(configs.Sources{
		Texts: map[configs.File][]byte{
			configs.PhysicsFile: []byte(`[ball]
restitution = 5
  fricton = 1
max_speed = nan
serve_speed = "3"
linear_damping = 0,5
angular_damping = 2
angular_damping = 3
[wall
friction = 1
[brick]
friction = [1]
[rules.lives]
start = 2`),
			configs.RulesFile:    []byte("lives.start = 2.5"),
			configs.SettingsFile: []byte("[video]\nquality = 'best'\nfullscreen = 1"),
		},
		Preset: "mars",
		Set:    []string{"ball.friction=1", "physics.wall.friction=-inf", "speed"},
	})

	var faults configs.Faults
	require.ErrorAs(t, err, &faults)
	want := []string{
		`physics.toml:2:1: physics.ball.restitution is 5; it must be a number from 0 to 2`,
		`physics.toml:3:3: unknown key "physics.ball.fricton"; the nearest is physics.ball.friction`,
		`physics.toml:4:1: physics.ball.max_speed is nan; it must be a number from `,
		`physics.toml:5:1: physics.ball.serve_speed is "3"; it must be a number from `,
		`physics.toml:6:19: physics.ball.linear_damping is 0,5; it must be a number from 0 to 10 (not valid TOML`,
		`physics.toml:8:1: physics.ball.angular_damping is already set on line 7`,
		`physics.toml:9:6: not valid TOML: expected ']'`,
		`physics.toml:12:1: physics.brick.friction is a list or table; it must be a number`,
		`physics.toml:14:1: rules.lives.start belongs in rules.toml`,
		`rules.toml:1:1: rules.lives.start is 2.5; it must be a whole number from 1 to 99`,
		`settings.toml:2:1: settings.video.quality is best; it must be one of "auto", "low", "normal", "high"`,
		`settings.toml:3:1: settings.video.fullscreen is 1; it must be true or false`,
		`unknown preset "mars"; there are arcade, pure, moon, pinball`,
		`--set: unknown key "ball.friction"; the nearest is physics.ball.friction`,
		`--set: physics.wall.friction is -inf; it must be a number from 0 to 2`,
		`--set: "speed" has no value; write KEY=VALUE`,
	}
	require.Len(t, faults, len(want), "%v", err)
	for i, fault := range faults {
		assert.Contains(t, fault.Error(), want[i])
	}
	good := configs.Default()
	good.Physics.Ball.AngularDamping = 2
	assert.Equal(t, good, config, "what was not at fault is kept")
}

func TestAFileReadsTheSameHoweverItWasTypedOrSaved(t *testing.T) {
	const clean = "[ball]\nrestitution = 2.0\nmax_speed = 32.0\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	want := configs.Default()
	want.Physics.Ball.Restitution, want.Physics.Ball.MaxSpeed = 2, 32

	for name, text := range map[string]string{
		"clean":          clean,
		"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"BOM":            "\ufeff" + clean,
		"UTF-16":         utf16,
		"Latin-1":        "# caf\xe9\n" + clean,
		"no-break space": strings.ReplaceAll(clean, " ", "\u00a0"),
		"capitals":       strings.ToUpper(clean),
		"spacing":        "\n\n [ ball ] # mine\n\trestitution=2.0\n\n 'max_speed'   =   32.0",
		"whole numbers":  "[ball]\nrestitution = +2\nmax_speed = 0x20",
		"other notation": "[ball]\nrestitution = 20e-1\nmax_speed = 3_2.0",
		"dotted":         "ball.restitution = 2\nball.max_speed = 32",
		"inline":         "ball = { restitution = 2, max_speed = 32 }",
		"full names":     "physics.ball.restitution = 2\n[physics.ball]\nmax_speed = 32",
		"table twice":    "[ball]\nrestitution = 2\n[ball]\nmax_speed = 32",
	} {
		got, err := loadText(configs.PhysicsFile, text)
		assert.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestTheOneLivesKeyThatIsSetCarriesTheOtherAlong(t *testing.T) {
	for text, want := range map[string]configs.Lives{
		"lives.start = 9": {Start: 9, Max: 9},
		"lives.max = 1":   {Start: 1, Max: 1},
	} {
		config, err := loadText(configs.RulesFile, text)
		require.NoError(t, err)
		assert.Equal(t, want, config.Rules.Lives)
	}

	config, err := loadText(configs.RulesFile, "[lives]\nmax = 4\nstart = 9")
	require.ErrorContains(t, err, "rules.toml:3:1: rules.lives.start is 9, above rules.lives.max, which is 4")
	assert.NoError(t, config.Rules.Validate())
}

func TestWhatIsNoConfigFileIsRefused(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(configs.PhysicsFile.Path(dir), 0o755))
	save(t, configs.RulesFile.Path(dir), strings.Repeat("\n", sizeLimit+1))
	save(t, configs.SettingsFile.Path(dir), strings.Repeat("?\n", sizeLimit/2))

	_, err := configs.Load(configs.Sources{Dir: dir})

	require.ErrorContains(t, err, "physics.toml: this is a folder")
	require.ErrorContains(t, err, "rules.toml: a config file may have at most 256 KiB")
	require.ErrorContains(t, err, "settings.toml: gave up after 100 faults")

	for _, opening := range []string{"[", "{a=", "{physics="} {
		_, err = loadText(configs.PhysicsFile, "physics = "+strings.Repeat(opening, sizeLimit/10))
		require.Error(t, err)
		assert.Less(t, len(err.Error()), 500)
	}
}

func TestTheFirstReleasesFilesOpenWhole(t *testing.T) {
	const dir = "testdata/v1"
	config, err := configs.Load(configs.Sources{Dir: dir})
	require.NoError(t, err)

	for _, file := range configs.Files() {
		text, err := os.ReadFile(file.Path(dir))
		require.NoError(t, err)
		var tables map[string]map[string]any
		require.NoError(t, toml.Unmarshal(text, &tables))
		require.NotEmpty(t, tables)
		for table, values := range tables {
			for name, want := range values {
				key, err := configs.Lookup(fmt.Sprintf("%s.%s.%s", file, table, name))
				require.NoError(t, err)
				assert.Equal(t, fmt.Sprint(want), key.Value(&config), key.Name)
			}
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("[ball]\nrestitution = 0.5 # soft\nwall = { friction = 1 }\n'a'.\"b\" = \"\"\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		config, _ := loadText(configs.PhysicsFile, text)
		assert.NoError(t, config.Physics.Validate())
	})
}

func TestAnUnknownKeyIsAnsweredWithALikelyOneOrWithItsTable(t *testing.T) {
	for typed, want := range map[string]string{
		"physics.ball.weight":     "physics.ball has restitution, friction, ",
		"physics.ball.max":        "the nearest is physics.ball.max_speed",
		"physics.paddle.mass":     "the nearest is physics.ball.mass",
		"physics.ball.min_speed":  "the nearest is physics.assist.min_speed",
		"physics.wall_friction":   "the nearest is physics.wall.friction",
		"rules.wall.restitushion": "the nearest is physics.wall.restitution",
		"physics.air.density":     `"carom config show" lists the keys`,
	} {
		_, err := configs.Lookup(typed)
		assert.ErrorContains(t, err, want, typed)
	}
}

func TestAPresetMayBeAFileAndEachValueKnowsItsOrigin(t *testing.T) {
	preset := filepath.Join(t.TempDir(), "ice.toml")
	require.NoError(t, os.WriteFile(preset, []byte("\ufeff[wall]\r\nfriction = 0\r\n[rules.lives]\r\nstart = 1\r\n"), 0o644))
	sources := configs.Sources{Preset: preset, Set: []string{"physics.ball.friction=1"}}

	config, err := configs.Load(sources)

	require.NoError(t, err)
	assert.Zero(t, config.Physics.Wall.Friction)
	assert.Equal(t, 1, config.Rules.Lives.Start)
	assert.Equal(t, map[string]string{
		"physics.wall.friction": preset + ":2", "rules.lives.start": preset + ":4", "physics.ball.friction": "--set",
	}, sources.Origins())
	assert.Equal(t, "preset moon", configs.Sources{Preset: "moon"}.Origins()["physics.world.downhill"])
}
