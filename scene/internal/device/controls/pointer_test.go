package controls

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"carom/physics/geom"
	"carom/scene/internal/device/platform"
)

func TestOnlyMotionThatLooksLikePlacesMakesThePointerAbsolute(t *testing.T) {
	stroke := func(seconds, lasting float64) float64 { return max(0, math.Sin(math.Pi*seconds/lasting)) }
	for name, test := range map[string]struct {
		by       func(seconds float64) geom.Vec
		absolute bool
	}{
		"a virtual machine's tablet": {func(s float64) geom.Vec { return geom.V(16000-9000*s, 24000) }, true},
		"VNC":                        {func(s float64) geom.Vec { return geom.V(640+300*s, 600-50*s) }, true},
		"a flick down and right":     {func(s float64) geom.Vec { return geom.V(400, 300).Scale(stroke(s, 0.25)) }, false},
		"a slow drift":               {func(float64) geom.Vec { return geom.V(9, 7) }, false},
		"a sweep to the right":       {func(float64) geom.Vec { return geom.V(300, 0) }, false},
	} {
		var probe PointerProbe
		for report := range 125 {
			probe.Advance(8 * time.Millisecond)
			probe.Observe(platform.Event{Kind: platform.Motion, By: test.by(float64(report) / 125)})
		}
		assert.Equal(t, test.absolute, probe.Absolute(), name)
	}
}

func TestAimingTakesThePaddleToThePointerFromWhereverItIs(t *testing.T) {
	hand, start := newHand(t), geom.V(3, -13)
	hand.Aim(geom.V(-5, -10), start)
	hand.Aim(geom.V(-900, -10), start)
	hand.Aim(geom.V(-6, -10), start) // the paddle has not moved yet
	assert.Equal(t, geom.V(-9, 3), total(hand, 60, platform.Sticks{}).Move)

	hand.Aim(geom.V(-6, -9), geom.V(0, -13)) // a lost life has put it back
	assert.Equal(t, geom.V(-6, 4), total(hand, 2, platform.Sticks{}).Move)
}
