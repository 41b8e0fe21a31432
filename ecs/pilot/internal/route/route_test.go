package route_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/route"
	"carom/levels"
	"carom/physics/geom"
)

var below, above = geom.V(-12, -10), geom.V(-12, 10)

// barrier returns a frame with three rows of spikes across the field, open for some cells from x = 8.
func barrier(opening int) *frame.Frame {
	f := &frame.Frame{BrickRevision: 1 + opening, Paddle: frame.Paddle{Length: frame.PaddleLength}}
	for cell := range levels.Cells() {
		if cell.Row >= 9 && cell.Row <= 11 && (cell.Column < 14 || cell.Column >= 14+opening) {
			f.Bricks[cell.Row][cell.Column].Kind = 91
		}
	}
	return f
}

func flood(room *route.Room, f *frame.Frame) *route.Flood {
	var way route.Flood
	room.Survey(f)
	way.From(room, above)
	return &way
}

func TestTheWayLeadsThroughATwoCellTunnelInAFewClearLines(t *testing.T) {
	var room route.Room
	way := flood(&room, barrier(2))
	at, length := below, 0.0
	for legs := 0; at != above; legs++ {
		require.Less(t, legs, 6)
		next := way.Next(at)
		require.True(t, room.Clear(at, next, 0), "from %v to %v", at, next)
		at, length = next, length+at.Dist(next)
	}
	assert.InEpsilon(t, length, way.Distance(below), 0.3)
}

func TestThereIsNoWayThroughAGapNarrowerThanThePaddle(t *testing.T) {
	long := barrier(2)
	long.Paddle.Length *= 1.5
	for _, f := range []*frame.Frame{barrier(1), long} {
		way := flood(new(route.Room), f)
		assert.True(t, math.IsInf(way.Distance(below), 1))
		assert.False(t, way.Covers(below))
		assert.Equal(t, below, way.Next(below))
		assert.Equal(t, geom.V(-12, 2.25), way.Nearest(below))
	}
}

func TestAWayOpensWhenABrickGoes(t *testing.T) {
	var room route.Room
	way := flood(&room, barrier(1))
	require.False(t, way.Covers(below))

	room.Survey(barrier(2))
	way.From(&room, above)

	assert.True(t, way.Covers(below))
}

func TestATiltedPaddleNeedsMoreHeadroom(t *testing.T) {
	var room route.Room
	room.Survey(barrier(0))
	assert.True(t, room.Fits(geom.V(0, -4), 0))
	assert.False(t, room.Fits(geom.V(0, -4), frame.MaxTilt))
}
