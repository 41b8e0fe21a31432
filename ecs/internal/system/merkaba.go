package system

import (
	"math"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

func releaseMerkaba(w *ecs.World) brickEffect {
	transient := ecs.Components[component.Transient](w)
	hatching := newTimed[component.Hatching](w)
	return func(b *blow) {
		e := w.Spawn()
		transient.Add(e, component.Transient{})
		hatching.addFor(e, component.Hatching{At: b.was.Middle}, hatchSeconds)
	}
}

// HatchMerkabas lets each waiting merkaba loose, mostly sideways.
func HatchMerkabas(w *ecs.World) ecs.System {
	hatched := ecs.NewReader[component.Expired[component.Hatching]](w)
	dice := ecs.Resource[component.Dice](w)
	release, room := HazardReleaser(w), newRoom(w)
	return func() {
		for _, waiting := range hatched.Read() {
			w.Despawn(waiting.Entity)
			if place, ok := room.nearest(ballShape(hazardKinds[frame.Merkaba].radius), waiting.Was.At); ok {
				slope := geom.Heading(eitherWay(dice) * geom.Radians(between(dice, 10, 20)))
				release(frame.Merkaba, place, slope.Scale(eitherWay(dice)))
			}
		}
	}
}

// BounceMerkabas turns a merkaba back from walls and bricks even when they are too dull to, and announces the bounce.
func BounceMerkabas(w *ecs.World) ecs.System {
	walls := contactsOf[component.Hazard, component.Wall](w)
	bricks := contactsOf[component.Hazard, component.Brick](w)
	events := ecs.NewWriter[frame.Event](w)
	motions := ecs.Components[component.Motion](w)
	board := newBoard(w)
	bounce := func(merkaba ecs.Entity, touch physics.Touch, off levels.Brick) {
		if v := &motions.Get(merkaba).Velocity; math.Abs(touch.Normal.X) > math.Abs(touch.Normal.Y) {
			v.X = math.Copysign(max(math.Abs(v.X), merkabaDrift), touch.Normal.X)
		}
		if touch.Began {
			event := touchEvent(frame.HazardBounced, touch)
			event.Hazard, event.Brick = frame.Merkaba, off
			events.Send(event)
		}
	}
	return func() {
		for _, contact := range walls.Read() {
			bounce(contact.A, contact.Touch, levels.Empty)
		}
		for _, contact := range bricks.Read() {
			bounce(contact.A, contact.Touch, board.kindOf(contact.B).Brick)
		}
	}
}

// DriftMerkabas keeps merkabas spinning and moving mostly sideways, and takes away those that reach the drain.
func DriftMerkabas(w *ecs.World) ecs.System {
	drained := contactsOf[component.Hazard, component.Drain](w)
	hazards := ecs.NewQuery2[component.Hazard, component.Motion](w)
	return func() {
		for _, contact := range drained.Read() {
			w.Despawn(contact.A)
		}
		hazards.Each(func(_ ecs.Entity, hazard *component.Hazard, motion *component.Motion) {
			if hazard.Kind != frame.Merkaba {
				return
			}
			const steepest = 0.6 // of the sideways speed
			sideways := max(math.Abs(motion.Velocity.X), merkabaDrift)
			motion.Velocity = geom.V(
				math.Copysign(sideways, motion.Velocity.X),
				geom.Clamp(motion.Velocity.Y, -steepest*sideways, steepest*sideways),
			)
			motion.Spin = hazardKinds[frame.Merkaba].spin
		})
	}
}
