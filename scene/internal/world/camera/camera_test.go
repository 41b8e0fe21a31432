package camera

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

func eachCamera(check func(Camera, canvas.Rect)) {
	for _, area := range []canvas.Rect{{W: 1280, H: 720}, {X: 300, Y: 40, W: 500, H: 1400}, {W: 5000, H: 300}} {
		for _, tilt := range []float64{0, 0.4, 1} {
			check(Table(area, tilt), area)
		}
	}
}

var corners = []geom.Vec{{X: -TableRight, Y: TableBottom}, {X: TableRight, Y: TableBottom}, {X: TableRight, Y: TableTop}, {X: -TableRight, Y: TableTop}}

func TestTheWholeTableShowsAsLargeAsFitsInAnyShape(t *testing.T) {
	eachCamera(func(c Camera, area canvas.Rect) {
		touches := false
		for _, corner := range corners {
			assert.True(t, area.Inset(-0.01).Contains(c.Project(corner, RailHeight)))
			touches = touches || !area.Inset(1).Contains(c.Project(corner, RailHeight))
		}
		assert.True(t, touches)
	})
}

func TestProjectingUnprojectingAndGLAgree(t *testing.T) {
	part := image.Rect(100, 50, 356, 178)
	eachCamera(func(c Camera, _ canvas.Rect) {
		for _, corner := range corners {
			pixel := c.Project(corner, PlayHeight)
			assert.InDelta(t, 0, corner.Dist(c.Unproject(pixel, PlayHeight)), 1e-6)

			m := c.Clip(part)
			row := func(i int) float64 {
				return float64(m[i])*corner.X + float64(m[4+i])*corner.Y + float64(m[8+i])*PlayHeight + float64(m[12+i])
			}
			assert.InDelta(t, pixel.X, 228+128*row(0)/row(3), 0.01)
			assert.InDelta(t, pixel.Y, 114+64*row(1)/row(3), 0.01)
			assert.InDelta(t, 0, row(2)/row(3), 1)
		}
	})
}
