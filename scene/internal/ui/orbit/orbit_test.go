package orbit

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"carom/physics/geom"
	"carom/scene/internal/device/controls"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/camera"
)

// flatTable has ten pixels to a unit.
type flatTable struct{}

func (flatTable) Home() camera.Pose                   { return camera.Overhead }
func (flatTable) ToField(pixel canvas.Point) geom.Vec { return pixel.Scale(0.1) }

// settled lets the camera arrive.
func settled(o *Orbit) camera.Pose {
	for o.Advance(time.Second/60, platform.Sticks{}, true) {
	}
	return o.Pose()
}

func drag(o *Orbit, from, to canvas.Point) Result {
	o.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: from})
	o.Handle(platform.Event{Kind: platform.Point, At: to})
	return o.Handle(platform.Event{Kind: platform.Release, Key: platform.MouseLeft, At: to})
}

func TestADragPullsTheTableRoundAndAClickDoesNot(t *testing.T) {
	o := New(flatTable{})
	assert.Equal(t, Clicked, drag(o, canvas.Pt(100, 100), canvas.Pt(102, 101)))
	assert.Zero(t, settled(o))

	assert.Equal(t, Used, drag(o, canvas.Pt(100, 200), canvas.Pt(200, 100)))
	assert.InDelta(t, -30, settled(o).Yaw, 1e-9)
	assert.InDelta(t, camera.Overhead.Pitch-30, o.Pose().Pitch, 1e-9)
	drag(o, canvas.Pt(0, 5000), canvas.Pt(0, 0))
	assert.InDelta(t, camera.LowestPitch, settled(o).Pitch, 1e-9)

	o.Return()
	assert.Zero(t, settled(o))
}

func TestTheWheelZoomsTowardsThePointerAndBackToTheWholeTable(t *testing.T) {
	o := New(flatTable{})
	wheel := func(notches float64) camera.Pose {
		o.Handle(platform.Event{Kind: platform.Scroll, At: canvas.Pt(150, 100), By: geom.V(0, notches)})
		return settled(o)
	}
	near := wheel(100)
	assert.InDelta(t, camera.Nearest, near.Distance, 1e-9)
	assert.Less(t, near.Target.Dist(geom.V(15, 10)), 2.5)
	far := wheel(-100)
	assert.InDelta(t, camera.Farthest, far.Distance, 1e-9)
	assert.InDelta(t, 0, far.Target.Dist(camera.Overhead.Target), 1e-9)
}

func TestKeysSticksAndButtonsEachGoRoundOrZoom(t *testing.T) {
	o, c := New(flatTable{}), canvas.New()
	o.Handle(platform.Event{Kind: platform.Press, Key: platform.KeyD})
	assert.InDelta(t, degreesPerKey, settled(o).Yaw, 1e-9)
	for range 60 {
		o.Advance(time.Second/60, platform.Sticks{Right: geom.V(-1, 0)}, true)
	}
	assert.InDelta(t, degreesPerKey-degreesPerSecond, settled(o).Yaw, 0.01)

	o.Draw(c, c.Bounds(), controls.Touch, true)
	tap := func(button int) Result {
		return o.Handle(platform.Event{Kind: platform.Press, Key: platform.MouseLeft, At: o.buttons[button].Centre()})
	}
	tap(nearer)
	assert.True(t, o.Advance(0, platform.Sticks{}, false))
	assert.Less(t, o.Pose().Distance, 0.8*camera.Overhead.Distance, "at once, with no glide")
	assert.Equal(t, Done, tap(done))
	tap(reset)
	assert.Zero(t, settled(o))
}
