package platform

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"carom/physics/geom"
)

func TestFingersActAsAMouse(t *testing.T) {
	here, right, below := geom.V(100, 100), geom.V(350, 100), geom.V(100, 350)
	point := func(at geom.Vec) Event { return Event{Kind: Point, At: at} }
	press := func(at geom.Vec) Event { return Event{Kind: Press, Key: MouseLeft, At: at} }
	release := func(at geom.Vec) Event { return Event{Kind: Release, Key: MouseLeft, At: at} }
	wheel := Event{Kind: Scroll, At: here, By: geom.V(0, 4)}

	for name, test := range map[string]struct {
		captured bool
		touches  []touch
		want     []Event
	}{
		"a tap chooses in a menu":    {false, []touch{{lifted, 7, here, 0}}, []Event{point(here), press(here), release(here)}},
		"a drag down scrolls a menu": {false, []touch{{dragged, 7, below, 0}, {lifted, 7, below, 0}}, []Event{wheel}},
		"a drag across moves a slider": {
			false, []touch{{dragged, 7, right, 0}, {cancelled, 7, right, 0}},
			[]Event{point(here), press(here), point(right), release(right)},
		},
		"a tap serves":              {true, []touch{{lifted, 7, here, 0}}, []Event{press(here), release(here)}},
		"a finger at rest does not": {true, []touch{{lifted, 7, here, time.Second}}, nil},
		"a drag moves, and no more": {true, []touch{{dragged, 7, right, 0}, {lifted, 7, right, 0}}, []Event{{Kind: Motion, By: geom.V(375, 0)}}},
		"a second finger serves":    {true, []touch{{landed, 8, right, 0}, {lifted, 8, right, 0}}, []Event{press(right), release(right)}},
		"a second finger tilts":     {true, []touch{{landed, 8, here, 0}, {dragged, 8, below, 0}}, []Event{wheel}},
		"the second steers once the first has lifted": {
			true, []touch{{landed, 8, here, 0}, {lifted, 7, here, time.Second}, {dragged, 8, right, 0}, {landed, 9, here, 0}, {dragged, 9, below, 0}},
			[]Event{{Kind: Motion, By: geom.V(375, 0)}, wheel},
		},
		"a third finger does nothing": {true, []touch{{landed, 8, here, 0}, {landed, 9, here, 0}, {lifted, 9, here, 0}}, nil},
	} {
		var hand fingers
		events := hand.follow(touch{landed, 7, here, 0}, test.captured, 1000, nil)
		for _, now := range test.touches {
			events = hand.follow(now, test.captured, 1000, events)
		}
		for i := range test.want {
			test.want[i].Touch = true
		}
		assert.Equal(t, test.want, events, name)
	}
}
