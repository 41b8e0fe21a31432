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
	cast    *component.Cast
	kinds   *frame.CustomKinds
	cores   *ecs.Store[component.Core]
}

func newBuilder(w *ecs.World) builder {
	return builder{
		newBoard(w), ecs.Resource[component.Serials](w), ecs.Resource[component.Cast](w),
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
	*b.cast = newCast(level, layout)
	for i := range b.cast.Roles {
		if role := &b.cast.Roles[i]; !role.Dormant {
			b.buildBody(role, startOf(role), roll)
		}
	}
	for i := range layout.Joints {
		b.buildJoint(&layout.Joints[i])
	}
	for _, pocket := range level.Pockets {
		b.Pockets = append(b.Pockets, frame.Pocket{ID: nextID(b.serials), Position: pocket.At, Radius: pocket.Radius})
	}
}

// buildBody puts up the body of a role, with each brick that can grow.
func (b builder) buildBody(role *component.Role, at component.Motion, roll func(component.Brick) component.Brick) {
	e := b.addAssembly(role.Name, at, bodyDefOf(role))
	for slot := range role.Slots {
		if canGrow(role, slot) {
			b.buildBrick(e, role, slot, roll)
		}
	}
	if role.Motion == levels.Loose {
		b.link(b.assemblies.Get(e).Bricks)
	}
}

func bodyDefOf(role *component.Role) physics.BodyDef {
	return physics.BodyDef{
		Type: bodyTypes[role.Motion], Drag: role.Drag, Pull: role.Pull,
		Motor: physics.Motor{Spin: role.Spin, Route: role.Route, Speed: role.Speed},
	}
}

func (b builder) buildBrick(assembly ecs.Entity, role *component.Role, index int, roll func(component.Brick) component.Brick) {
	e, placed, slot := b.world.Spawn(), &role.Bricks[index], &role.Slots[index]
	b.parts.Add(e, component.Part{
		ID: nextID(b.serials), Assembly: assembly, Shape: placed.Shape, Offset: placed.Offset, Angle: placed.Angle, Mass: placed.Mass,
		Restitution: placed.Restitution, Friction: placed.Friction, Colour: placed.Colour, Row: role.Row(placed),
	})
	brick := component.Brick{Kind: placed.Kind, Spare: true, Regrown: true}
	switch {
	case placed.Hits > 0:
		brick = component.Brick{Kind: placed.Kind, Reward: placed.Reward, Hits: placed.Hits}
		b.cores.Add(e, newCore(placed))
	case slot.Built == 0:
		brick = roll(asPlayed(component.Brick{Kind: placed.Kind, Reward: placed.Reward, Burnable: placed.Burns, Custom: placed.Custom}, *b.kinds))
		brick.Spare = role.CoreGroup != 0 || role.Dormant
	}
	b.bricks.Add(e, brick)
	*slot = component.Slot{Brick: e, Built: slot.Built + 1}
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
	joint := component.Joint{Kind: placed.Kind, A: b.bodyOf(&b.cast.Roles[placed.A]), Breaks: placed.Breaks}
	a, other := startOf(&b.cast.Roles[placed.A]), component.Motion{}
	if placed.B != levels.Table {
		joint.B, other = b.bodyOf(&b.cast.Roles[placed.B]), startOf(&b.cast.Roles[placed.B])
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

// DriveAssemblies gives loose bodies the gravity that balls feel, and slows them and the motors in slow motion.
func DriveAssemblies(w *ecs.World) ecs.System {
	space, effects := ecs.Resource[component.Space](w), ecs.Resource[component.Effects](w)
	tempo := newTempo(w)
	return func() {
		space.World.SetGravity(tempo.now().Gravity)
		space.World.SetPace(paceUnder(effects, frame.SlowMo))
	}
}

// SnapJoints breaks each joint that has borne more than it can.
func SnapJoints(w *ecs.World) ecs.System {
	joints := ecs.NewQuery1[component.Joint](w)
	events := ecs.NewWriter[frame.Event](w)
	space := ecs.Resource[component.Space](w)
	return func() {
		joints.Each(func(e ecs.Entity, joint *component.Joint) {
			if joint.Breaks > 0 && space.World.JointForce(joint.Handle) > joint.Breaks {
				onA, onB := space.World.JointEnds(joint.Handle)
				events.Send(frame.Event{Kind: frame.JointSnapped, ID: joint.ID, At: onA.Lerp(onB, 0.5)})
				w.Despawn(e)
			}
		})
	}
}

// RemoveAssemblies takes away the bodies that a pocket or the drain has taken, with the bricks they have left.
func RemoveAssemblies(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.RemovalRequested](w)
	return func() {
		for _, request := range requests.Read() {
			w.Despawn(request.Assembly)
		}
	}
}

// Fling sets the velocity and spin of the loose body of that name, as if nothing had touched it, and reports whether
// there is one. It is for setting up a test or an experiment.
func Fling(w *ecs.World, name string, velocity geom.Vec, spin float64) bool {
	r := newRigging(w)
	for _, e := range r.Assemblies {
		if assembly := r.assemblies.Get(e); assembly.Name == name && r.loose.Has(e) {
			r.space.World.SetVelocity(assembly.Handle, velocity, spin)
			*r.motions.Get(e) = component.Motion(r.space.World.State(assembly.Handle))
			return true
		}
	}
	return false
}
