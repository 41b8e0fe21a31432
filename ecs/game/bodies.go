package game

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/system"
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

	// shown are the bodies' bricks, as of a revision of the board and a config's surface for bricks.
	shown    []frame.BodyBrick
	revision int
	surface  configs.Surface
}

func newBodyView(w *ecs.World) bodyView {
	return bodyView{
		roster:     ecs.Resource[component.Roster](w),
		assemblies: ecs.Components[component.Assembly](w),
		loose:      ecs.Components[component.Loose](w),
		motions:    ecs.Components[component.Motion](w),
		parts:      ecs.Components[component.Part](w),
		bricks:     ecs.Components[component.Brick](w),
		burning:    ecs.Components[component.Burning](w),
		joints:     ecs.Components[component.Joint](w),
		cores:      ecs.Components[component.Core](w),
	}
}

// fillBodies needs the frame's Physics and BrickRevision.
func (v *bodyView) fillBodies(f *frame.Frame, world *physics.World) {
	f.Bodies, f.Rails = f.Bodies[:0], f.Rails[:0]
	for _, e := range v.roster.Assemblies {
		assembly, m := v.assemblies.Get(e), v.motions.Get(e)
		body := frame.Body{
			ID: assembly.ID, Name: assembly.Name, Motion: motions[assembly.Def.Type], Bricks: len(assembly.Bricks),
			Position: m.Position, Velocity: m.Velocity, Angle: m.Angle, Spin: m.Spin,
		}
		if loose := v.loose.Get(e); loose != nil {
			body.Mass, body.Asleep = loose.Mass, loose.Asleep
		}
		f.Bodies, f.Rails = append(f.Bodies, body), append(f.Rails, assembly.Rails...)
	}
	if v.revision != f.BrickRevision || v.surface != f.Physics.Brick {
		v.revision, v.surface, v.shown = f.BrickRevision, f.Physics.Brick, v.shown[:0]
		for _, e := range v.roster.Parts {
			v.shown = append(v.shown, v.bodyBrick(e))
		}
	}
	f.BodyBricks = append(f.BodyBricks[:0], v.shown...)
	f.Joints = v.appendJoints(f.Joints[:0], world)
	f.Pockets = append(f.Pockets[:0], v.roster.Pockets...)
}

func (v *bodyView) bodyBrick(e ecs.Entity) frame.BodyBrick {
	part, brick := v.parts.Get(e), v.bricks.Get(e)
	shown := frame.BodyBrick{
		ID: part.ID, Body: v.idOf(part.Assembly), Brick: system.ShownBrick(brick, v.burning.Has(e)),
		Shape: part.Shape, Offset: part.Offset, Angle: part.Angle, Colour: part.Colour, Row: part.Row,
		Surface: v.surface, Spare: brick.Spare, Regrown: brick.Regrown,
	}
	if core := v.cores.Get(e); core != nil {
		shown.Core = frame.Core{Hits: brick.Hits, Full: core.Full, Weakness: core.Weakness, Proof: core.ProofFor > 0}
	}
	if part.Restitution != nil {
		shown.Surface.Restitution = *part.Restitution
	}
	if part.Friction != nil {
		shown.Surface.Friction = *part.Friction
	}
	return shown
}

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
