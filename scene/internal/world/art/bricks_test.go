package art

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
)

func TestEveryBrickPickupAndEffectHasALook(t *testing.T) {
	var access configs.Accessibility
	for _, kind := range levels.Kinds() {
		assert.NotNil(t, BrickLook(kind.Brick, Ivory, access).Glyph, "brick %d needs a line in glyphs", kind.Brick)
		assert.Less(t, IconCell(kind.Brick).Row, IconRows, "the sheet of icons needs another row")
	}
	for _, pickup := range levels.Pickups() {
		assert.NotEmpty(t, PickupBadge(pickup, access).Label, "%s needs a line in pickups", pickup)
	}
	for effect := frame.EffectKind(0); effect.String() != "unknown"; effect++ {
		assert.NotEmpty(t, EffectBadge(effect, access).Label, "%s needs a line in effects", effect)
	}
}
