package main

import (
	"math"
	"testing"
	"time"

	"carom/ecs/game/gametest"
)

func TestAGustBlowsABallOffItsLine(t *testing.T) {
	g := gametest.New(t, gametest.Brick(20, 0, 0), gametest.Plugins(wind))
	g.AddBall(gametest.At(0, -8), gametest.Moving(0, 16))

	g.RunFor(time.Second)

	if x := g.Ball().Position.X; math.Abs(x) < 0.5 {
		t.Errorf("the ball is still at x = %.2f", x)
	}
}
