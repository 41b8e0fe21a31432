//go:build cgo || js

// Package graph is the g3n scene: its lights, its meshes and their materials, and the passes that draw it.
//
//	scene ─┬─ ambient light, lamp, fill light, the ball's light
//	       ├─ table:  a mesh for each material, made when the look changes
//	       └─ things: a mesh for each material, refilled each frame
package graph

import (
	"image"
	"math"

	"github.com/g3n/engine/core"
	"github.com/g3n/engine/light"
	"github.com/g3n/engine/math32"

	"carom/scene/internal/device/gpu"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// toFill leads to the weaker light that shows the bricks' fronts.
var toFill = model.V3(0.35, -1, 0.45)

// lights is what lighting.glsl expects.
var lights = gpu.Lights{Ambient: 1, Directional: 2, Point: 1}

// Shot is what one picture shows.
type Shot struct {
	Camera *camera.Camera
	Look   *theme.Look
	// Things is all but the table. Bare leaves the table out, so that they stand on nothing.
	Things *model.List
	Bare   bool
	// Brightness fades all of it to black at 0.
	Brightness float64
	// BallLight, unless it is zero, shines on what is near BallAt.
	BallLight colour.Colour
	BallAt    model.Vec3
	// Smooth draws up to four samples for each pixel.
	Smooth bool
}

// Graph is the scene of one window.
type Graph struct {
	device    *gpu.Device
	materials *materials

	scene         *core.Node
	ballLight     *light.Point
	table, things *layer
	// tableList is what the table's layer holds, in the look that it was made for.
	tableList model.List
	look      theme.Look
	static    staticLayer

	// samples is the larger picture of a smooth shot.
	samples    *gpu.Target
	fullScreen *gpu.Mesh
}

// New compiles the shaders and builds an empty scene.
func New(device *gpu.Device) (*Graph, error) {
	materials, err := newMaterials(device)
	if err != nil {
		return nil, err
	}
	g := &Graph{device: device, materials: materials, scene: core.NewNode(), fullScreen: device.NewMesh(1)}
	g.fullScreen.Set([]float32{-1, -1, 0, 1, 3, -1, 0, 1, -1, 3, 0, 1}, []uint32{0, 1, 2})
	g.table, g.things = g.newLayer(), g.newLayer()
	g.tableList.Glyphs = model.NewGlyphs()

	lamp, fill := light.NewDirectional(&math32.Color{R: 1, G: 0.95, B: 0.86}, 0.86), light.NewDirectional(&math32.Color{R: 0.85, G: 0.92, B: 1}, 0.3)
	aim(lamp, model.ToLamp)
	aim(fill, toFill)
	g.ballLight = light.NewPoint(&math32.Color{}, 1)
	g.ballLight.SetQuadraticDecay(0.5)
	g.scene.Add(light.NewAmbient(&math32.Color{R: 0.92, G: 0.96, B: 1}, 0.2)).Add(lamp).Add(fill).Add(g.ballLight)
	return g, nil
}

func aim(source *light.Directional, towards model.Vec3) {
	unit := towards.Unit() // the shaders take it as it is
	source.SetPosition(unit.X, unit.Y, unit.Z)
}

// NewList returns an empty list of things, whose glyphs this graph can draw.
func (g *Graph) NewList() *model.List { return &model.List{Glyphs: g.tableList.Glyphs} }

// Draw fills a target with a shot, and leaves it in use.
func (g *Graph) Draw(on *gpu.Target, shot *Shot) {
	if !shot.Bare && g.look != *shot.Look {
		g.changeLook(shot.Look)
	}
	g.things.set(shot.Things)

	target, scale := on, 1.0
	if shot.Smooth {
		scale = samplesAcross(on.Size)
	}
	if scale > 1 {
		g.samples = g.device.Resized(g.samples, image.Pt(int(scale*float64(on.Size.X)), int(scale*float64(on.Size.Y))))
		target = g.samples
	}
	g.materials.prepare(shot, scale)
	target.Use()
	g.ballLight.SetPosition(shot.BallAt.X, shot.BallAt.Y, shot.BallAt.Z)
	drawTable := func() {
		if target.Clear(colour.Colour{}); !shot.Bare {
			g.render(shot.Camera, g.table, colour.Colour{})
			g.device.Flush()
		}
	}
	if target.CopiesQuickly() && g.static.repeats(target, shot) {
		g.static.show(g.device, target, drawTable)
	} else {
		drawTable()
	}
	g.render(shot.Camera, g.things, shot.BallLight)
	if target != on {
		on.Use()
		g.materials.shrink.Sampler("picture", target.Texture)
		g.fullScreen.Draw(g.materials.shrink, 0, 3)
	}
}

// render has g3n draw the scene, with one of its layers.
func (g *Graph) render(eye *camera.Camera, shown *layer, ballLight colour.Colour) {
	g.table.SetVisible(shown == g.table)
	g.things.SetVisible(shown == g.things)
	g.ballLight.SetColor(&math32.Color{R: ballLight.R, G: ballLight.G, B: ballLight.B})
	g.device.Render(g.scene, eye)
}

// samplesAcross returns how many times wider a smooth picture is drawn. A large one has pixels too small to need it.
func samplesAcross(size image.Point) float64 {
	const mostSamples, longestSide, leastWorthwhile = 3840 * 2160, 4096, 1.4
	scale := min(2, math.Sqrt(mostSamples/float64(size.X*size.Y)), longestSide/float64(max(size.X, size.Y)))
	if scale < leastWorthwhile {
		return 1
	}
	return scale
}

func (g *Graph) changeLook(look *theme.Look) {
	g.look, g.tableList.Meshes = *look, nil
	g.table.clear()
	g.things.clear()
	g.materials.sweep()
	g.tableList.Table(look)
	g.table.set(&g.tableList)
}

// Dispose frees all that the graph holds on the GPU.
func (g *Graph) Dispose() {
	g.table.clear()
	g.things.clear()
	g.fullScreen.Dispose()
	g.samples.Dispose()
	g.static.picture.Dispose()
	g.materials.dispose()
}
