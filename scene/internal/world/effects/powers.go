package effects

import (
	"math"

	"carom/ecs/frame"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
)

// blast sends shock waves out as far as it reaches.
func (e *Effects) blast(event frame.Event, _ *frame.Frame) {
	tint := art.EffectBadge(frame.Blast, e.look.Access).Colour
	for wave, ink := range [...]colour.Colour{colour.White, tint, art.Fire} {
		e.add(particle{kind: shock, born: 0.06 * float64(wave), life: 0.5, at: event.At, size: event.Speed * (1 - 0.2*float64(wave)), colour: ink})
	}
	if !e.reducedMotion() {
		e.add(particle{kind: ember, life: 0.3, at: event.At, size: 0.8 * event.Speed, colour: sparkColour})
	}
	e.fire(event, nil)
	e.sparks(30, event.At, up.Scale(5*event.Speed), math.Pi, tint)
	e.shake(up.Scale(0.4))
}

// loosened throws sparks to either side under a brick that has come loose.
func (e *Effects) loosened(event frame.Event, _ *frame.Frame) {
	stroke := up.Perp().Scale(9)
	for _, velocity := range [...]float64{-1, 1} {
		e.sparks(2, event.At.Sub(up.Scale(0.7)), stroke.Scale(velocity), 0.08, art.Ivory)
	}
	e.add(particle{kind: ripple, life: 0.45, at: event.At, size: 1.4, colour: art.Ivory})
}

func (e *Effects) tractorFlipped(_ frame.Event, f *frame.Frame) {
	p := particle{kind: ripple, life: 0.35, at: f.Paddle.Position, size: -5, colour: art.EffectBadge(frame.Tractor, e.look.Access).Colour}
	if f.Paddle.Repels {
		p.size, p.colour = 5, art.Fire
	}
	e.add(p)
}

func (e *Effects) caught(event frame.Event, _ *frame.Frame) {
	badge := art.PickupBadge(event.Pickup, e.look.Access)
	e.burst(event.At, 2, badge.Colour)
	e.addLabel(event.At.Add(up), particle{life: 1.1, size: 18, words: badge.Label, colour: badge.Colour.Mix(colour.White, 0.4)})
}

func (e *Effects) shotFired(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ember, life: 0.15, at: event.At, size: 1, colour: art.EffectBadge(frame.Laser, e.look.Access).Colour})
}

func (e *Effects) shieldHit(event frame.Event, _ *frame.Frame) {
	e.burst(event.At, 1.4, art.EffectBadge(frame.Shield, e.look.Access).Colour)
}
