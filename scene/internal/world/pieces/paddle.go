package pieces

import (
	"slices"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/theme"
)

// paddleEffects are those that give the paddle's grip their colour.
var paddleEffects = []frame.EffectKind{frame.ShortPaddle, frame.LongPaddle, frame.Slowed, frame.Laser, frame.StickyPaddle, frame.Tractor}

// Paddle draws the paddle as a billiard cue, and what its effects add to it. Squash, from -1 to 1, flexes it.
func (t *Table) Paddle(f *frame.Frame, squash float64) {
	p := &f.Paddle
	if p.Scale <= 0 {
		return
	}
	radius := 1.15 * frame.PaddleRadius * p.Scale * (1 - 0.25*squash)
	reach := (p.Length*(1+0.1*squash)/2 - frame.PaddleRadius) * p.Scale
	axis, grip := geom.Heading(p.Angle), colour.Hex(0xb8402a)
	for _, effect := range f.Effects {
		if slices.Contains(paddleEffects, effect.Kind) && (effect.Left > 1.5 || t.pulse(3) >= 0.5) { // it blinks as it ends
			grip = t.effectColour(effect.Kind)
		}
	}
	// point is so far along the paddle from its middle, and so far ahead of it.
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
			part(model.PaddleGrip, 0, 0.32*reach, grip)
			part(model.PaddleShaft, 0.32*reach, reach, colour.White)
			part(model.PaddleTip, reach, reach+radius, colour.White)
		} else { // the picture takes the place of the bands
			part(model.Rod, 0, reach, colour.White)
			t.Shape(model.Sphere, model.At(point(side*reach, 0)).Scaled(radius), paint)
		}
		if f.Active(frame.Laser) {
			muzzle := point(side*reach, 2.3*radius)
			t.rod(model.Rod, point(side*reach, 0), muzzle, 0.5*radius, polished(art.Brass, 0.3))
			beam := t.effectColour(frame.Laser)
			t.Shape(model.Bead, model.At(muzzle).Scaled(0.6*radius), polished(beam, 1))
			t.Glow(muzzle, 2*radius, beam)
		}
	}
	if f.Active(frame.StickyPaddle) {
		honey := polished(t.effectColour(frame.StickyPaddle), 0.5)
		for i := range 7 {
			t.bead(point(reach*float64(i-3)/3, 0.85*radius), radius*(0.58+0.16*float64(i%2)), honey)
		}
	}
}
