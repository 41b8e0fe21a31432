//go:build cgo || js

package render

import (
	"image"
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/camera"
	"carom/scene/internal/canvas"
	"carom/scene/internal/hud"
	"carom/scene/internal/pieces"
	"carom/scene/internal/stage"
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
	calm := r.options.Accessibility.ReducedMotion
	if resting || calm {
		r.clock.aim(r.options)
	}
	if blend = geom.Clamp(blend, 0, 1); resting {
		blend = 1
	}
	pieces.Blend(f, &r.previous, &r.latest, blend)
	now, tilt := r.clock.at(blend)

	layout := hud.Layout{Table: r.area(view).Inset(10 * c.Unit())}
	if !view.HideHUD {
		layout = hud.Arrange(c, r.area(view))
	}
	setting := r.setting(camera.Table(layout.Table, tilt), r.lookOf(f.Level.Number, f.Level.Presentation))
	effort := stage.Effort{Pixels: r.grade().pixels}
	if resting {
		effort = stage.Finished
	} else if !calm && f.Phase != frame.GameOver && f.Phase != frame.Victory {
		setting.Dropping = max(0, stage.DropSeconds-(float64(f.Level.Ticks)+blend-1)*frame.TickSeconds)
	}
	r.still.Update(&setting, &f.Bricks, effort)

	var kick canvas.Point
	if !resting {
		kick = r.effects.Kick(now).Scale(setting.Camera.Scale(geom.Vec{}, 0))
		kick = canvas.Pt(math.Round(kick.X), -math.Round(kick.Y))
	}
	lit := 1 - geom.Clamp(view.Dim, 0, 1)
	r.backdrop = backdrop{true, image.Pt(int(kick.X), int(kick.Y)), lit * (1 - f.Dim)}
	r.table.Canvas, r.table.Camera, r.table.Look = c, setting.Camera.Shifted(kick), &r.dresser.look
	r.table.Now, r.table.Lavish = now, r.grade().lavish

	c.Dim(1 - r.backdrop.brightness)
	r.table.DrawBelow(f)
	c.Dim(1 - lit) // so that the sparks of a lost life or a cleared level shine on while the table fades
	r.effects.Draw(&r.table, f)
	c.Dim(1 - r.backdrop.brightness)
	r.table.DrawAbove(f, r.effects.Squash(now))

	if c.Dim(1 - lit); !view.HideHUD {
		c.Panel(layout.Board)
		r.hud.Draw(c, layout, f, now)
		hud.Notices(&r.table, f, view.ServePrompt)
	}
	c.Dim(0)
}

func (r *Renderer) area(view View) canvas.Rect {
	if view.Area.Empty() {
		return r.canvas.Bounds()
	}
	return view.Area
}
