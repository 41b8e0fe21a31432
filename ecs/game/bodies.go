package game

import (
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
)

var motions = [...]levels.Motion{physics.FixedBody: levels.Fixed, physics.LooseBody: levels.Loose, physics.DrivenBody: levels.Driven}

// bodyView reads a level's bodies, and all that goes with them, out for a Frame.
type bodyView struct {
	roster     *component.Roster
	assemblies *ecs.Store[component.Assembly]
	loose      *ecs.Store[component.Loose]
	motions    *ecs.Store[component.Motion]
	parts      *ecs.Store[component.Part]
	bricks     *ecs.Store[component.Brick]
	burning    *ecs.Store[component.Burning]
	joints     *ecs.Store[component.Joint]
	cores      *ecs.Store[component.Core]
}

func newBodyView(w *ecs.World) bodyView {
	return bodyView{
		ecs.Resource[component.Roster](w), ecs.Components[component.Assembly](w), ecs.Components[component.Loose](w),
		ecs.Components[component.Motion](w), ecs.Components[component.Part](w), ecs.Components[component.Brick](w),
		ecs.Components[component.Burning](w), ecs.Components[component.Joint](w), ecs.Components[component.Core](w),
	}
}

// fillBodies gives surface to the bricks that have none of their own.
func (v *bodyView) fillBodies(f *frame.Frame, world *physics.World, surface configs.Surface) {
	f.Bodies, f.Rails = resized(f.Bodies, len(v.roster.Assemblies)), f.Rails[:0]
	for i, e := range v.roster.Assemblies {
		assembly, m, body := v.assemblies.Get(e), v.motions.Get(e), &f.Bodies[i]
		body.ID, body.Name, body.Motion, body.Bricks = assembly.ID, assembly.Name, motions[assembly.Def.Type], len(assembly.Bricks)
		body.Position, body.Velocity, body.Angle, body.Spin = m.Position, m.Velocity, m.Angle, m.Spin
		body.Mass, body.Asleep = 0, false
		if loose := v.loose.Get(e); loose != nil {
			body.Mass, body.Asleep = loose.Mass, loose.Asleep
		}
		f.Rails = append(f.Rails, assembly.Rails...)
	}

	f.BodyBricks = resized(f.BodyBricks, len(v.roster.Parts))
	for i, e := range v.roster.Parts {
		part, brick, shown := v.parts.Get(e), v.bricks.Get(e), &f.BodyBricks[i]
		shown.ID, shown.Body = part.ID, v.idOf(part.Assembly)
		shown.Brick = frame.Brick{Kind: brick.Kind, Reward: brick.Reward, Burnable: brick.Burnable, Burning: v.burning.Has(e), Custom: brick.Custom}
		shown.Shape, shown.Offset, shown.Angle, shown.Colour, shown.Surface = part.Shape, part.Offset, part.Angle, part.Colour, surface
		shown.Row, shown.Spare, shown.Regrown, shown.Core = part.Row, brick.Spare, brick.Regrown, frame.Core{}
		if core := v.cores.Get(e); core != nil {
			shown.Core = frame.Core{Hits: brick.Hits, Full: core.Full, Weakness: core.Weakness, Proof: core.ProofFor > 0}
		}
		if part.Restitution != nil {
			shown.Surface.Restitution = *part.Restitution
		}
		if part.Friction != nil {
			shown.Surface.Friction = *part.Friction
		}
	}

	f.Joints = v.appendJoints(f.Joints[:0], world)
	f.Pockets = append(f.Pockets[:0], v.roster.Pockets...)
}

// resized returns a list of some length whose items are all to be overwritten.
func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }

func (v *bodyView) appendJoints(joints []frame.Joint, world *physics.World) []frame.Joint {
	for _, e := range v.roster.Joints {
		joint := v.joints.Get(e)
		shown := frame.Joint{ID: joint.ID, Kind: joint.Kind, A: v.idOf(joint.A), B: v.idOf(joint.B), Length: joint.Def.Length}
		shown.OnA, shown.OnB = world.JointEnds(joint.Handle)
		if joint.Kind == levels.Slide {
			shown.OnB, shown.From, shown.To = shown.OnA, joint.Def.From, joint.Def.To
		}
		joints = append(joints, shown)
	}
	return joints
}

// idOf returns 0 for the table.
func (v *bodyView) idOf(e ecs.Entity) frame.ID {
	if assembly := v.assemblies.Get(e); assembly != nil {
		return assembly.ID
	}
	return 0
}
