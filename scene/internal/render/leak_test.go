//go:build cgo && unix

package render

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"carom/ecs/frame"
	"carom/internal/costtest"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
)

func TestChangingLevel200TimesLeaksNoGLObject(t *testing.T) {
	w := openWindow(t, image.Pt(96, 64))
	var profiles strings.Builder
	for i := range 200 {
		fmt.Fprintf(&profiles, `(id: "ground/%d", albedo_path: "red.png"),`, i)
	}
	w.SetTheme(loadTheme(t, "(profiles: ["+profiles.String()+"])"))
	var objects []int
	for i := range 200 + keepPictureFrames {
		f := emptyTable()
		f.Level.Number, f.Level.Presentation.Ground = i, fmt.Sprint("ground/", i%200)
		f.Bricks[i%levels.Rows][i%7].Kind = levels.Brick(10 + i%4)
		w.Observe(f)
		c := w.Begin(w.size.X, w.size.Y)
		w.DrawGame(1, View{})
		c.Image(canvas.Rect{W: 4, H: 4}, image.NewRGBA(image.Rect(0, 0, 4, 4)))
		w.End()
		objects = append(objects, w.device.Objects())
	}
	assert.Equal(t, objects[keepPictureFrames], objects[len(objects)-1])
}

func TestOurCodeAllocatesNothingInASteadyFrame(t *testing.T) {
	w := openWindow(t, image.Pt(480, 270))
	play := newRally()
	play.Cheat, play.Beacon, play.Magnetic, play.Gravity = true, true, true, geom.V(1, -2)
	play.Hazards = []frame.Hazard{{ID: 2, Kind: frame.Merkaba, Radius: 1}, {ID: 3, Kind: frame.Skull, Radius: 1}, {ID: 4, Kind: frame.Fragment, Radius: 1}}
	play.Pickups, play.Shots = []frame.Pickup{{ID: 5, Kind: levels.Laser}}, []frame.Shot{{ID: 6}}
	play.Joints = []frame.Joint{{Kind: levels.Rope, OnB: geom.V(3, 0), Length: 4}, {Kind: levels.Spring, OnB: geom.V(0, 3), Length: 2}}
	play.Pockets, play.Bodies[0].Motion = []frame.Pocket{{Radius: 1}}, levels.Driven
	play.Phase, play.Level.Hint = frame.Serving, "A hint."
	var start frame.Frame
	start.CopyFrom(&play.Frame)
	rallyFor := func(frames int) {
		play.CopyFrom(&start)
		for range frames {
			w.playFrame(play)
		}
	}
	rallyFor(64) // lists grow to their size, and letters are drawn
	ours, _ := costtest.Allocations(func() { rallyFor(32) })
	assert.Empty(t, ours)
}

func TestAnIconLooksTheSameInASheetOfAnySizeAndTheSheetShrinksAgain(t *testing.T) {
	w := openWindow(t, image.Pt(128, 96))
	kinds := levels.Kinds()
	lastIcon := func(kinds []levels.Kind) *image.RGBA {
		c := w.Begin(w.size.X, w.size.Y)
		for i, kind := range kinds {
			c.Brick(c.Bounds(), kind.Brick, float64((i+1)/len(kinds)))
		}
		w.End()
		return w.Pixels()
	}
	amongAll := lastIcon(kinds)
	assert.Greater(t, w.icons.rows(), 1)
	lastIcon(kinds[:1])
	alone := lastIcon(kinds[len(kinds)-1:])
	assert.Equal(t, 1, w.icons.rows())
	assert.Less(t, differing(amongAll, alone, alone.Rect), 128*96/20)
}
