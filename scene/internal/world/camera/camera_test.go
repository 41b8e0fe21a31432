//go:build cgo

package camera

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/model"
)

var size = image.Pt(5000, 1500)

func TestTheWholeTableShowsAsLargeAsFitsInAnyShape(t *testing.T) {
	for _, area := range []canvas.Rect{{W: 1280, H: 720}, {X: 300, Y: 40, W: 500, H: 1400}, {W: 5000, H: 300}} {
		for _, pose := range []Pose{Overhead, Overhead.Towards(Tilted, 0.4), Tilted, Plan} {
			c, touches := New(), false
			c.FitTable(size, area, pose)
			for _, corner := range tableCorners {
				assert.True(t, area.Inset(-0.05).Contains(c.Project(corner)))
				touches = touches || !area.Inset(1).Contains(c.Project(corner))
			}
			assert.True(t, touches)
		}
	}
}

func TestTableAspectIsThatOfTheUsualView(t *testing.T) {
	c, area := New(), canvas.Rect{W: 1000 * TableAspect, H: 1000}
	c.FitTable(size, area, Overhead)
	assert.InDelta(t, 0, c.Project(tableCorners[0]).Y, 15)
	assert.InDelta(t, 0, c.Project(tableCorners[2]).X, 15)
}

func TestUnprojectUndoesProjectFromAnywhere(t *testing.T) {
	c := New()
	c.FitTable(size, canvas.Rect{X: 100, Y: 50, W: 900, H: 700}, Overhead)
	for _, pose := range []Pose{Overhead, Circling(17), {Target: geom.V(3, 4), Yaw: -200, Pitch: 90, Distance: 30}} {
		c.Move(pose)
		for _, place := range []geom.Vec{{}, {X: -20, Y: 15}, {X: 7, Y: -14}} {
			assert.InDelta(t, 0, place.Dist(c.Unproject(c.Project(model.Over(place, 0.5)), 0.5)), 1e-3)
		}
	}
}

func TestYawGoesAnticlockwiseFromTheNearEndAndPitchUpFromTheCloth(t *testing.T) {
	assert.InDelta(t, 0, Pose{Yaw: 90, Pitch: 30, Distance: 10}.Eye().Sub(model.V3(8.6603, 0, 5)).Len(), 1e-3)
	c := New()
	c.Move(Pose{Yaw: 90, Pitch: 30, Distance: 10})
	assert.Greater(t, c.Project(model.V3(0, 1, 0)).X, c.Project(model.Vec3{}).X, "from the right, the far end is on the right")
}
