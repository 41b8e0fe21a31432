//go:build cgo || js

package render

import (
	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/ui/canvas"
	"carom/scene/internal/ui/hud"
	"carom/scene/internal/world/camera"
	"carom/scene/internal/world/effects"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
)

// Observe takes in a frame. Call it after every tick, so that no event is missed. A frame that does not carry on
// from the last one, as after a jump in a replay or in another game, ends all effects.
func (r *Renderer) Observe(f *frame.Frame) {
	r.previous, r.latest = r.latest, r.previous
	r.latest.CopyFrom(f)
	if !r.clock.advance(&r.previous, f) {
		r.previous.CopyFrom(f)
		r.effects.Clear()
		r.director.Cut(f, r.options.Tilted)
		r.hud = hud.Showing(f)
	}
	if r.clock.now > r.clock.before || len(f.Events) > 0 {
		r.effects.Observe(&r.previous, f, r.lookOf(f.Level.Number, f.Level.Presentation), r.clock.now)
	}
	r.director.Observe(f, r.clock.now-r.clock.before, r.options.Tilted)
	r.hud.Observe(f, r.clock.now)
}

// DrawGame draws the moment that lies a fraction of the way, from 0 to 1, from the last frame but one to the last.
func (r *Renderer) DrawGame(blend float64, view View) {
	f, c := &r.blended, r.canvas
	view.Still = view.Still || r.latest.Phase == frame.Paused
	if blend = geom.Clamp(blend, 0, 1); view.Still {
		blend = 1
		r.hud.Settle(&r.latest)
	}
	pieces.Blend(f, &r.previous, &r.latest, blend)

	r.layout = hud.Layout{Table: r.area(view).Inset(10 * c.Unit())}
	if !view.HideHUD {
		r.layout = hud.Arrange(c, r.area(view))
	}
	before := r.camera.Pose()
	r.aim(r.layout.Table, view, blend)
	r.shot = r.begin(r.lookOf(f.Level.Number, f.Level.Presentation), r.clock.at(blend), r.features().smooth)
	// Only a turn counts as motion: a kick is so short that rough bricks during it would flicker.
	if now := r.camera.Pose(); r.features().roughInMotion && r.table.Detail == model.Far && !view.Still && now.Yaw != before.Yaw {
		r.table.Detail = model.Rough
	}
	r.table.WideGlows = r.features().ballLight
	levelSeconds := (float64(f.Level.Ticks) + blend - 1) * frame.TickSeconds
	if view.Still || r.options.Accessibility.ReducedMotion {
		levelSeconds = effects.DropInSeconds
	}
	r.fillTable(f, levelSeconds)

	lit := 1 - geom.Clamp(view.Dim, 0, 1)
	r.shot.Brightness = lit * (1 - f.Dim)
	if len(f.Balls) > 0 && r.features().ballLight {
		r.shot.BallAt, r.shot.BallLight = pieces.BallCentre(&f.Balls[0]), r.table.BallLight(&f.Balls[0]).Shade(0.9)
	}

	c.Dim(1 - r.shot.Brightness)
	hud.Labels(c, r.camera, r.table.Labels)
	if c.Dim(1 - lit); !view.HideHUD {
		r.hud.Draw(c, r.layout, f, view.Prompts, r.table.Now)
	}
	c.Dim(0)
}

// aim sets the camera. Its lens is the one with which the pose of play fills an area, wherever it has gone from there.
func (r *Renderer) aim(area canvas.Rect, view View, blend float64) {
	reducedMotion := r.options.Accessibility.ReducedMotion
	if view.Still || reducedMotion {
		r.director.Settle(r.options.Tilted)
	}
	home, pose := r.director.Poses(blend)
	r.camera.FitTable(r.window.Size, area, home)
	switch {
	case view.Camera != camera.Pose{}:
		pose = view.Camera
	case reducedMotion:
		pose = home
	case !view.Still:
		pose.Target = pose.Target.Sub(r.effects.Kick(r.clock.at(blend)))
	}
	r.camera.Move(pose)
}

// fillTable lists all that a frame has on the table, some seconds into its level.
func (r *Renderer) fillTable(f *frame.Frame, levelSeconds float64) {
	t := &r.table
	t.ListBricks(f)
	t.Bricks = r.effects.Animate(t.Bricks, t.Now)
	effects.DropIn(t.Bricks, levelSeconds)
	t.DrawBricks()
	if f.Magnetic {
		t.Magnet(f.MagnetPlace())
	}
	t.Machinery(f)
	t.WindUps(f)
	t.Shield(f)
	t.Powers(f)
	t.Aim(f)
	if !r.options.HideGuide {
		t.Guide(f.Guide)
	}
	for i := range f.Pickups {
		t.Pickup(&f.Pickups[i])
	}
	for i := range f.Shots {
		t.Shot(&f.Shots[i])
	}
	for i := range f.Hazards {
		t.Hazard(&f.Hazards[i])
	}
	t.Paddle(f, r.effects.Squash(t.Now))
	r.effects.DrawBalls(t, f.Balls)
	r.effects.DrawParticles(t)
}

// FreeTable returns the part of the window that the last game drawn gave to the table, less what the HUD covers at its top.
func (r *Renderer) FreeTable() canvas.Rect {
	return hud.Free(r.canvas, r.layout.Table, &r.latest)
}

func (r *Renderer) area(view View) canvas.Rect {
	if view.Area.Empty() {
		return r.canvas.Bounds()
	}
	return view.Area
}
