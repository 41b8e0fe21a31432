package hud

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
	"carom/levels"
	"carom/scene/internal/ui/canvas"
)

func TestTheBossBarNamesTheWeaknessAndCallsOutAPhaseForAWhile(t *testing.T) {
	f := &frame.Frame{
		Boss:       frame.Boss{Name: "Warden", Hits: 4, Full: 9, Phase: "Cornered"},
		BodyBricks: []frame.BodyBrick{{}, {Core: frame.Core{Hits: 4, Full: 9, Weakness: levels.BankShot}}},
		Events:     []frame.Event{{Kind: frame.PhaseBegan}},
	}
	c, hud := canvas.New(), Showing(f)
	hud.Observe(f, 10)
	wordsAt := func(now float64) string {
		c.Reset(1280, 720)
		hud.boss.draw(c, Arrange(c, c.Bounds()), f, now)
		return c.Transcript()
	}

	assert.Regexp(t, `(?s)Warden.*bank.*Cornered`, wordsAt(11))
	assert.NotContains(t, wordsAt(14), "Cornered")
	f.Outcome = frame.Cleared
	assert.Empty(t, wordsAt(14))
}
