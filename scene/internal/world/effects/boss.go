package effects

import (
	"math"

	"carom/ecs/frame"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

func (e *Effects) coreHit(event frame.Event, f *frame.Frame) {
	if event.Count > 0 {
		e.add(particle{kind: shock, life: 0.35, at: event.At, size: 3.2, colour: sparkColour})
		e.shake(directionOf(event).Scale(-0.12))
		return
	}
	if core := f.BodyBrick(event.ID); core != nil && core.Core.Proof {
		steel := colour.Hex(0xc2ccd6)
		e.sparks(8, event.At, directionOf(event).Scale(14), 1, steel)
		e.addLabel(event.At.Sub(up.Scale(2)), particle{life: 0.8, size: 14, words: "Blocked", colour: steel})
	}
}

func (e *Effects) weaknessHit(event frame.Event, _ *frame.Frame) {
	e.burst(event.At, 3.4, art.Brass)
	e.add(particle{kind: shock, life: 0.5, at: event.At, size: 7, colour: art.Brass})
	e.addLabel(event.At.Sub(up.Scale(3)), particle{life: 1.1, size: 22, words: "Weak spot!", colour: art.Brass.Mix(colour.White, 0.4)})
	e.shake(directionOf(event).Scale(-0.3))
}

func (e *Effects) brickGrew(event frame.Event, f *frame.Frame) {
	e.brickBorn(event, f)
	e.add(particle{kind: ripple, life: 0.4, at: event.At, size: -1.8, colour: art.Ivory.Alpha(0.6)})
}

// phaseBegan sends shock waves out from each core.
func (e *Effects) phaseBegan(_ frame.Event, f *frame.Frame) {
	for i := range f.BodyBricks {
		for wave := 0; wave < 3 && f.BodyBricks[i].Core.Hits > 0; wave++ {
			e.add(particle{kind: shock, born: 0.16 * float64(wave), life: 0.7, at: f.Middle(&f.BodyBricks[i]), size: 11, colour: art.Danger(e.look.Access).Alpha(0.6)})
		}
	}
	e.shake(up.Scale(0.3))
}

func (e *Effects) dropped(event frame.Event, _ *frame.Frame) {
	e.spray(3, math.Pi, 0.6, particle{kind: shard, life: 0.9, at: event.At, velocity: up.Scale(7), z: model.BrickHeight, rise: 9, size: 0.22, colour: art.Brass})
}

// collapseBegan is a flash, and fountains of sparks for as long as the bricks take to burst. It grows with their
// number, and is greatest when it ends the level.
func (e *Effects) collapseBegan(event frame.Event, f *frame.Frame) {
	size := 1.0
	if f.BricksLeft > 0 {
		size = min(1, 0.25+float64(event.Count)/30)
	}
	e.add(particle{kind: ember, life: 0.6, at: event.At, z: model.BrickHeight + 1, size: 9 * size, colour: sparkColour.Alpha(0.8)})
	for wave := range int(6 * size) {
		delay, tint := 0.3*float64(wave), sparkColour.Mix(art.Fire, float64(wave%2))
		e.add(particle{kind: shock, born: delay, life: 0.9, at: event.At, size: (24 - 3*float64(wave)) * size, colour: tint})
		e.spray(26, math.Pi, 1, particle{kind: spark, born: delay, life: 1, at: event.At, velocity: up.Scale(42 * size), z: 2, rise: 22, size: 0.16, colour: tint})
	}
	e.shake(up.Scale(0.6 * size))
}
