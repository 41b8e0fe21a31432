//go:build cgo || js

package render

import (
	"image"
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/device/gpu"
	"carom/scene/internal/pieces"
	"carom/scene/internal/stage"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/world/camera"
)

// Observe takes in a frame. Call it after every tick, so that no event is missed. A frame that does not carry on
// from the last one, as after a jump in a replay or in another game, ends all effects.
func (r *Renderer) Observe(f *frame.Frame) {
	r.previous, r.latest = r.latest, r.previous
	r.latest.CopyFrom(f)
	if !r.clock.advance(&r.previous, f, r.options) {
		r.previous.CopyFrom(f)
		r.effects.Clear()
		r.hud = hud.Showing(f)
	}
	if r.clock.now > r.clock.before || len(f.Events) > 0 {
		r.effects.Observe(f, r.lookOf(f.Level.Number, f.Level.Presentation), r.clock.now)
	}
	r.hud.Observe(f, r.clock.now)
}

// DrawGame draws the moment that lies a fraction of the way, from 0 to 1, from the last frame but one to the last.
func (r *Renderer) DrawGame(blend float64, view View) {
	f, c := &r.blended, r.canvas
	resting := view.Photo || r.latest.Phase == frame.Paused
	if resting || r.options.Accessibility.ReducedMotion || !r.grade().lavish {
		r.clock.aim(r.options)
	}
	budget := r.grade().pixels
	if blend = geom.Clamp(blend, 0, 1); resting {
		blend, budget = 1, stage.NoLimit
		r.hud.Settle(&r.latest)
	}
	pieces.Blend(f, &r.previous, &r.latest, blend)
	now, tilt := r.clock.at(blend)

	layout := hud.Layout{Table: r.area(view).Inset(10 * c.Unit())}
	if !view.HideHUD {
		layout = hud.Arrange(c, r.area(view))
	}
	setting := r.setting(camera.Table(layout.Table, tilt), r.lookOf(f.Level.Number, f.Level.Presentation))
	setting.Plate = pixelsOf(layout.Board)
	drop := pieces.Landed
	if !resting && !r.options.Accessibility.ReducedMotion {
		drop = pieces.Drop((float64(f.Level.Ticks) + blend - 1) * frame.TickSeconds)
	}
	drop.Filter(&r.landed, &f.Bricks)
	r.still.Update(&setting, &r.landed, budget)

	var kick canvas.Point
	if !resting {
		kick = r.effects.Kick(now).Scale(setting.Camera.Scale(geom.Vec{}, 0))
		kick = canvas.Pt(math.Round(kick.X), -math.Round(kick.Y))
	}
	lit := 1 - geom.Clamp(view.Dim, 0, 1)
	r.backdrop = backdrop{
		shown: true, brightness: lit * (1 - f.Dim), plate: setting.Plate, plateBrightness: lit,
		table: pixelsOf(layout.Table.Inset(-6 * c.Unit())), shift: image.Pt(int(kick.X), int(kick.Y)),
	}
	r.table = pieces.Table{Canvas: c, Camera: setting.Camera.Shifted(kick), Look: &r.dresser.look, Now: now, Lavish: r.grade().lavish}

	c.Dim(1 - r.backdrop.brightness)
	r.table.DrawBelow(f)
	r.table.DrawFalling(f, drop)
	c.Dim(1 - lit) // so that the sparks of a lost life or a cleared level shine on while the table fades
	r.effects.Draw(&r.table, f)
	c.Dim(1 - r.backdrop.brightness)
	r.table.DrawAbove(f, r.effects.Squash(now))

	if c.Dim(1 - lit); !view.HideHUD {
		r.hud.Draw(c, layout, f, now)
		hud.Notices(&r.table, f, view.ServePrompt)
	}
	c.Dim(0)
}

// drawPlate draws the scoreboard's panel into the still: it covers too many pixels to be drawn in every frame.
func (r *Renderer) drawPlate(on *gpu.Target, part, plate image.Rectangle) {
	r.plate.SetAccessibility(r.options.Accessibility)
	r.plate.Reset(on.Size.X, on.Size.Y)
	r.plate.Panel(canvas.Rect{X: float64(plate.Min.X), Y: float64(plate.Min.Y), W: float64(plate.Dx()), H: float64(plate.Dy())})
	r.painter.paint(r.plate.List(), on, part, nil, nil)
}

func (r *Renderer) area(view View) canvas.Rect {
	if view.Area.Empty() {
		return r.canvas.Bounds()
	}
	return view.Area
}
