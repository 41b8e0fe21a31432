package pieces

import (
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// Cue draws the paddle, and what its effects add to it. Squash, from -1 to 1, flexes it.
func (t *Table) Cue(f *frame.Frame, squash float64) {
	p := &f.Paddle
	if p.Scale <= 0 {
		return
	}
	radius := 1.15 * frame.PaddleRadius * p.Scale * (1 - 0.25*squash)
	reach := (p.Length*(1+0.1*squash)/2 - frame.PaddleRadius) * p.Scale
	axis, grip := geom.Heading(p.Angle), colour.Hex(0xb8402a)
	for _, effect := range f.Effects {
		if effect.Kind != frame.Shield && effect.Kind != frame.SlowMo && !onBalls(effect.Kind) && (effect.Left > 1.5 || t.Pulse(3) >= 0.5) {
			grip = art.EffectBadge(effect.Kind, t.Look.Access).Colour
		}
	}
	// point is so far along the cue from its middle, and so far ahead of it.
	point := func(along, ahead float64) model.Vec3 {
		return model.Over(p.Position.Add(axis.Scale(along)).Add(axis.Perp().Scale(ahead)), radius)
	}
	glow := grip.Mix(art.Maple, 0.5).Light().Alpha(0.14)
	t.LineOnCloth(point(-reach, 0).Flat(), point(reach, 0).Flat(), 3.4*radius, 1.7*radius, glow, glow)

	t.RoundShadow(point(-reach, 0), point(reach, 0), radius)
	paint := polished(colour.White, 0.3)
	paint.Surface = t.Look.Pack.Variant(theme.Paddle, 0).Surface
	for _, side := range [...]float64{-1, 1} {
		part := func(shape *model.Model, from, to float64, tint colour.Colour) {
			paint.Colour = tint
			t.Shape(shape, model.Between(point(side*from, 0), point(side*to, 0), radius), paint)
		}
		if paint.Surface == nil {
			part(model.CueGrip, 0, 0.32*reach, grip)
			part(model.CueShaft, 0.32*reach, reach, colour.White)
			part(model.CueTip, reach, reach+radius, colour.White)
		} else { // the picture takes the place of the bands
			part(model.Rod, 0, reach, colour.White)
			t.Shape(model.Sphere, model.At(point(side*reach, 0)).Scaled(radius), paint)
		}
		if f.Active(frame.Laser) {
			muzzle := point(side*reach, 2.3*radius)
			t.rod(model.Rod, point(side*reach, 0), muzzle, 0.5*radius, polished(art.Brass, 0.3))
			beam := art.EffectBadge(frame.Laser, t.Look.Access).Colour
			t.Shape(model.Bead, model.At(muzzle).Scaled(0.6*radius), polished(beam, 1))
			t.Glow(muzzle, 2*radius, beam)
		}
	}
	if f.Active(frame.StickyPaddle) {
		honey := polished(art.EffectBadge(frame.StickyPaddle, t.Look.Access).Colour, 0.5)
		for i := range 7 {
			t.bead(point(reach*float64(i-3)/3, 0.85*radius), radius*(0.58+0.16*float64(i%2)), honey)
		}
	}
}

// Shot draws a bolt from the laser.
func (t *Table) Shot(shot *frame.Shot) {
	head, tail := model.Over(shot.Position, model.PlayHeight), model.Over(shot.Position.Sub(shot.Velocity.WithLen(1.3)), model.PlayHeight)
	beam := art.EffectBadge(frame.Laser, t.Look.Access).Colour
	t.Streak(tail, head, 0.55, 0.28, colour.Colour{}, beam.Light())
	bolt := model.Between(head.Add(tail.Sub(head).Scale(0.36)), head, 0.15)
	t.Solid(model.Bead, bolt, polished(beam, 1.2))
}

// Shield draws the bar across the drain, if there is one.
func (t *Table) Shield(f *frame.Frame) {
	const x, y, z, posts = levels.FieldWidth / 2, frame.ShieldY - 0.1, 0.4, 10
	for _, effect := range f.Effects {
		if effect.Kind != frame.Shield {
			continue
		}
		strength := 1.0
		if effect.Left < 2.5 {
			strength = 0.35 + 0.65*t.Pulse(2.5)
		}
		tint := art.EffectBadge(frame.Shield, t.Look.Access).Colour
		from, to, light := model.V3(-x, y, z), model.V3(x, y, z), tint.Light().Alpha(strength)
		t.Streak(from, to, 0.5, 0.22, light, light)
		t.Shape(model.Wire, model.Between(from, to, 0.12), polished(tint.Mix(colour.White, 0.6).Shade(strength), 1))
		for post := range posts + 1 {
			t.Shape(model.Bead, model.At(model.V3(x*(2*float64(post)/posts-1), y, z)).Scaled(0.22), polished(colour.White.Shade(strength), 0.8))
		}
	}
}
