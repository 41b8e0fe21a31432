package levels_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/levels"
	"carom/physics/geom"
)

var someShapes = []levels.Shape{
	levels.Box(3, 1), levels.Circle(2), levels.Arc(3, 100, 350, 1), levels.Arc(2, -90, 270, 0.5),
	levels.Polygon(geom.V(0, 0), geom.V(-1, 2), geom.V(4, 0.5)), levels.Polygon(geom.V(-3, -1), geom.V(0, -1.2), geom.V(3, -1), geom.V(0, 3)),
}

func TestAShapesPiecesAddUpToIt(t *testing.T) {
	for _, shape := range someShapes {
		area, reach := 0.0, 0.0
		for _, piece := range shape.Pieces() {
			for i, corner := range piece {
				next := piece[(i+1)%len(piece)]
				require.Positive(t, next.Sub(corner).Cross(piece[(i+2)%len(piece)].Sub(next)), "convex and anticlockwise")
				area, reach = area+corner.Cross(next)/2, max(reach, corner.Len())
			}
		}
		assert.InEpsilon(t, shape.Area(), area, 0.01)
		assert.InDelta(t, shape.Reach(), reach, 1e-9)
		depth, _ := shape.Distance(shape.Middle())
		assert.Negative(t, depth)
	}
}

func TestDistanceIsThatToTheOutline(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, shape := range someShapes {
		outline := shape.Outline()
		for range 500 {
			point, nearest := geom.V(dice.Float64()*10-5, dice.Float64()*10-5), math.Inf(1)
			for i, from := range outline {
				line := outline[(i+1)%len(outline)].Sub(from)
				nearest = min(nearest, point.Dist(from.Add(line.Scale(geom.Clamp(point.Sub(from).Dot(line)/line.Dot(line), 0, 1)))))
			}
			distance, normal := shape.Distance(point)
			if ring := shape.To-shape.From == 360; !ring || distance > 0 { // a ring's outline has a seam
				require.InDelta(t, nearest, math.Abs(distance), 0.01, "%v at %v", shape, point)
			}
			onEdge, _ := shape.Distance(point.Sub(normal.Scale(distance)))
			require.InDelta(t, 0, onEdge, 1e-6, "%v at %v", shape, point)
		}
		assert.Zero(t, testing.AllocsPerRun(1, func() { shape.Distance(geom.V(1, 1)) }))
	}
}

func TestAShapeSurvivesAsText(t *testing.T) {
	for _, shape := range append(someShapes, levels.Shape{}) {
		text, err := shape.MarshalText()
		require.NoError(t, err)
		var back levels.Shape
		require.NoError(t, back.UnmarshalText(text))
		assert.True(t, shape == back, "%s", text)
	}
	assert.Error(t, new(levels.Shape).UnmarshalText([]byte("Circle(-1)")))
}
