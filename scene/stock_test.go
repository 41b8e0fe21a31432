//go:build cgo && unix

package scene

import (
	"image"
	"image/draw"
	"testing"

	"github.com/g3n/engine/camera"
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/graphic"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/material"
	"github.com/g3n/engine/math32"
	"github.com/g3n/engine/texture"
	"github.com/stretchr/testify/require"

	"carom/levels"
	"carom/scene/internal/world/model"
)

// stockScene returns a function that draws and shows a full board as g3n's examples would: a mesh for each brick, a
// ball and a ground that fills the window, in the Standard material with one texture, under two lights, with no shadows.
func stockScene(tb testing.TB, w *Window) func() {
	grain := model.WoodGrain()
	picture := image.NewRGBA(grain.Rect)
	draw.Draw(picture, picture.Rect, &image.Gray{Pix: grain.Pix, Stride: grain.Stride, Rect: grain.Rect}, image.Point{}, draw.Src)
	surface := material.NewStandard(math32.NewColor("orange"))
	surface.AddTexture(texture.NewTexture2DFromRGBA(picture))

	scene := core.NewNode()
	add := func(shape *geometry.Geometry, x, y, z float64) {
		mesh := graphic.NewMesh(shape, surface)
		mesh.SetPosition(float32(x), float32(y), float32(z))
		scene.Add(mesh)
	}
	box := geometry.NewBox(1.86, 1.36, 0.75)
	for cell := range levels.Cells() {
		add(box, cell.Centre().X, cell.Centre().Y, 0.375)
	}
	add(geometry.NewPlane(80, 45), 0, 0, 0)
	add(geometry.NewSphere(0.4, 16, 12), 0, 0, 1.2)
	sun := light.NewDirectional(math32.NewColor("white"), 0.8)
	sun.SetPosition(-5, 6, 10)
	scene.Add(sun).Add(light.NewAmbient(math32.NewColor("white"), 0.3))
	width, height := w.surface.Size()
	eye := camera.NewPerspective(float32(width)/float32(height), 1, 100, 50, camera.Vertical)
	eye.SetPosition(0, 0, 37)

	gl, engine := w.surface.GL(), w.renderer.Engine()
	require.NoError(tb, engine.AddDefaultShaders())
	return func() {
		gl.Disable(gls.SCISSOR_TEST)
		gl.DepthMask(true)
		gl.Clear(gls.COLOR_BUFFER_BIT | gls.DEPTH_BUFFER_BIT)
		require.NoError(tb, engine.Render(scene, eye))
		w.surface.Swap()
	}
}
