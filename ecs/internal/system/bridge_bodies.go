package system

import (
	"math"
	"slices"

	"carom/ecs"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
	"carom/physics/geom"
)

var jointKinds = map[levels.JointKind]physics.JointKind{
	levels.Hinge: physics.Hinge, levels.Rod: physics.Rod, levels.Rope: physics.Rope, levels.Spring: physics.Spring, levels.Slide: physics.Slide,
}

// rigging is the bridge for assemblies, their parts and their joints.
type rigging struct {
	*component.Roster
	world      *ecs.World
	space      *component.Space
	assemblies *ecs.Store[component.Assembly]
	loose      *ecs.Store[component.Loose]
	motions    *ecs.Store[component.Motion]
	parts      *ecs.Store[component.Part]
	joints     *ecs.Store[component.Joint]
}

func newRigging(w *ecs.World) rigging {
	return rigging{
		ecs.Resource[component.Roster](w), w, ecs.Resource[component.Space](w),
		ecs.Components[component.Assembly](w), ecs.Components[component.Loose](w), ecs.Components[component.Motion](w),
		ecs.Components[component.Part](w), ecs.Components[component.Joint](w),
	}
}

// observeAssemblies keeps a physics body, shape and joint for each Assembly, Part and Joint, and the Roster true.
// An assembly goes with its last brick, and its bricks and joints go with it.
func observeAssemblies(w *ecs.World) {
	r := newRigging(w)
	r.assemblies.OnAdd(func(e ecs.Entity, assembly *component.Assembly) {
		assembly.Def.State = physics.State(*r.motions.Get(e))
		assembly.Handle = r.space.World.AddBody(assembly.Def)
		r.Assemblies = append(r.Assemblies, e)
	})
	r.assemblies.OnRemove(func(e ecs.Entity, assembly *component.Assembly) {
		for _, brick := range assembly.Bricks {
			w.Despawn(brick)
		}
		for _, other := range r.Joints {
			if joint := r.joints.Get(other); joint.A == e || joint.B == e {
				w.Despawn(other)
			}
		}
		r.space.World.Remove(assembly.Handle)
		r.Assemblies = without(r.Assemblies, e)
	})

	removed := ecs.NewWriter[component.PartRemoved](w)
	r.parts.OnAdd(func(e ecs.Entity, part *component.Part) {
		r.attach(e, part)
		r.Parts = append(r.Parts, e)
	})
	r.parts.OnRemove(func(e ecs.Entity, part *component.Part) {
		r.Parts = without(r.Parts, e)
		if !w.Alive(part.Assembly) {
			return
		}
		if r.detach(e, part); len(r.assemblies.Get(part.Assembly).Bricks) == 0 {
			w.Despawn(part.Assembly)
		} else {
			removed.Send(component.PartRemoved{Assembly: part.Assembly})
		}
	})

	r.joints.OnAdd(func(e ecs.Entity, joint *component.Joint) {
		r.join(joint)
		r.Joints = append(r.Joints, e)
	})
	r.joints.OnRemove(func(e ecs.Entity, joint *component.Joint) {
		r.space.World.RemoveJoint(joint.Handle)
		r.Joints = without(r.Joints, e)
	})
}

func without(list []ecs.Entity, e ecs.Entity) []ecs.Entity {
	return slices.DeleteFunc(list, func(other ecs.Entity) bool { return other == e })
}

// shapeDef returns a brick's shape, about its own origin, as the physics world takes it.
func shapeDef(shape levels.Shape) physics.ShapeDef {
	def := physics.ShapeDef{Shape: physics.Shape{Kind: physics.Part}}
	switch shape.Kind {
	case levels.CircleShape:
		def.Radius = shape.Radius
	case levels.ArcShape:
		def.Pieces, def.Curved = arcPieces(shape), true
	default:
		def.Pieces = shape.Pieces()
	}
	return def
}

