package levels_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
)

func TestTheToursConfigIsThePresetOfThatName(t *testing.T) {
	preset, err := configs.Load(configs.Sources{Preset: "tour"})
	require.NoError(t, err)

	pack, err := configs.Load(configs.Sources{Dir: "tour"})
	require.NoError(t, err)

	assert.Equal(t, preset, pack)
}
