package debugview

import (
	"math"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

func TestThePickerFollowsAThingUntilItGoes(t *testing.T) {
	f := frame.Frame{
		Balls:   []frame.Ball{{ID: 4, Position: geom.V(1, 1)}},
		Paddle:  frame.Paddle{Position: geom.V(0, -12)},
		Hazards: []frame.Hazard{{ID: 7, Position: geom.V(5, 5)}},
	}
	var p Picker
	near := func() geom.Vec { p.Observe(&f); return p.Near() }
	assert.Equal(t, geom.V(1, 1), near(), "the ball at first")

	p.Next()
	assert.Equal(t, geom.V(0, -12), near())

	p.Point(geom.V(5.3, 5))
	f.Hazards[0].Position = geom.V(9, 5)
	assert.Equal(t, geom.V(9, 5), near())

	f.Hazards = nil
	assert.Equal(t, geom.V(1, 1), near())

	p.Point(geom.V(-10, 10))
	assert.Equal(t, geom.V(-10, 10), near(), "a place stays picked")
	p.Next()
	assert.Equal(t, geom.V(1, 1), near())
}

func TestTheInspectorScrollsNoFurtherThanItsEnds(t *testing.T) {
	var debug frame.Debug
	var in Inspector
	c := canvas.New()
	// scroll returns where the next frame, which in a pause is the only one, has the list.
	scroll := func(notches float64) float64 {
		c.Reset(1280, 720)
		_, panel := Split(c, c.Bounds())
		in.Draw(c, panel, func(at geom.Vec) canvas.Point { return at }, &debug, false)
		in.Scroll(notches)
		return in.scroll
	}
	assert.Zero(t, scroll(-1), "it all fits")

	for i := range 100 {
		debug.Resources = append(debug.Resources, frame.Entry{Name: "Resource", Value: strconv.Itoa(i)})
	}
	assert.Equal(t, 3.0, scroll(-1))
	assert.InDelta(t, 80, scroll(-1000), 25)
	assert.Zero(t, scroll(1000))
}

func TestThePickerFollowsABrickRoundWithItsBody(t *testing.T) {
	f := frame.Frame{
		Bodies:     []frame.Body{{ID: 1, Motion: levels.Driven}},
		BodyBricks: []frame.BodyBrick{{ID: 2, Body: 1, Shape: levels.Box(2, 1), Offset: geom.V(5, 0)}},
	}
	var p Picker
	p.Observe(&f)
	p.Point(geom.V(5.2, 0))
	f.Bodies[0].Angle = math.Pi / 2
	p.Observe(&f)
	assert.InDelta(t, 0, p.Near().Dist(geom.V(0, 5)), 1e-9)
}

func TestTheOverlayOutlinesABrickOfABodyAndItsJoint(t *testing.T) {
	// touches reports whether the overlay draws within two pixels of a place, at ten pixels to a unit.
	touches := func(debug *frame.Debug, at geom.Vec, tint canvas.Colour) bool {
		c := canvas.New()
		Overlay(c, c.Bounds(), func(at geom.Vec) canvas.Point { return at.Scale(10) }, debug)
		for v := c.List().Vertices; len(v) > 0; v = v[canvas.VertexFloats:] {
			if geom.V(float64(v[0]), float64(v[1])).Dist(at.Scale(10)) < 2 && v[4] == tint.R && v[6] == tint.B {
				return true
			}
		}
		return false
	}
	debug := &frame.Debug{
		Colliders: []frame.Collider{{Position: geom.V(3, 3), Angle: math.Pi / 2, Shape: levels.Polygon(geom.V(0, 0), geom.V(4, 0), geom.V(0, 2)), Asleep: true}},
		Joints:    []frame.Joint{{Kind: levels.Rope, OnA: geom.V(3, 3), OnB: geom.V(-8, 9)}},
	}
	assert.True(t, touches(debug, geom.V(3, 7), asleepColour))
	assert.False(t, touches(debug, geom.V(7, 3), asleepColour))
	assert.True(t, touches(debug, geom.V(-8, 9), jointColour))
}
