package levels_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/configs"
	"carom/levels"
)

func TestTheKeysOfLooseBodiesAreMaskedOnlyIfNothingCanComeLoose(t *testing.T) {
	for fields, masked := range map[string]bool{
		bobBody + `rules: {}`:                             false,
		`rewards: [(0, 0, "Laser")]`:                      true,
		`rewards: [(0, 0, "Cut")]`:                        false,
		`bodies: [(bricks: [(kind: 20, reward: Blast)])]`: false,
		`rules: {"pickups.physical_share": 0.5}`:          false,
		`bodies: [(name: "a", ` + oneBrick + `)], phases: [(changes: [(body: "a", does: Drop)])]`: false,
	} {
		level := mustParse(t, with(fields)).Level
		masks := level.Masks(configs.Default().Overridden(level.Config, ""))
		for _, key := range []string{"rules.bodies.knock_speed", "physics.ball.mass"} {
			assert.Equal(t, masked, slices.ContainsFunc(masks, func(m levels.Mask) bool { return m.Key == key }), "%s: %s", key, fields)
		}
	}
}
