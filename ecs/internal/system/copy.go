package system

import (
	"math"
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

// CopyTable gives a world that has just built an empty level what decides the next moments of another's balls: the
// bricks, bodies, joints, boss, paddle, balls, effects, gravity, clock and dice. Chipmunk's own state cannot be copied, so
// the two games are only nearly the same.
func CopyTable(to, from *ecs.World) {
	copyResource[component.Clock](to, from)
	copyResource[component.Gravity](to, from)
	copyResource[component.Serials](to, from)
	copyResource[component.Colony](to, from)
	copyResource[component.Seed](to, from)
	beacon := ecs.Resource[component.Beacon](from)
	*ecs.Resource[component.Beacon](to) = component.Beacon{Lit: beacon.Lit, Waited: beacon.Waited, Most: beacon.Most}

	*currentLevel(ecs.Resource[component.Campaign](to)) = *currentLevel(ecs.Resource[component.Campaign](from))
	sweeper(to)()
	copyBricks(to, from)
	copyPaddleAndBalls(to, from)
	ecs.NewQuery2[component.Effect, component.Lifetime](from).Each(func(e ecs.Entity, _ *component.Effect, _ *component.Lifetime) {
		twin := to.Spawn()
		copyComponent[component.Effect](to, from, twin, e)
		copyComponent[component.Lifetime](to, from, twin, e)
	})
}

func copyResource[T any](to, from *ecs.World) { *ecs.Resource[T](to) = *ecs.Resource[T](from) }

func copyComponent[T any](to, from *ecs.World, twin, e ecs.Entity) {
	if value := ecs.Components[T](from).Get(e); value != nil {
		ecs.Components[T](to).Add(twin, *value)
	}
}

func copyBricks(to, from *ecs.World) {
	b, old := newBuilder(to), newBuilder(from)
	twins := map[ecs.Entity]ecs.Entity{}
	for cell := range levels.Cells() {
		if e := old.entityAt(cell); old.bricks.Has(e) {
			b.place(*old.bricks.Get(e), cell)
			twins[e] = b.entityAt(cell)
		}
	}
	plannedFor := map[ecs.Entity]*component.PlannedBody{}
	for i := range old.plan.Bodies {
		plannedFor[old.bodyOf(&old.plan.Bodies[i])] = &old.plan.Bodies[i]
	}
	for _, e := range old.Assemblies {
		assembly, motion := old.assemblies.Get(e), *old.motions.Get(e)
		def := assembly.Def
		if planned := plannedFor[e]; planned != nil && def.Type == physics.DrivenBody { // a phase may have changed its motor
			if def.Motor = bodyDefOf(planned).Motor; planned.Follows == levels.FollowsNothing {
				def.Motor.Route = routeFrom(def.Motor.Route, motion)
			}
		}
		twins[e] = b.addAssembly(assembly.Name, motion, def)
	}
	for _, e := range old.Parts {
		twins[e] = to.Spawn()
	}
	for _, e := range old.Parts {
		part := *old.parts.Get(e)
		part.Assembly, part.Links = twins[part.Assembly], slices.Clone(part.Links)
		for i, link := range part.Links {
			part.Links[i] = twins[link]
		}
		b.parts.Add(twins[e], part)
		copyComponent[component.Core](to, from, twins[e], e)
		copyComponent[component.Brick](to, from, twins[e], e)
		copyComponent[component.Collapsing](to, from, twins[e], e)
		copyComponent[component.Timer[component.Collapsing]](to, from, twins[e], e)
	}
	for e := range old.all {
		copyComponent[component.Burning](to, from, twins[e], e)
		copyComponent[component.Timer[component.Burning]](to, from, twins[e], e)
	}
	for _, e := range old.Joints {
		joint := *old.joints.Get(e)
		joint.A, joint.B = twins[joint.A], twins[joint.B]
		b.joints.Add(to.Spawn(), joint)
	}
	b.Pockets, *b.plan = slices.Clone(old.Pockets), copyPlan(*old.plan, twins)
}

// copyPlan shares nothing that a system writes.
func copyPlan(plan component.Plan, twins map[ecs.Entity]ecs.Entity) component.Plan {
	plan.Bodies, plan.CoreGroups, plan.Begun = slices.Clone(plan.Bodies), slices.Clone(plan.CoreGroups), slices.Clone(plan.Begun)
	plan.Revision = 0 // it was another board's
	for i := range plan.Bodies {
		planned := &plan.Bodies[i]
		planned.BrickStates, planned.Targets, planned.Bricks = slices.Clone(planned.BrickStates), slices.Clone(planned.Targets), slices.Clone(planned.Bricks)
		for j := range planned.BrickStates {
			planned.BrickStates[j].Brick = twins[planned.BrickStates[j].Brick]
		}
	}
	return plan
}

// routeFrom returns a motor's route begun where its body is, on the stretch that it is going along.
func routeFrom(route []geom.Vec, motion component.Motion) []geom.Vec {
	if len(route) < 2 {
		return route
	}
	next, least := 1, math.Inf(1)
	for i := 1; i < len(route); i++ {
		detour := route[i-1].Dist(motion.Position) + motion.Position.Dist(route[i]) - route[i-1].Dist(route[i])
		if route[i].Sub(route[i-1]).Dot(motion.Velocity) < 0 {
			detour += levels.CellWidth
		}
		if detour < least {
			next, least = i, detour
		}
	}
	here := []geom.Vec{motion.Position}
	return slices.Concat(here, route[next:], route[1:next], here)
}

// copyPaddleAndBalls leaves out a ball that rides the paddle, since the player decides when that goes.
func copyPaddleAndBalls(to, from *ecs.World) {
	balls, old, paddle := newBalls(to), newBalls(from), findPaddle(from)
	to.Despawn(findPaddle(to).entity())
	findPaddle(to).add(to.Spawn(), paddle.length(), *paddle.state(), *paddle.motion())

	old.all.Each(func(e ecs.Entity, ball *component.Ball, motion *component.Motion) {
		if !old.bodies.Has(e) && !old.held.Has(e) {
			return
		}
		twin := balls.add(*motion, ball.Radius)
		copyComponent[component.Ball](to, from, twin, e)
		copyComponent[component.Growth](to, from, twin, e)
		copyComponent[component.Idle](to, from, twin, e)
		copyComponent[component.Stroke](to, from, twin, e)
		if copyComponent[component.Held](to, from, twin, e); !old.held.Has(e) {
			balls.embody(twin, physics.Ball, ball.Radius)
		}
	})
	if ecs.Resource[component.Play](from).Phase == frame.Playing {
		phaseOwner(to)(ballServed)
	}
}
