package plot

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// fly plots a second of one ball, which move may change before each tick.
func fly(move func(tick int, ball *frame.Ball)) *Plot {
	var p Plot
	ball := frame.Ball{ID: 1, Velocity: geom.V(12, 0)}
	for tick := range frame.TicksPerSecond + 1 {
		move(tick, &ball)
		p.Add(&frame.Frame{Tick: tick, Balls: []frame.Ball{ball}})
		ball.Position = ball.Position.Add(ball.Velocity.Scale(frame.TickSeconds))
	}
	return &p
}

func TestAStraightFlightWithABounceKeepsOnlyItsCorner(t *testing.T) {
	p := fly(func(tick int, ball *frame.Ball) {
		if tick == 60 {
			ball.Velocity = geom.V(0, 12)
		}
	})

	assert.Contains(t, string(p.SVG()), `points="0.00,-0.00 5.90,-0.00 6.00,-0.00 6.00,-6.00 "`)
}

func TestAFallIsDrawnAsACurveThatChangesColourWithSpeed(t *testing.T) {
	p := fly(func(_ int, ball *frame.Ball) { ball.Velocity.Y -= 20 * frame.TickSeconds })

	require.Len(t, p.paths, 1)
	assert.Greater(t, len(p.paths[0].points), 15)
	assert.Equal(t, 3, strings.Count(string(p.SVG()), "<polyline"), "from 12 to 23 u/s")
}

func TestATeleportBreaksThePath(t *testing.T) {
	p := fly(func(tick int, ball *frame.Ball) {
		if tick == 60 {
			ball.Position.Y += 1.5
		}
	})

	assert.Len(t, p.paths, 2)
}

func TestABodyIsDrawnAtItsStartAndItsEndWithItsPath(t *testing.T) {
	var p Plot
	for x := range 3 {
		p.Add(&frame.Frame{
			Bodies:     []frame.Body{{ID: 1, Motion: levels.Loose, Position: geom.V(float64(x), 5)}},
			BodyBricks: []frame.BodyBrick{{ID: 2, Body: 1, Shape: levels.Box(2, 2)}},
		})
	}

	svg := string(p.SVG())
	assert.Contains(t, svg, `class="start" points="-1.00,-4.00 1.00,-4.00 1.00,-6.00 -1.00,-6.00 "`)
	assert.Contains(t, svg, `class="body" points="1.00,-4.00 3.00,-4.00 3.00,-6.00 1.00,-6.00 "`)
	assert.Contains(t, svg, `class="trail" points="0.00,-5.00 1.00,-5.00 2.00,-5.00 "`)
}
