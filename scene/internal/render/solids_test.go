//go:build cgo && unix

package render

import (
	"image"
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// onBody returns a table with one loose brick.
func onBody(shape levels.Shape, at geom.Vec, angle float64) *frame.Frame {
	return with(func(f *frame.Frame) {
		f.Bodies = []frame.Body{{ID: 1, Motion: levels.Loose, Position: at, Angle: angle}}
		f.BodyBricks = []frame.BodyBrick{{ID: 2, Body: 1, Brick: frame.Brick{Kind: levels.Plain}, Shape: shape}}
	})
}

func TestABrickOfAnyShapeCoversJustItsPlaceAtAnyAngleFromAnyCamera(t *testing.T) {
	w := openWindow(t, testSize)
	at := geom.V(-4, 3)
	for _, shape := range []levels.Shape{
		levels.Box(7, 1), levels.Circle(2), levels.Arc(3, 20, 200, 1.2), levels.Polygon(geom.V(-3, -1), geom.V(3, -1), geom.V(-3, 3)),
	} {
		for i, pose := range []camera.Pose{{}, {Yaw: 130, Pitch: 65, Distance: 40}} {
			angle := 0.6 + 2*float64(i)
			picture := w.photo(View{Camera: pose, HideHUD: true}, onBody(shape, at, angle))
			for sample := range 400 {
				local := geom.V(float64(sample%20)-9.5, float64(sample/20)-9.5).Scale(0.5)
				seen := w.colourAt(picture, at.Add(local.Rotate(angle)), model.Height(levels.Loose))
				if distance, _ := shape.Distance(local); distance < -0.3 || distance > 0.9 {
					require.Equal(t, distance < 0, seen.R > seen.G, "orange brick or green cloth at %v of %v", local, shape)
				}
			}
		}
	}
}

func TestShadowsStayAttachedAndDoNotAddUp(t *testing.T) {
	w := openWindow(t, image.Pt(640, 480))
	at := geom.V(6, -2)
	view := View{HideHUD: true, Camera: camera.Pose{Target: at, Pitch: 90, Distance: 14}}
	bare, away := w.photo(view, emptyTable()), model.ToLamp.Flat().Unit().Scale(-1)
	light := func(f *frame.Frame, out float64) float64 {
		place := at.Add(away.Scale(out))
		return w.colourAt(w.photo(view, f), place, 0).Luma() / w.colourAt(bare, place, 0).Luma()
	}
	puck := onBody(levels.Circle(1), at, 0)
	assert.InDelta(t, 0.5, light(puck, 1.15), 0.08, "at the foot, away from the lamp")
	assert.InDelta(t, 1, light(puck, 2), 0.02, "beyond its end")
	assert.InDelta(t, 1, light(puck, -1.3), 0.02, "towards the lamp")

	puck.BodyBricks = append(puck.BodyBricks, puck.BodyBricks[0])
	assert.InDelta(t, 0.5, light(puck, 1.15), 0.08, "two shadows")

	for name, thing := range map[string]struct {
		add func(*frame.Frame)
		out float64
	}{
		"ball": {func(f *frame.Frame) { f.Balls = []frame.Ball{{Position: at, Radius: 0.8}} }, 1.15},
		"cue": {func(f *frame.Frame) {
			f.Paddle = frame.Paddle{Position: at, Angle: away.Perp().Angle(), Length: 3.6, Scale: 1}
		}, 0.46},
		"pickup": {func(f *frame.Frame) { f.Pickups = []frame.Pickup{{Kind: levels.Laser, Position: at}} }, 0.93},
	} {
		assert.Less(t, light(with(thing.add), thing.out), 0.9, name)
	}

	// A merkaba's halo is red, and its shadow has the points of a star, which go round with it.
	darkened := func(angle float64) (pixels map[image.Point]bool) {
		picture := w.photo(view, with(func(f *frame.Frame) {
			f.Hazards = []frame.Hazard{{Kind: frame.Merkaba, Position: at, Radius: 1, Angle: angle}}
		}))
		pixels = map[image.Point]bool{}
		for i := range picture.Rect.Dx() * picture.Rect.Dy() {
			x, y := i%picture.Rect.Dx(), i/picture.Rect.Dx()
			if p := picture.RGBAAt(x, y); p.G > p.R && float64(p.G) < 0.7*float64(bare.RGBAAt(x, y).G) {
				pixels[image.Pt(x, y)] = true
			}
		}
		return pixels
	}
	before, after := darkened(0), darkened(0.7)
	assert.Greater(t, len(before), 500)
	maps.DeleteFunc(after, func(at image.Point, _ bool) bool { return before[at] })
	assert.Greater(t, len(after), 200)
}

func TestABallBehindABrickStillShows(t *testing.T) {
	w := openWindow(t, testSize)
	f := with(func(f *frame.Frame) { f.Bricks[middle.Row][middle.Column].Kind = 21 })
	view, behind := View{Camera: camera.Pose{Pitch: 15, Distance: 20}}, middle.Centre().Add(geom.V(0, 1.2))
	brick := w.colourAt(w.photo(view, f), behind, 0.4)
	require.Greater(t, brick.B, brick.G, "the brick is purple, and in the way")
	f.Balls = []frame.Ball{{Position: behind, Radius: 0.4}}
	assert.Greater(t, w.colourAt(w.photo(view, f), behind, 0.4).Luma(), brick.Luma()+0.2)
}

func TestWhatIsKeptBetweenFramesLooksAsIfDrawnAnew(t *testing.T) {
	w := openWindow(t, testSize)
	play := newRally()
	for _, view := range []View{{}, {Dim: 0.5}, {Camera: camera.Pose{Yaw: 20, Pitch: 12, Distance: 40}}} {
		view.Still = true
		var kept *image.RGBA
		for range 4 { // the score and the effects' bars change, and the table does not
			for range 20 {
				play.step()
				w.Observe(&play.Frame)
			}
			kept = w.draw(view)
		}
		w.draw(View{Still: true, HideHUD: true, Dim: 1}) // nothing of this can be kept
		w.painter.kept.forget()
		fresh := w.draw(view)
		assert.Zero(t, differing(kept, fresh, fresh.Rect))
	}
}

func TestBricksDropInUnlessMotionIsReduced(t *testing.T) {
	w := openWindow(t, image.Pt(320, 180))
	starting := with(func(f *frame.Frame) { f.Level.Ticks, f.Bricks[middle.Row][middle.Column].Kind = 1, levels.Plain })
	for _, reduced := range []bool{false, true} {
		w.Configure(Options{Accessibility: configs.Accessibility{TextSize: 1, ReducedMotion: reduced}})
		standing := func(picture *image.RGBA) bool {
			return sameHue(w.colourAt(picture, middle.Centre(), model.BrickHeight), colour.Hex(0xec9440))
		}
		assert.True(t, standing(w.photo(View{}, starting)), "in a still picture it has landed")
		assert.Equal(t, reduced, standing(w.draw(View{})))
	}
}

func TestABrickThatComesLooseKeepsItsColour(t *testing.T) {
	w := openWindow(t, image.Pt(640, 480))
	for _, row := range []int{2, 7} { // the two ends of the theme's range
		at := levels.Cell{Row: row, Column: 10}.Centre()
		fixed := w.colourAt(w.photo(View{}, with(func(f *frame.Frame) { f.Bricks[row][10].Kind = levels.Plain })), at, model.BrickHeight)
		loose := onBody(model.Cell, at, 0)
		loose.BodyBricks[0].Row = row
		assertColour(t, fixed, w.colourAt(w.photo(View{}, loose), at, model.Height(levels.Loose)), "the top")
	}
}
