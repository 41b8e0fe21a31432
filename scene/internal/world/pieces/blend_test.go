package pieces

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
	"carom/physics/geom"
)

func TestBlendFollowsEachBallByItsIDAndSparesThoseThatJumpOrAreNew(t *testing.T) {
	from := frame.Frame{Balls: []frame.Ball{{ID: 1}, {ID: 2, Position: geom.V(5, 0), Angle: math.Pi - 0.1}, {ID: 3}}}
	to := frame.Frame{Balls: []frame.Ball{
		{ID: 2, Position: geom.V(6, 0), Angle: 0.3 - math.Pi}, {ID: 3, Position: geom.V(9, 9)}, {ID: 4, Position: geom.V(1, 0)},
	}}
	var between frame.Frame
	Blend(&between, &from, &to, 0.25)

	assert.Equal(t, geom.V(5.25, 0), between.Balls[0].Position)
	assert.InDelta(t, math.Pi, between.Balls[0].Angle, 1e-9, "the short way round")
	assert.Equal(t, to.Balls[1:], between.Balls[1:])
	assert.Equal(t, geom.V(6, 0), to.Balls[0].Position, "the game's frame is left alone")
}
