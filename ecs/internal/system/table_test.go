package system

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/levels"
)

func TestEveryEffectInTheBrickTableHasAFunction(t *testing.T) {
	for _, kind := range levels.Kinds() {
		built := int(kind.Effect) < len(brickEffects) && brickEffects[kind.Effect] != nil
		assert.Equal(t, kind.Effect != levels.NoEffect, built, kind.Name)
	}
}
