package system

import (
	"cmp"
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

const (
	// A collapse bursts its first brick after firstBurst seconds and another every burstGap, or faster if it would
	// otherwise take more than longestCollapse.
	firstBurst, burstGap, longestCollapse = 0.5, 0.06, 2.5
	// collapseKick, in u/s, is how hard it throws the bodies outwards.
	collapseKick = 9
	// A dropped body falls under fallPull against fallDrag, in u/s². It weighs heaviestFall balls at most, so that
	// the paddle can shove it aside.
	fallPull, fallDrag, heaviestFall = 12, 0.5, 6
)

// WatchCores asks for the collapse of each core group whose last core has gone, however it went.
func WatchCores(w *ecs.World) ecs.System {
	collapses := ecs.NewWriter[component.CollapseRequested](w)
	b := newBuilder(w)
	// hasCore notes where a planned body's cores are, and reports whether it has one left.
	hasCore := func(planned *component.PlannedBody) (alive bool) {
		for i, state := range planned.BrickStates {
			if planned.Bricks[i].Hits > 0 && w.Alive(state.Brick) {
				alive, b.plan.CoreGroups[planned.CoreGroup-1].LastCoreAt = true, b.snapshot(state.Brick).Middle
			}
		}
		return alive
	}
	return func() {
		for number := range b.plan.CoreGroups {
			group, alive := &b.plan.CoreGroups[number], false
			for _, index := range group.Bodies {
				alive = hasCore(&b.plan.Bodies[index]) || alive
			}
			if !alive && len(group.Bodies) > 0 {
				collapses.Send(component.CollapseRequested{Bodies: group.Bodies, From: group.LastCoreAt})
				group.Bodies = nil
			}
		}
	}
}

// collapseWatcher returns a function that reports whether a core group has yet to collapse, or is collapsing.
func collapseWatcher(w *ecs.World) func() bool {
	plan, collapsing := ecs.Resource[component.Plan](w), ecs.NewQuery1[component.Collapsing](w)
	return func() bool {
		return collapsing.Count() > 0 || slices.ContainsFunc(plan.CoreGroups, func(c component.CoreGroup) bool { return len(c.Bodies) > 0 })
	}
}

// CollapseBodies sets timers on the bricks of collapsing bodies, the nearest first, and throws those that can move outwards.
// If that leaves the level cleared, hazards go and a shield keeps the ball while the player watches.
func CollapseBodies(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.CollapseRequested](w)
	drops := ecs.NewWriter[component.DropRequested](w)
	effects := ecs.NewWriter[component.EffectRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	hazards := ecs.NewQuery1[component.Hazard](w)
	b, collapsing := newBuilder(w), newTimed[component.Collapsing](w)
	return func() {
		for _, request := range requests.Read() {
			var bricks []ecs.Entity
			for _, index := range request.Bodies {
				planned := &b.plan.Bodies[index]
				planned.Ended = true
				disarm(planned)
				for _, state := range planned.BrickStates {
					if w.Alive(state.Brick) && !collapsing.Has(state.Brick) {
						bricks = append(bricks, state.Brick)
					}
				}
				if motion := b.motions.Get(b.bodyOf(planned)); motion != nil && planned.Motion != levels.Fixed {
					drops.Send(component.DropRequested{Body: index, Kick: motion.Position.Sub(request.From).WithLen(collapseKick)})
				}
			}
			away := func(e ecs.Entity) float64 { return b.snapshot(e).Middle.Dist(request.From) }
			slices.SortStableFunc(bricks, func(first, second ecs.Entity) int { return cmp.Compare(away(first), away(second)) })
			for i, e := range bricks {
				collapsing.addFor(e, component.Collapsing{}, firstBurst+float64(i)*min(burstGap, longestCollapse/float64(len(bricks))))
			}
			events.Send(frame.Event{Kind: frame.CollapseBegan, At: request.From, Count: len(bricks)})
			if b.Left == 0 && len(bricks) > 0 {
				hazards.Each(func(e ecs.Entity, _ *component.Hazard) { w.Despawn(e) })
				effects.Send(component.EffectRequested{Kind: frame.Shield, Ticks: ticks(firstBurst + longestCollapse + 1)})
			}
		}
	}
}

// DropBodies makes a falling body, without joints, of what is left of each planned body that it is asked to.
func DropBodies(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.DropRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	b := newBuilder(w)
	return func() {
		for _, request := range requests.Read() {
			planned := &b.plan.Bodies[request.Body]
			planned.Ended, planned.Follows = true, levels.FollowsNothing
			disarm(planned)
			var pieces []ecs.Entity
			for _, state := range planned.BrickStates {
				if e := b.assemblyOf(state.Brick); w.Alive(e) && !slices.Contains(pieces, e) {
					pieces = append(pieces, e)
				}
			}
			for _, piece := range pieces {
				e := b.letFall(piece, request.Kick)
				events.Send(frame.Event{Kind: frame.BodyDropped, ID: b.assemblies.Get(e).ID, At: b.loose.Get(e).Centre})
			}
		}
	}
}

// letFall moves the bricks of an assembly to a new one that is loose and falls, and returns that.
func (b builder) letFall(whole ecs.Entity, kick geom.Vec) ecs.Entity {
	old := *b.assemblies.Get(whole)
	motion, bricks, mass := component.Motion(b.space.World.State(old.Handle)), slices.Clone(old.Bricks), 0.0
	motion.Velocity = motion.Velocity.Add(kick)
	e := b.addAssembly(old.Name, motion, physics.BodyDef{Type: physics.LooseBody, Drag: fallDrag, Pull: up.Scale(-fallPull)})
	for _, brick := range bricks {
		mass += b.parts.Get(brick).Mass
	}
	for _, brick := range bricks {
		part := b.parts.Get(brick)
		b.detach(brick, part)
		part.Assembly, part.Mass = e, part.Mass*min(1, heaviestFall/mass)
		b.attach(brick, part)
	}
	b.world.Despawn(whole)
	b.link(bricks)
	b.Revision++
	return e
}

// BurstBricks destroys each collapsing brick whose time is up. It has no effect, pickup or fire, and pays only while the
// level lasts.
func BurstBricks(w *ecs.World) ecs.System {
	due := ecs.NewReader[component.Expired[component.Collapsing]](w)
	destroyed := ecs.NewWriter[component.BrickDestroyed](w)
	events := ecs.NewWriter[frame.Event](w)
	board, play := newBoard(w), ecs.Resource[component.Play](w)
	return func() {
		for _, burst := range due.Read() {
			if !w.Alive(burst.Entity) {
				continue
			}
			was := board.snapshot(burst.Entity)
			was.Reward, was.Burnable = levels.NoPickup, false
			w.Despawn(burst.Entity)
			if was.Kind.Kind().Has(levels.Unbreakable) || play.Outcome != frame.Undecided {
				events.Send(brickEvent(frame.BrickDestroyed, was, physics.Touch{}))
			} else {
				destroyed.Send(component.BrickDestroyed{Was: was})
			}
		}
	}
}
