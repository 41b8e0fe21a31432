//go:build cgo && unix

package render

import (
	"image"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/platform"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/scenetest"
)

// testWindow is a renderer in a window on a display of its own. Any GL error ends the process.
type testWindow struct {
	*Renderer
	surface *platform.Window
	size    image.Point
}

func openWindow(tb testing.TB, size image.Point) *testWindow {
	tb.Helper()
	scenetest.NewDisplay(tb)
	surface, err := platform.Open(platform.Options{Width: size.X, Height: size.Y})
	require.NoError(tb, err)
	tb.Cleanup(surface.Close)
	surface.GL().SetCheckErrors(true)
	r, err := New(surface.GL())
	require.NoError(tb, err)
	tb.Cleanup(r.Close)
	return &testWindow{r, surface, size}
}

// emptyTable is a game well under way, with no bricks, no ball and no paddle.
func emptyTable() *frame.Frame {
	return &frame.Frame{
		Tick: 1000, Phase: frame.Playing, Score: 12475, Lives: 3, Multiplier: 1,
		Level: frame.Level{Number: 1, Count: 5, Title: "Test", Ticks: 1000},
	}
}

// playFrame plays and draws a sixtieth of a second.
func (w *testWindow) playFrame(r *rally) {
	for range frame.TicksPerSecond / 60 {
		r.step()
		w.Observe(&r.Frame)
	}
	w.Begin(w.size.X, w.size.Y)
	w.DrawGame(0.5, View{})
	w.End()
}

// photo returns the picture of a frame, after the frames that lead up to it, with nothing left of any earlier game.
func (w *testWindow) photo(view View, frames ...*frame.Frame) *image.RGBA {
	w.Observe(&frame.Frame{Tick: math.MaxInt32})
	for _, f := range frames {
		w.Observe(f)
	}
	view.Still = true
	return w.draw(view)
}

func (w *testWindow) draw(view View) *image.RGBA {
	w.Begin(w.size.X, w.size.Y)
	w.DrawGame(1, view)
	w.End()
	return w.Pixels()
}

// with returns an empty table after a change.
func with(change func(*frame.Frame)) *frame.Frame {
	f := emptyTable()
	change(f)
	return f
}

// around returns the pixels within some units of a point of the field, as it was last drawn.
func (w *testWindow) around(at geom.Vec, reachX, reachY float64) image.Rectangle {
	unit := w.camera.Scale(model.Over(at, model.PlayHeight))
	return pixelsOf(canvas.Around(w.ToPixels(at), 2*reachX*unit, 2*reachY*unit))
}

// mean returns the average colour of a part of a picture.
func mean(picture *image.RGBA, part image.Rectangle) (sum colour.Colour) {
	share := 1 / float32(255*part.Dx()*part.Dy())
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			c := picture.RGBAAt(x, y)
			sum.R, sum.G, sum.B = sum.R+share*float32(c.R), sum.G+share*float32(c.G), sum.B+share*float32(c.B)
		}
	}
	return sum
}

// hueOf returns a colour's place on the wheel as a vector, which is short for a grey.
func hueOf(c colour.Colour) geom.Vec {
	return geom.V(float64(c.R-(c.G+c.B)/2), float64(c.G-c.B)*math.Sqrt(3)/2)
}

// sameHue allows for lighting, which changes brightness and washes a colour out. Greys match each other.
func sameHue(seen, want colour.Colour) bool {
	const grey = 0.2 // the most hue of one, as a share of its brightness
	hue, wanted := hueOf(seen).Scale(1/brightness(seen)), hueOf(want).Scale(1/brightness(want))
	if wanted.Len() < grey {
		return hue.Len() < grey
	}
	return hue.Len() > 0.5*wanted.Len() && hue.Unit().Dot(wanted.Unit()) > 0.95
}

func brightness(c colour.Colour) float64 { return float64(max(c.R, c.G, c.B, 0.01)) }

// coloured counts the bright pixels in a part that have the hue of a colour.
func coloured(picture *image.RGBA, part image.Rectangle, want colour.Colour) int {
	return colouredAbove(0.55, picture, part, want)
}

func colouredAbove(least float64, picture *image.RGBA, part image.Rectangle, want colour.Colour) (count int) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if c := mean(picture, image.Rect(x, y, x+1, y+1)); brightness(c) > least && sameHue(c, want) {
				count++
			}
		}
	}
	return count
}

// differing counts the pixels in a part that are plainly not the same in two pictures.
func differing(a, b *image.RGBA, part image.Rectangle) (count int) {
	const tolerance = 16
	far := func(p, q uint8) bool { return max(p, q)-min(p, q) > tolerance }
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if p, q := a.RGBAAt(x, y), b.RGBAAt(x, y); far(p.R, q.R) || far(p.G, q.G) || far(p.B, q.B) {
				count++
			}
		}
	}
	return count
}

// says asserts that the last picture has some words in it.
func (w *testWindow) says(t *testing.T, words string) {
	t.Helper()
	assert.Contains(t, w.canvas.Transcript(), strings.ReplaceAll(words, " ", ""))
}

// colourAt returns the colour that a picture has at a point in space, as it was last drawn.
func (w *testWindow) colourAt(picture *image.RGBA, at geom.Vec, z float64) colour.Colour {
	return mean(picture, pixelsOf(canvas.Around(w.camera.Project(model.Over(at, z)), 2, 2)))
}

var (
	testSize = image.Pt(960, 540)
	middle   = levels.Cell{Row: 9, Column: 10}
)

// assertColour allows for the lamp, which changes each part of a colour by a little.
func assertColour(t *testing.T, want, seen colour.Colour, what string) {
	t.Helper()
	assert.InDeltaSlice(t, []float32{want.R, want.G, want.B}, []float32{seen.R, seen.G, seen.B}, 0.04, what)
}
