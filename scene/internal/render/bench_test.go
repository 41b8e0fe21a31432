//go:build cgo && unix

package render

import (
	"image"
	"syscall"
	"testing"
	"time"

	"github.com/g3n/engine/camera"
	"github.com/g3n/engine/core"
	"github.com/g3n/engine/geometry"
	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/graphic"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/material"
	"github.com/g3n/engine/math32"
	"github.com/g3n/engine/renderer"
	"github.com/g3n/engine/texture"
	"github.com/stretchr/testify/require"

	"carom/configs"
	"carom/levels"
	"carom/scene/internal/world/model"
)

var benchSize = image.Pt(1280, 720)

// BenchmarkRatioFrame compares the CPU time of a frame with that of a stock g3n scene, drawing each in turn for a
// second's worth of frames. The game's frames are those of a rally on a full board: see [rally].
func BenchmarkRatioFrame(b *testing.B) {
	const framesPerTurn = 60
	for _, quality := range []configs.Quality{configs.QualityLow, configs.QualityNormal, configs.QualityHigh} {
		b.Run(string(quality), func(b *testing.B) {
			w := openWindow(b, benchSize)
			w.Configure(optionsAt(quality))
			play := newRally()
			sides := []func(){
				func() { w.playFrame(play) },
				stockScene(b, w.surface.GL(), true),
				stockScene(b, w.surface.GL(), false),
			}
			cpu, wall := make([]time.Duration, len(sides)), make([]time.Duration, len(sides))
			turn := func(side int) {
				cpuBefore, before := processTime(b), time.Now()
				for range framesPerTurn {
					sides[side]()
					w.surface.Swap()
				}
				cpu[side] += processTime(b) - cpuBefore
				wall[side] += time.Since(before)
			}
			turn(0) // finishes the table, and compiles the shaders
			sides[1]()
			sides[2]()
			cpu[0], wall[0] = 0, 0
			for b.Loop() {
				for side := range sides {
					turn(side)
				}
			}
			frames := float64(b.N * framesPerTurn)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(cpu[0])/float64(cpu[1]), "x-stock")
			b.ReportMetric(float64(cpu[0])/float64(cpu[2]), "x-untextured-stock")
			b.ReportMetric(1e3*cpu[0].Seconds()/frames, "cpu-ms/frame")
			b.ReportMetric(1e3*cpu[1].Seconds()/frames, "stock-cpu-ms/frame")
			b.ReportMetric(frames/wall[0].Seconds(), "frames/s")
		})
	}
}

func processTime(tb testing.TB) time.Duration {
	var usage syscall.Rusage
	require.NoError(tb, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// stockScene returns a function that draws the same board as g3n's examples would: a mesh for each brick, a ball and
// a ground that fills the window, in the Standard material under two lights, with no shadows.
func stockScene(tb testing.TB, gl *gls.GLS, textured bool) func() {
	surface := material.NewStandard(math32.NewColor("orange"))
	if textured {
		surface.AddTexture(texture.NewTexture2DFromRGBA(model.Grains()))
	}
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
	eye := camera.NewPerspective(float32(benchSize.X)/float32(benchSize.Y), 1, 100, 50, camera.Vertical)
	eye.SetPosition(0, 0, 37)

	// Each frame gets its shader chosen anew, since the game's frames have used others meanwhile.
	engine := renderer.NewRenderer(gl)
	require.NoError(tb, engine.AddDefaultShaders())
	return func() {
		_, err := engine.SetProgram(&renderer.ShaderSpecs{Name: "basic"})
		require.NoError(tb, err)
		gl.Disable(gls.SCISSOR_TEST)
		gl.Viewport(0, 0, int32(benchSize.X), int32(benchSize.Y))
		gl.DepthMask(true)
		gl.Clear(gls.COLOR_BUFFER_BIT | gls.DEPTH_BUFFER_BIT)
		require.NoError(tb, engine.Render(scene, eye))
	}
}
