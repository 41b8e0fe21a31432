//go:build cgo || js

package render

import (
	"image"

	"github.com/g3n/engine/gls"

	"carom/configs"
	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/fx"
	"carom/scene/internal/pieces"
	"carom/scene/internal/stage"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// Renderer draws in one window. Call it only from the goroutine that opened the window.
type Renderer struct {
	device  *gpu.Device
	studio  *stage.Studio
	painter *painter
	canvas  *canvas.Canvas
	window  gpu.Target

	options Options
	pack    *theme.Pack
	dresser dresser

	// The last two frames, and the moment between them that is drawn.
	previous, latest, blended frame.Frame
	clock                     clock
	effects                   *fx.Effects
	hud                       hud.HUD

	still *stage.Still
	// landed is the bricks that the still shows. plate is the scoreboard's panel, which is kept in the still too.
	landed model.Board
	plate  *canvas.Canvas
	table  pieces.Table
	// backdrop is how the still goes behind this frame's canvas.
	backdrop backdrop

	icons      *iconSheet
	miniatures *miniatures
}

type backdrop struct {
	shown      bool
	brightness float64
	// table is the part that a kick shifts.
	table image.Rectangle
	shift image.Point
	// plate is the scoreboard, which stays lit while the game fades the table.
	plate           image.Rectangle
	plateBrightness float64
}

// New returns a renderer with the default settings.
func New(gl *gls.GLS) (*Renderer, error) {
	device := gpu.NewDevice(gl)
	studio, err := stage.NewStudio(device)
	if err != nil {
		return nil, err
	}
	painter, err := newPainter(device)
	if err != nil {
		return nil, err
	}
	r := &Renderer{
		device: device, studio: studio, painter: painter,
		canvas: canvas.New(), plate: canvas.New(), effects: fx.New(), still: studio.NewStill(),
	}
	r.still.DrawPlate = r.drawPlate
	r.Configure(Options{Accessibility: configs.Default().Settings.Accessibility})
	return r, nil
}

// Configure changes the settings. It costs nothing if they are the same.
func (r *Renderer) Configure(options Options) {
	r.options = options
	r.canvas.SetAccessibility(options.Accessibility)
	r.effects.Plenty = r.grade().plenty
}

// Quality returns the quality in force, which is never [configs.QualityAuto].
func (r *Renderer) Quality() configs.Quality {
	if _, chosen := grades[r.options.Quality]; chosen {
		return r.options.Quality
	}
	if r.device.Software {
		return configs.QualityLow
	}
	return configs.QualityNormal
}

func (r *Renderer) grade() grade { return grades[r.Quality()] }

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
	r.backdrop = backdrop{}
	return r.canvas
}

// End draws the frame in the window. Swapping buffers is the caller's.
func (r *Renderer) End() { r.paint(&r.window) }

func (r *Renderer) paint(on *gpu.Target) {
	var still *gpu.Texture
	icons := r.updateIcons()
	if r.backdrop.shown {
		b := r.backdrop
		r.still.Show(on, on.Bounds(), image.Point{}, b.brightness)
		if !b.plate.Empty() && b.plateBrightness != b.brightness {
			r.still.Show(on, b.plate, image.Point{}, b.plateBrightness)
		}
		if b.shift != (image.Point{}) {
			r.still.Show(on, b.table, b.shift, b.brightness)
		}
		still = r.still.Target().Texture
	} else {
		on.Use(on.Bounds())
		on.Clear(r.canvas.Palette.Night)
	}
	r.painter.paint(r.canvas.List(), on, on.Bounds(), still, icons)
	r.painter.age(1)
}

// Photograph draws a frame of any size away from the window, and returns it.
// It takes the place of [Renderer.Begin] and [Renderer.End].
func (r *Renderer) Photograph(width, height int, draw func(*canvas.Canvas)) *image.RGBA {
	c := r.Begin(width, height)
	film := r.device.NewTarget(r.window.Size, false)
	defer film.Dispose()
	draw(c)
	r.paint(film)
	return film.Pixels()
}

// Pixels reads the frame back. Call it after [Renderer.End], and before swapping buffers.
func (r *Renderer) Pixels() *image.RGBA { return r.window.Pixels() }

// ToPixels returns where a point of the field was last drawn, at the height of play.
func (r *Renderer) ToPixels(at geom.Vec) canvas.Point {
	return r.table.Camera.Project(at, camera.PlayHeight)
}

// ToField is the reverse of [Renderer.ToPixels].
func (r *Renderer) ToField(pixel canvas.Point) geom.Vec {
	return r.table.Camera.Unproject(pixel, camera.PlayHeight)
}

// PixelsPerUnit returns the pixels that one field unit spanned, across the view, at a point.
func (r *Renderer) PixelsPerUnit(at geom.Vec) float64 {
	return r.table.Camera.Scale(at, camera.PlayHeight)
}

// Close frees all that the renderer holds on the GPU.
func (r *Renderer) Close() {
	if r.icons != nil {
		r.icons.still.Dispose()
	}
	if r.miniatures != nil {
		r.miniatures.still.Dispose()
		r.miniatures.target.Dispose()
	}
	r.still.Dispose()
	r.painter.dispose()
	r.studio.Dispose()
}