// arcPieces cuts an arc into as few pieces as keep close to it. Those of a moving arc cost by the square of their number.
func arcPieces(arc levels.Shape) [][]geom.Vec {
	const furthestOff, widest = 0.02, 30 // u; degrees
	outer, inner, span := arc.Radius+arc.Thickness/2, arc.Radius-arc.Thickness/2, geom.Radians(arc.To-arc.From)
	pieces := make([][]geom.Vec, int(math.Ceil(span/min(math.Sqrt(8*furthestOff/outer), geom.Radians(widest)))))
	for i := range pieces {
		from := geom.Heading(geom.Radians(arc.From) + span*float64(i)/float64(len(pieces)))
		to := geom.Heading(geom.Radians(arc.From) + span*float64(i+1)/float64(len(pieces)))
		pieces[i] = []geom.Vec{from.Scale(outer), to.Scale(outer), to.Scale(inner), from.Scale(inner)}
	}
	return pieces
}

func (r rigging) attach(e ecs.Entity, part *component.Part) {
	assembly, def := r.assemblies.Get(part.Assembly), shapeDef(part.Shape)
	def.Offset, def.Angle, def.Mass, def.Restitution, def.Friction = part.Offset, part.Angle, part.Mass, part.Restitution, part.Friction
	part.Handle = r.space.World.AddShape(assembly.Handle, def)
	own(r.space, part.Handle, e)
	assembly.Bricks = append(assembly.Bricks, e)
	r.weigh(part.Assembly)
}

func (r rigging) detach(e ecs.Entity, part *component.Part) {
	assembly := r.assemblies.Get(part.Assembly)
	r.space.World.RemoveShape(part.Handle)
	assembly.Bricks = without(assembly.Bricks, e)
	r.weigh(part.Assembly)
}

// weigh notes what a change of bricks has done to a loose body.
func (r rigging) weigh(e ecs.Entity) {
	if loose := r.loose.Get(e); loose != nil {
		loose.Mass, loose.Centre = r.space.World.Mass(r.assemblies.Get(e).Handle)
		loose.Was, loose.Asleep = loose.Centre, false
	}
}

func (r rigging) join(joint *component.Joint) {
	joint.Def.Kind, joint.Def.A, joint.Def.B = jointKinds[joint.Kind], r.assemblies.Get(joint.A).Handle, physics.Handle{}
	if b := r.assemblies.Get(joint.B); b != nil {
		joint.Def.B = b.Handle
	}
	joint.Handle = r.space.World.AddJoint(joint.Def)
}

// assemblyOf returns the assembly that a brick is part of, or the zero Entity.
func (r rigging) assemblyOf(brick ecs.Entity) ecs.Entity {
	if part := r.parts.Get(brick); part != nil {
		return part.Assembly
	}
	return ecs.Entity{}
}

// movable reports whether a brick is part of a loose or driven body.
func (r rigging) movable(brick ecs.Entity) bool {
	assembly := r.assemblies.Get(r.assemblyOf(brick))
	return assembly != nil && assembly.Def.Type != physics.FixedBody
}

// ReadAssemblies copies the motion of the loose and driven bodies that are awake back to their entities.
func ReadAssemblies(w *ecs.World) ecs.System {
	space := ecs.Resource[component.Space](w)
	loose := ecs.NewQuery3[component.Assembly, component.Motion, component.Loose](w)
	others := ecs.NewQuery2[component.Assembly, component.Motion](w, ecs.Without[component.Loose]())
	return func() {
		loose.Each(func(_ ecs.Entity, assembly *component.Assembly, motion *component.Motion, loose *component.Loose) {
			asleep := space.World.Asleep(assembly.Handle)
			if asleep && loose.Asleep {
				return
			}
			*motion = component.Motion(space.World.State(assembly.Handle))
			loose.Asleep, loose.Was = asleep, loose.Centre
			_, loose.Centre = space.World.Mass(assembly.Handle)
			if asleep {
				*motion, loose.Sent = component.Motion{Position: motion.Position, Angle: motion.Angle}, component.Sent{}
			}
		})
		others.Each(func(_ ecs.Entity, assembly *component.Assembly, motion *component.Motion) {
			if assembly.Def.Type == physics.DrivenBody {
				*motion = component.Motion(space.World.State(assembly.Handle))
			}
		})
	}
}
