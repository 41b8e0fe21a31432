package main

import (
	"testing"

	"carom/ecs/frame"
	"carom/ecs/game/gametest"
	"carom/levels"
)

func TestTheFollowerClearsALevelUnderTwoPresets(t *testing.T) {
	for _, preset := range []string{"arcade", "moon"} {
		g := gametest.New(t, gametest.Level(levels.Campaign()[0]), gametest.Preset(preset), gametest.Pilot(Follower{}))

		if outcome := g.PlayOut().Outcome; outcome != frame.Cleared {
			t.Errorf("%s: %s", preset, outcome)
		}
	}
}
