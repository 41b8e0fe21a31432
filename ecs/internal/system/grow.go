package system

import (
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

const (
	// regrowthSlows multiplies the wait each time that a brick has grown back, so that a patient player gets through.
	regrowthSlows = 1.5
	// growTicks is how often a brick that is due looks for room.
	growTicks = 12
	// A brick may grow growOverlap u inside a brick or a wall, so that one flush with it is not in the way, but keeps
	// growBerth u from a ball or the paddle.
	growOverlap, growBerth = 0.06, 0.3
	// rejoinReach, in u, is how far from its place a body may be for a joint to it to be made again.
	rejoinReach = 1.5
)

// canGrow reports whether the brick of a slot may be built: for the first time, or again.
func canGrow(role *component.Role, slot int) bool {
	brick := &role.Bricks[slot]
	kind := brick.Kind.Kind()
	return role.Slots[slot].Built == 0 || brick.Hits == 0 && (kind.Effect == levels.NoEffect || kind.Has(levels.Unbreakable))
}

// due reports whether the brick of an empty slot has waited for long enough.
func due(role *component.Role, index int) bool {
	slot, wait := role.Slots[index], role.Regrow
	for range slot.Built - 1 {
		wait *= regrowthSlows
	}
	return canGrow(role, index) && (slot.Built == 0 || wait > 0 && float64(slot.Empty) >= wait*frame.TicksPerSecond)
}

// GrowBricks puts up the bodies that have been woken and the bricks that grow back, each once there is room for it.
func GrowBricks(w *ecs.World) ecs.System {
	play, clock := ecs.Resource[component.Play](w), ecs.Resource[component.Clock](w)
	g := grower{newBuilder(w), ecs.NewWriter[frame.Event](w), newStuckBalls(w)}
	return func() {
		if play.Phase != frame.Playing || g.Left == 0 {
			return
		}
		for i := range g.cast.Roles {
			role := &g.cast.Roles[i]
			if role.Ended || role.Dormant && !role.Woken || role.Regrow == 0 && len(g.cast.Begun) == 0 {
				continue
			}
			// The wait runs even while it does not regrow, so a phase can bring back at once what went long ago.
			for j := range role.Slots {
				if !w.Alive(role.Slots[j].Brick) {
					role.Slots[j].Empty++
				}
			}
			switch {
			case clock.LevelTicks%growTicks != 0, role.Regrow == 0 && !role.Dormant:
			case role.Motion == levels.Loose:
				g.growWhole(i)
			default:
				g.growEach(i)
			}
		}
	}
}

type grower struct {
	builder
	events *ecs.Writer[frame.Event]
	stuck  stuckBalls
}

func asPlaced(brick component.Brick) component.Brick { return brick }

// growEach grows the bricks of a fixed or driven body. One that has gone altogether starts where it first did.
func (g grower) growEach(index int) {
	role := &g.cast.Roles[index]
	for slot := range role.Slots {
		if g.world.Alive(role.Slots[slot].Brick) || !due(role, slot) {
			continue
		}
		body, at := g.bodyOf(role), startOf(role)
		isNew := !g.world.Alive(body)
		if !isNew {
			at = *g.motions.Get(body)
		}
		if !g.hasRoom(index, slot, at, body) {
			continue
		}
		if isNew {
			body = g.addAssembly(role.Name, at, bodyDefOf(role))
		}
		g.buildBrick(body, role, slot, asPlaced)
		g.announce(role.Slots[slot])
		if isNew {
			g.rejoin(index)
		}
	}
}

// growWhole grows a loose body once all of it has gone.
func (g grower) growWhole(index int) {
	role := &g.cast.Roles[index]
	if g.world.Alive(g.bodyOf(role)) {
		return
	}
	at, held := g.placeFor(index)
	bricks := 0
	for slot := range role.Slots {
		if !canGrow(role, slot) {
			continue
		}
		if bricks++; !held || !due(role, slot) || !g.hasRoom(index, slot, at, ecs.Entity{}) {
			return
		}
	}
	if bricks == 0 {
		return
	}
	g.buildBody(role, at, asPlaced)
	for _, slot := range role.Slots {
		if g.world.Alive(slot.Brick) {
			g.announce(slot)
		}
	}
	g.rejoin(index)
}

func (g grower) announce(slot component.Slot) {
	g.events.Send(brickEvent(frame.BrickGrew, g.snapshot(slot.Brick), physics.Touch{}))
}

// placeFor returns where a loose body grows: as it first stood to the body that it hangs from. It reports false while
// it hangs only from bodies that are not there.
func (g grower) placeFor(index int) (at component.Motion, ok bool) {
	role, hangs := &g.cast.Roles[index], false
	for _, joint := range g.cast.Joints {
		switch {
		case joint.A != index:
		case joint.B == levels.Table:
			return startOf(role), true
		case g.world.Alive(g.bodyOf(&g.cast.Roles[joint.B])):
			return g.carriedBy(&g.cast.Roles[joint.B], role), true
		default:
			hangs = true
		}
	}
	return startOf(role), !hangs || g.inRing(index)
}

// inRing reports whether a body hangs, by way of others, from itself. One of a ring has to grow first.
func (g grower) inRing(index int) bool {
	at := index
	for range g.cast.Joints {
		next := slices.IndexFunc(g.cast.Joints, func(j levels.PlacedJoint) bool { return j.A == at })
		if next < 0 {
			return false
		}
		if at = g.cast.Joints[next].B; at == index {
			return true
		}
	}
	return false
}

// carriedBy returns where a role's body would be if it had moved as one with that of another since the start.
func (g grower) carriedBy(carrier, role *component.Role) component.Motion {
	now := *g.motions.Get(g.bodyOf(carrier))
	return component.Motion{
		Position: onField(now, onBody(startOf(carrier), role.Position)), Velocity: now.Velocity, Angle: role.Angle + now.Angle - carrier.Angle,
	}
}

// rejoin makes the joints of a body that has just grown, to the table and to the bodies that are near their places.
func (g grower) rejoin(index int) {
	for i, joint := range g.cast.Joints {
		if joint.A != index && joint.B != index {
			continue
		}
		if joint.B != levels.Table {
			other := &g.cast.Roles[joint.A+joint.B-index]
			motion := g.motions.Get(g.bodyOf(other))
			if motion == nil || other.Ended || motion.Position.Dist(g.carriedBy(&g.cast.Roles[index], other).Position) > rejoinReach {
				continue
			}
		}
		g.buildJoint(&g.cast.Joints[i])
	}
}

// hasRoom reports whether the brick of a slot, on a body at some place, would be clear of all that it collides with.
func (g grower) hasRoom(index, slot int, at component.Motion, body ecs.Entity) bool {
	role := &g.cast.Roles[index]
	brick, among := &role.Bricks[slot], solids
	if role.Motion == levels.Fixed {
		among = physics.Part
	}
	place := physics.State{Position: onField(at, brick.Offset), Angle: at.Angle + brick.Angle}
	for _, shape := range g.space.World.Near(nil, shapeDef(brick.Shape), place, -growOverlap, among) {
		other := g.space.Owners[shape.Index()]
		passes := g.parts.Has(other) &&
			(g.assemblyOf(other) == body || role.Motion == levels.Fixed && !g.movable(other) || g.hinged(index, g.assemblyOf(other)))
		if !passes {
			return false
		}
	}
	seen := component.BrickSnapshot{Shape: brick.Shape, Origin: place.Position, Angle: place.Angle}
	return len(g.space.World.Near(nil, shapeDef(brick.Shape), place, growBerth, obstacles&^solids)) == 0 &&
		!g.stuck.within(growBerth, func(ball geom.Vec) float64 { return distanceTo(seen, ball) })
}

// hinged reports whether the level hinges a role to the one whose body is given.
func (g grower) hinged(index int, body ecs.Entity) bool {
	return slices.ContainsFunc(g.cast.Joints, func(j levels.PlacedJoint) bool {
		return j.Kind == levels.Hinge && j.B != levels.Table && (j.A == index || j.B == index) && g.bodyOf(&g.cast.Roles[j.A+j.B-index]) == body
	})
}
