package main

import (
	"testing"
	"time"

	"carom/ecs/game/gametest"
)

func TestABoltClearsItsRowAndNoOther(t *testing.T) {
	g := gametest.New(t, gametest.Plugins(bolts),
		gametest.Brick(bolt, 5, 10), gametest.Brick(13, 5, 0), gametest.Brick(20, 5, 19), gametest.Brick(20, 4, 0))
	g.AddBall(gametest.Under(5, 10))

	g.RunFor(time.Second)

	if left := g.Frame().BricksLeft; left != 1 || g.BrickAt(4, 0) != 20 {
		t.Errorf("%d bricks are left", left)
	}
}
