package fx

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/configs"
	"carom/ecs/frame"
	"carom/scene/internal/world/theme"
)

func TestReducedMotionLeavesOutKickSquashAndDebris(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		effects, look := New(), theme.Look{Access: configs.Accessibility{ReducedMotion: reduced}}
		var f frame.Frame
		for kind := range frame.Beep + 1 {
			f.Events = append(f.Events, frame.Event{Kind: kind, Brick: 40, Points: 100, Speed: 20})
		}
		effects.Observe(&f, &look, 1)

		moving := 0
		for _, p := range effects.particles {
			if p.velocity.Len() > 0 {
				moving++
			}
		}
		assert.Equal(t, reduced, moving == 0)
		assert.Equal(t, reduced, effects.Kick(1).Len() == 0)
		assert.Equal(t, reduced, effects.Squash(1) == 0)
		assert.Zero(t, effects.Kick(1.2), "a kick is short")
	}
}
