package debugview

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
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
	scroll := func(notches float64) float64 {
		in.Scroll(notches)
		c.Reset(1280, 720)
		in.Draw(c, func(at geom.Vec) canvas.Point { return at }, &debug, false)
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
