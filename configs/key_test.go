package configs_test

import (
	"math"
	"regexp"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

func TestEveryKeyHasHelpAndAValidDefault(t *testing.T) {
	config := configs.Default()
	for _, key := range configs.Keys() {
		assert.NotEmpty(t, key.Help, key.Name)
		assert.NoError(t, config.Set(key.Name, key.Value(&config)))
	}
	assert.Equal(t, configs.Default(), config)
}

func TestANumberTakesTheEndsOfItsRangeAndNothingBeyond(t *testing.T) {
	for _, key := range configs.Keys() {
		if !key.Numeric() {
			continue
		}
		config := configs.Default()
		for _, bad := range []float64{key.Min - 1, math.Nextafter(key.Max, math.Inf(1)), math.NaN(), math.Inf(1)} {
			assert.ErrorContains(t, config.SetNumber(key.Name, bad), key.Valid())
		}
		assert.Equal(t, configs.Default(), config)

		low, high := config, config
		require.NoError(t, low.SetNumber(key.Name, key.Min))
		require.NoError(t, high.SetNumber(key.Name, key.Max))
		differences := configs.Differences(low, high)
		require.Len(t, differences, 1)
		assert.Equal(t, key.Name, differences[0].Key.Name)
	}
}

func TestValidateFindsValuesSetInCode(t *testing.T) {
	config := configs.Default()
	require.NoError(t, config.Physics.Validate())
	require.NoError(t, config.Rules.Validate())

	config.Physics.Wall.Friction, config.Physics.Ball.LinearDamping = math.NaN(), -1
	config.Rules.Lives = configs.Lives{Start: 6, Max: 5}

	assert.EqualError(t, config.Physics.Validate(), "physics.ball.linear_damping is -1; it must be a number from 0 to 10\n"+
		"physics.wall.friction is NaN; it must be a number from 0 to 2")
	assert.ErrorContains(t, config.Rules.Validate(), "rules.lives.start is 6, above rules.lives.max")
}

func TestUncommentingEveryKeyGivesTheDefaults(t *testing.T) {
	commented, count := regexp.MustCompile(`(?m)^# (\w+ = )`), 0
	for _, file := range configs.Files() {
		text := string(file.Template())
		count += len(commented.FindAllString(text, -1))

		got, err := loadText(file, commented.ReplaceAllString(text, "$1"))

		require.NoError(t, err)
		assert.Equal(t, configs.Default(), got)
	}
	assert.Len(t, configs.Keys(), count)
}

func TestEveryPresetLoadsAndPrintsAsTOML(t *testing.T) {
	for _, preset := range configs.Presets() {
		config, err := configs.Load(configs.Sources{Preset: preset})
		require.NoError(t, err)

		var printed configs.Config
		require.NoError(t, toml.Unmarshal(config.TOML(), &printed))
		assert.Equal(t, config, printed)
	}
}

func TestPureHasNoAssists(t *testing.T) {
	config, err := configs.Load(configs.Sources{Preset: "pure"})

	require.NoError(t, err)
	assert.Zero(t, config.Physics.Assist)
}
