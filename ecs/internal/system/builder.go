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

var bodyTypes = map[levels.Motion]physics.BodyType{
	levels.Fixed: physics.FixedBody, levels.Loose: physics.LooseBody, levels.Driven: physics.DrivenBody,
}

// builder puts up a level's bodies, joints and pockets.
type builder struct {
	board
	serials *component.Serials
	plan    *component.Plan
	kinds   *frame.CustomKinds
	cores   *ecs.Store[component.Core]
}

func newBuilder(w *ecs.World) builder {
	return builder{
		newBoard(w), ecs.Resource[component.Serials](w), ecs.Resource[component.Plan](w),
		ecs.Resource[frame.CustomKinds](w), ecs.Components[component.Core](w),
	}
}

func nextID(serials *component.Serials) frame.ID {
	serials.Last++
	return serials.Last
}

// clear takes the last level's away.
func (b builder) clear() {
	for len(b.Assemblies) > 0 {
		b.world.Despawn(b.Assemblies[len(b.Assemblies)-1])
	}
	b.Pockets = b.Pockets[:0]
}

// build has roll give each brick its reward and its fire.
func (b builder) build(level *levels.Level, layout *levels.Layout, roll func(component.Brick) component.Brick) {
	*b.plan = newPlan(level, layout, *b.kinds)
	for i := range b.plan.Bodies {
		if planned := &b.plan.Bodies[i]; !planned.Dormant {
			b.buildBody(planned, startOf(planned), roll)
		}
	}
	for i := range layout.Joints {
		b.buildJoint(&layout.Joints[i])
	}
	for _, pocket := range level.Pockets {
		b.Pockets = append(b.Pockets, frame.Pocket{ID: nextID(b.serials), Position: pocket.At, Radius: pocket.Radius})
	}
}

// buildBody puts up a planned body, with each brick that can grow.
func (b builder) buildBody(planned *component.PlannedBody, at component.Motion, roll func(component.Brick) component.Brick) {
	e := b.addAssembly(planned.Name, at, bodyDefOf(planned))
	for nth := range planned.BrickStates {
		if canGrow(planned, nth) {
			b.buildBrick(e, planned, nth, roll)
		}
	}
	if planned.Motion == levels.Loose {
		b.link(b.assemblies.Get(e).Bricks)
	}
}

func bodyDefOf(planned *component.PlannedBody) physics.BodyDef {
	return physics.BodyDef{
		Type: bodyTypes[planned.Motion], Drag: planned.Drag, Pull: planned.Pull,
		Motor: physics.Motor{Spin: planned.Spin, Route: planned.Route, Speed: planned.Speed},
	}
}

func (b builder) buildBrick(assembly ecs.Entity, planned *component.PlannedBody, index int, roll func(component.Brick) component.Brick) {
	e, placed, state := b.world.Spawn(), &planned.Bricks[index], &planned.BrickStates[index]
	b.parts.Add(e, component.Part{
		ID: nextID(b.serials), Assembly: assembly, Shape: placed.Shape, Offset: placed.Offset, Angle: placed.Angle, Mass: placed.Mass,
		Restitution: placed.Restitution, Friction: placed.Friction, Colour: placed.Colour, Row: planned.Row(placed),
	})
	brick := component.Brick{Kind: placed.Kind, Custom: placed.Custom}
	switch {
	case placed.Hits > 0:
		brick.Reward, brick.Hits = placed.Reward, placed.Hits
		b.cores.Add(e, newCore(placed))
	case state.Built == 0:
		brick.Reward, brick.Burnable, brick.Spare = placed.Reward, placed.Burns, planned.CoreGroup != 0 || planned.Dormant
		brick = roll(brick)
	default:
		brick.Spare, brick.Regrown = true, true
	}
	b.bricks.Add(e, brick)
	*state = component.BrickState{Brick: e, Built: state.Built + 1}
}

// addAssembly makes one that has no bricks yet.
func (b builder) addAssembly(name string, motion component.Motion, def physics.BodyDef) ecs.Entity {
	e, assembly := b.world.Spawn(), component.Assembly{ID: nextID(b.serials), Name: name, Def: def}
	route := def.Motor.Route
	for i := 1; i < len(route); i++ {
		if !slices.ContainsFunc(assembly.Rails, func(r frame.Rail) bool { return r.From == route[i] && r.To == route[i-1] }) {
			assembly.Rails = append(assembly.Rails, frame.Rail{ID: nextID(b.serials), Body: assembly.ID, From: route[i-1], To: route[i]})
		}
	}
	b.motions.Add(e, motion)
	if def.Type == physics.LooseBody {
		b.loose.Add(e, component.Loose{})
	}
	b.assemblies.Add(e, assembly)
	return e
}

// buildJoint does nothing unless both bodies are there.
func (b builder) buildJoint(placed *levels.PlacedJoint) {
	joint := component.Joint{Kind: placed.Kind, A: b.bodyOf(&b.plan.Bodies[placed.A]), Breaks: placed.Breaks}
	a, other := startOf(&b.plan.Bodies[placed.A]), component.Motion{}
	if placed.B != levels.Table {
		joint.B, other = b.bodyOf(&b.plan.Bodies[placed.B]), startOf(&b.plan.Bodies[placed.B])
	}
	if !b.world.Alive(joint.A) || placed.B != levels.Table && !b.world.Alive(joint.B) {
		return
	}
	joint.ID = nextID(b.serials)
	joint.Def = physics.JointDef{
		OnA: onBody(a, placed.OnA), OnB: onBody(other, placed.OnB), From: onBody(other, placed.From), To: onBody(other, placed.To),
		Length: placed.Length, Stiffness: placed.Stiffness, Damping: placed.Damping,
		Limited: placed.Limited, MinAngle: a.Angle - other.Angle + placed.MinAngle, MaxAngle: a.Angle - other.Angle + placed.MaxAngle,
	}
	b.joints.Add(b.world.Spawn(), joint)
}

// onBody returns a place on the field relative to a body, and onField does the reverse.
func onBody(body component.Motion, place geom.Vec) geom.Vec {
	return place.Sub(body.Position).Rotate(-body.Angle)
}

func onField(body component.Motion, offset geom.Vec) geom.Vec {
	return body.Position.Add(offset.Rotate(body.Angle))
}
