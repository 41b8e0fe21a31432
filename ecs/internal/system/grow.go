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
	// growClearance u from a ball or the paddle.
	growOverlap, growClearance = 0.06, 0.3
	// rejoinReach, in u, is how far from its place a body may be for a joint to it to be made again.
	rejoinReach = 1.5
)

// canGrow reports whether the nth brick of a body may be built: for the first time, or again.
func canGrow(planned *component.PlannedBody, nth int) bool {
	brick := &planned.Bricks[nth]
	kind := brick.Kind.Kind()
	return planned.BrickStates[nth].Built == 0 || brick.Hits == 0 && (kind.Effect == levels.NoEffect || kind.Has(levels.Unbreakable))
}

// due reports whether the nth brick of a body, which is not there, has waited for long enough.
func due(planned *component.PlannedBody, nth int) bool {
	state, wait := planned.BrickStates[nth], planned.Regrow
	for range state.Built - 1 {
		wait *= regrowthSlows
	}
	return canGrow(planned, nth) && (state.Built == 0 || wait > 0 && float64(state.Empty) >= wait*frame.TicksPerSecond)
}

// GrowBricks puts up the bodies that have been woken and the bricks that grow back, each once there is room for it.
func GrowBricks(w *ecs.World) ecs.System {
	play, clock := ecs.Resource[component.Play](w), ecs.Resource[component.Clock](w)
	g := grower{newBuilder(w), ecs.NewWriter[frame.Event](w), newStuckBalls(w)}
	return func() {
		if play.Phase != frame.Playing || g.Left == 0 {
			return
		}
		for i := range g.plan.Bodies {
			planned := &g.plan.Bodies[i]
			if planned.Ended || planned.Dormant && !planned.Woken || planned.Regrow == 0 && len(g.plan.Begun) == 0 {
				continue
			}
			// The wait runs even while it does not regrow, so a phase can bring back at once what went long ago.
			for j := range planned.BrickStates {
				if !w.Alive(planned.BrickStates[j].Brick) {
					planned.BrickStates[j].Empty++
				}
			}
			switch {
			case clock.LevelTicks%growTicks != 0, planned.Regrow == 0 && !planned.Dormant:
			case planned.Motion == levels.Loose:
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
	planned := &g.plan.Bodies[index]
	for nth := range planned.BrickStates {
		if g.world.Alive(planned.BrickStates[nth].Brick) || !due(planned, nth) {
			continue
		}
		body, at := g.bodyOf(planned), startOf(planned)
		isNew := !g.world.Alive(body)
		if !isNew {
			at = *g.motions.Get(body)
		}
		if !g.hasRoom(index, nth, at, body) {
			continue
		}
		if isNew {
			body = g.addAssembly(planned.Name, at, bodyDefOf(planned))
		}
		g.buildBrick(body, planned, nth, asPlaced)
		g.announce(planned.BrickStates[nth])
		if isNew {
			g.rejoin(index)
		}
	}
}

// growWhole grows a loose body once all of it has gone.
func (g grower) growWhole(index int) {
	planned := &g.plan.Bodies[index]
	if g.world.Alive(g.bodyOf(planned)) {
		return
	}
	at, held := g.placeFor(index)
	bricks := 0
	for nth := range planned.BrickStates {
		if !canGrow(planned, nth) {
			continue
		}
		if bricks++; !held || !due(planned, nth) || !g.hasRoom(index, nth, at, ecs.Entity{}) {
			return
		}
	}
	if bricks == 0 {
		return
	}
	g.buildBody(planned, at, asPlaced)
	for _, state := range planned.BrickStates {
		if g.world.Alive(state.Brick) {
			g.announce(state)
		}
	}
	g.rejoin(index)
}

func (g grower) announce(state component.BrickState) {
	g.events.Send(brickEvent(frame.BrickGrew, g.snapshot(state.Brick), physics.Touch{}))
}

// placeFor returns where a loose body grows: as it first stood to the body that it hangs from. It reports false while
// it hangs only from bodies that are not there.
func (g grower) placeFor(index int) (at component.Motion, ok bool) {
	planned, hangs := &g.plan.Bodies[index], false
	for _, joint := range g.plan.Joints {
		switch {
		case joint.A != index:
		case joint.B == levels.Table:
			return startOf(planned), true
		case g.world.Alive(g.bodyOf(&g.plan.Bodies[joint.B])):
			return g.carriedBy(&g.plan.Bodies[joint.B], planned), true
		default:
			hangs = true
		}
	}
	return startOf(planned), !hangs || g.inRing(index)
}

// inRing reports whether a body hangs, by way of others, from itself. One of a ring has to grow first.
func (g grower) inRing(index int) bool {
	at := index
	for range g.plan.Joints {
		next := slices.IndexFunc(g.plan.Joints, func(j levels.PlacedJoint) bool { return j.A == at })
		if next < 0 {
			return false
		}
		if at = g.plan.Joints[next].B; at == index {
			return true
		}
	}
	return false
}

// carriedBy returns where a planned body would be if it had moved as one with another since the start.
func (g grower) carriedBy(carrier, planned *component.PlannedBody) component.Motion {
	now := *g.motions.Get(g.bodyOf(carrier))
	return component.Motion{
		Position: onField(now, onBody(startOf(carrier), planned.Position)), Velocity: now.Velocity, Angle: planned.Angle + now.Angle - carrier.Angle,
	}
}

// rejoin makes the joints of a body that has just grown, to the table and to the bodies that are near their places.
func (g grower) rejoin(index int) {
	for i, joint := range g.plan.Joints {
		if joint.A != index && joint.B != index {
			continue
		}
		if joint.B != levels.Table {
			other := &g.plan.Bodies[joint.A+joint.B-index]
			motion := g.motions.Get(g.bodyOf(other))
			if motion == nil || other.Ended || motion.Position.Dist(g.carriedBy(&g.plan.Bodies[index], other).Position) > rejoinReach {
				continue
			}
		}
		g.buildJoint(&g.plan.Joints[i])
	}
}

// hasRoom reports whether the nth brick of a body, with that at some place, would be clear of all that it collides with.
func (g grower) hasRoom(index, nth int, at component.Motion, body ecs.Entity) bool {
	planned := &g.plan.Bodies[index]
	brick, among := &planned.Bricks[nth], solids
	if planned.Motion == levels.Fixed {
		among = physics.Part
	}
	place := physics.State{Position: onField(at, brick.Offset), Angle: at.Angle + brick.Angle}
	for _, shape := range g.space.World.Near(nil, shapeDef(brick.Shape), place, -growOverlap, among) {
		other := g.space.Owners[shape.Index()]
		passes := g.parts.Has(other) &&
			(g.assemblyOf(other) == body || planned.Motion == levels.Fixed && !g.movable(other) || g.hinged(index, g.assemblyOf(other)))
		if !passes {
			return false
		}
	}
	seen := component.BrickSnapshot{Shape: brick.Shape, Origin: place.Position, Angle: place.Angle}
	return len(g.space.World.Near(nil, shapeDef(brick.Shape), place, growClearance, obstacles&^solids)) == 0 &&
		!g.stuck.within(growClearance, func(ball geom.Vec) float64 { return distanceTo(seen, ball) })
}

// hinged reports whether the level hinges a planned body to the one whose assembly is given.
func (g grower) hinged(index int, body ecs.Entity) bool {
	return slices.ContainsFunc(g.plan.Joints, func(j levels.PlacedJoint) bool {
		return j.Kind == levels.Hinge && j.B != levels.Table && (j.A == index || j.B == index) && g.bodyOf(&g.plan.Bodies[j.A+j.B-index]) == body
	})
}
