package masks_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/internal/masks"
	"carom/levels"
)

func TestTheKeysOfLooseBodiesAreMaskedOnlyIfNothingCanComeLoose(t *testing.T) {
	for fields, masked := range map[string]bool{
		`bodies: [(loose: true, bricks: [(kind: 20)])]`:   false,
		`rewards: [(0, 0, "Laser")]`:                      true,
		`rewards: [(0, 0, "Cut")]`:                        false,
		`bodies: [(bricks: [(kind: 20, reward: Blast)])]`: false,
		`rules: {"pickups.physical_share": 0.5}`:          false,
		`bodies: [(name: "a", bricks: [(kind: 20)])], phases: [(changes: [(body: "a", does: Drop)])]`: false,
	} {
		file, err := levels.Parse("a.ron", []byte("(number: 1, matrix: [], "+fields+")"))
		require.NoError(t, err)
		found := masks.On(&file.Level, configs.Default().Overridden(file.Level.Config, ""))
		for _, key := range []string{"rules.bodies.knock_speed", "physics.ball.mass"} {
			assert.Equal(t, masked, slices.ContainsFunc(found, func(m masks.Mask) bool { return m.Key == key }), "%s: %s", key, fields)
		}
	}
}
