package art

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/world/colour"
)

func TestEveryBrickPickupAndEffectHasAStyle(t *testing.T) {
	var access configs.Accessibility
	for _, kind := range levels.Kinds() {
		assert.NotNil(t, BrickStyle(kind.Brick, Ivory, access).Glyph, "brick %d needs a line in glyphs", kind.Brick)
	}
	for _, pickup := range levels.Pickups() {
		assert.NotEmpty(t, PickupBadge(pickup, access).Label, "%s needs a line in pickups", pickup)
	}
	for effect := frame.EffectKind(0); effect.String() != "unknown"; effect++ {
		assert.NotEmpty(t, EffectBadge(effect, access).Label, "%s needs a line in effects", effect)
	}
}

func TestALevelColoursOnlyPlainMultiHitAndSolidBricks(t *testing.T) {
	var access configs.Accessibility
	var coloured []levels.Brick
	for _, kind := range levels.Kinds() {
		style := BrickStyle(kind.Brick, Maple, access)
		if style.Recolour(kind.Brick, Fire, access); style.Body == Fire {
			coloured = append(coloured, kind.Brick)
		}
	}
	assert.ElementsMatch(t, []levels.Brick{10, 11, 12, 13, levels.Plain, levels.Solid}, coloured)
}

func TestHighContrastBrightensOnlyALevelsDarkColours(t *testing.T) {
	recoloured := func(own colour.Colour, highContrast bool) colour.Colour {
		var style Style
		style.Recolour(levels.Plain, own, configs.Accessibility{HighContrast: highContrast})
		return style.Body
	}

	assert.InDelta(t, 0.5, recoloured(colour.Black, true).Luma(), 0.01)
	assert.Equal(t, colour.Black, recoloured(colour.Black, false))
	assert.Equal(t, Brass, recoloured(Brass, true))
}

func TestAPluginsBrickHasItsFamilysBodyTheGlyphItBorrowsAndItsOwnWear(t *testing.T) {
	var access configs.Accessibility
	style := func(brick levels.Brick) Style { return BrickStyle(brick, Maple, access) }

	got := CustomStyle(&frame.CustomKind{PlaysAs: 13, Family: levels.ScoreFamily, Glyph: 45}, 11, Maple, access)

	assert.Equal(t, style(27).Body, got.Body)
	assert.Same(t, style(45).Glyph, got.Glyph)
	assert.Equal(t, style(45).Turn, got.Turn)
	assert.Same(t, style(11).Wear, got.Wear)
}
