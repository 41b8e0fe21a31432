//go:build cgo || js

package render

import (
	"image"

	"github.com/g3n/engine/gls"
	"github.com/g3n/engine/renderer"

	"carom/configs"
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/effects"
	"carom/scene/internal/world/graph"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
	"carom/scene/internal/world/theme"
)

// Renderer draws in one window. Call it only from the goroutine that opened the window.
type Renderer struct {
	device  *gpu.Device
	graph   *graph.Graph
	painter *painter
	canvas  *canvas.Canvas
	window  gpu.Target

	options Options
	pack    *theme.Pack
	looks   lookCache

	// The last two frames, and the moment between them that is drawn.
	previous, latest, blended frame.Frame
	clock                     clock
	director                  camera.Director
	effects                   *effects.Effects
	hud                       hud.HUD
	layout                    hud.Layout

	// shot is what goes behind this frame's canvas, if it has a camera. It shows table, through camera.
	shot graph.Shot
	stage
	// offscreen is for the pictures that are made in the middle of a frame: icons, and miniatures of levels.
	offscreen stage
	icons     iconSheet
	miniature *gpu.Target
}

// stage is a table's things, and the camera that looks at them.
type stage struct {
	table  pieces.Table
	camera *camera.Camera
}

// begin empties the table for a moment, and returns the shot of it through the camera as that now stands.
func (s *stage) begin(look *theme.Look, now float64, smooth bool) graph.Shot {
	const nearFrom = 24 // samples to a unit; play at 1280 x 720 has 18
	pose, detail := s.camera.Pose(), model.Far
	if pixels := s.camera.Scale(model.Over(pose.Target, 0)); pixels >= nearFrom || smooth && 2*pixels >= nearFrom {
		detail = model.Near
	}
	s.table.Begin(look, now, pose.Eye(), detail)
	return graph.Shot{Camera: s.camera, Look: look, Things: s.table.List, Brightness: 1, Smooth: smooth}
}

// lookCache keeps the look last asked for, since working one out may read files.
type lookCache struct {
	key  lookKey
	look *theme.Look
}

type lookKey struct {
	pack   *theme.Pack
	number int
	asked  levels.Presentation
	access configs.Accessibility
}

func (r *Renderer) lookOf(number int, asked levels.Presentation) *theme.Look {
	cache, key := &r.looks, lookKey{r.pack, number, asked, r.options.Accessibility}
	if cache.look == nil || cache.key != key {
		look := r.pack.Look(number, asked, key.access)
		cache.key, cache.look = key, &look
	}
	return cache.look
}

// New returns a renderer with the default settings.
func New(gl *gls.GLS) (*Renderer, error) {
	device := gpu.NewDevice(gl)
	scene, err := graph.New(device)
	if err != nil {
		return nil, err
	}
	painter, err := newPainter(device)
	if err != nil {
		return nil, err
	}
	newStage := func() stage { return stage{pieces.Table{List: scene.NewList()}, camera.New()} }
	r := &Renderer{device: device, graph: scene, painter: painter, canvas: canvas.New(), effects: effects.New(), stage: newStage(), offscreen: newStage()}
	r.Configure(Options{Accessibility: configs.Default().Settings.Accessibility})
	r.warmUp()
	device.ReleaseCompiler()
	return r, nil
}

// Configure changes the settings. It costs nothing if they are the same.
func (r *Renderer) Configure(options Options) {
	r.options = options
	r.canvas.SetAccessibility(options.Accessibility)
	r.effects.ParticleScale = r.features().particleScale
}

func (r *Renderer) features() features {
	if chosen, found := featuresOf[r.options.Quality]; found {
		return chosen
	}
	if r.device.Software {
		return featuresOf[configs.QualityLow]
	}
	return featuresOf[configs.QualityHigh]
}

// SetTheme takes pictures from a texture manifest from now on, and reports whether that is a change.
// With nil only the built-in themes are used.
func (r *Renderer) SetTheme(pack *theme.Pack) (changed bool) {
	changed, r.pack = r.pack != pack, pack
	return changed
}

// Begin starts a frame of the framebuffer's size, and returns the empty canvas.
func (r *Renderer) Begin(width, height int) *canvas.Canvas {
	r.window = r.device.Window(image.Pt(max(width, 1), max(height, 1)))
	r.canvas.Reset(r.window.Size.X, r.window.Size.Y)
	r.shot = graph.Shot{}
	return r.canvas
}

// End draws the frame in the window. Swapping buffers is the caller's.
func (r *Renderer) End() { r.paint(&r.window) }

func (r *Renderer) paint(on *gpu.Target) {
	r.updateIcons()
	if r.shot.Camera != nil {
		r.graph.Draw(on, &r.shot)
	} else {
		on.Use()
		on.Clear(r.canvas.Palette.Night)
	}
	r.painter.paint(r.canvas.List(), on, &r.icons)
	r.painter.age(1)
}

// Photograph draws a frame of any size away from the window, and returns it.
// It takes the place of [Renderer.Begin] and [Renderer.End].
func (r *Renderer) Photograph(width, height int, draw func(*canvas.Canvas)) *image.RGBA {
	c := r.Begin(width, height)
	target := r.device.NewTarget(r.window.Size)
	defer target.Dispose()
	draw(c)
	r.paint(target)
	return target.Pixels()
}

// Pixels reads the frame back. Call it after [Renderer.End], and before swapping buffers.
func (r *Renderer) Pixels() *image.RGBA { return r.window.Pixels() }

// ToPixels returns where a point of the field was last drawn, at the height of play.
func (r *Renderer) ToPixels(at geom.Vec) canvas.Point {
	return r.camera.Project(model.Over(at, model.PlayHeight))
}

// ToField is the reverse of [Renderer.ToPixels].
func (r *Renderer) ToField(pixel canvas.Point) geom.Vec {
	return r.camera.Unproject(pixel, model.PlayHeight)
}

// Home returns the camera's pose in play.
func (r *Renderer) Home() camera.Pose {
	home, _ := r.director.Poses(1)
	return home
}

// Engine returns g3n's renderer, for a benchmark that draws another scene in the same window.
func (r *Renderer) Engine() *renderer.Renderer { return r.device.Engine() }

// Close frees all that the renderer holds on the GPU.
func (r *Renderer) Close() {
	r.icons.target.Dispose()
	r.miniature.Dispose()
	r.painter.dispose()
	r.graph.Dispose()
}
