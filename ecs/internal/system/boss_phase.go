package system

import (
	"cmp"
	"slices"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

// BeginPhases begins each of the level's phases whose time has come, unless the level is over.
func BeginPhases(w *ecs.World) ecs.System {
	begun := ecs.NewWriter[component.PhaseBegun](w)
	events := ecs.NewWriter[frame.Event](w)
	campaign := ecs.Resource[component.Campaign](w)
	b := newBuilder(w)
	return func() {
		if b.plan.Revision == b.Revision {
			return
		}
		b.plan.Revision = b.Revision
		for i, phase := range currentLevel(campaign).Phases {
			if !b.plan.Begun[i] && b.Left > 0 && b.leftOf(phase.When) <= phase.Hits {
				b.plan.Begun[i], b.plan.Title = true, phase.Title
				begun.Send(component.PhaseBegun{Phase: i})
				events.Send(frame.Event{Kind: frame.PhaseBegan, Count: i + 1})
			}
		}
	}
}

// ChangeBodies makes the changes of each phase that has begun.
func ChangeBodies(w *ecs.World) ecs.System {
	begun := ecs.NewReader[component.PhaseBegun](w)
	drops := ecs.NewWriter[component.DropRequested](w)
	collapses := ecs.NewWriter[component.CollapseRequested](w)
	campaign := ecs.Resource[component.Campaign](w)
	b := newBuilder(w)
	apply := func(change *levels.Change, index int) {
		planned := &b.plan.Bodies[index]
		b.retune(planned, change)
		switch change.Does {
		case levels.Wake:
			b.wake(index)
		case levels.Drop:
			drops.Send(component.DropRequested{Body: index})
		case levels.Collapse:
			from := planned.Position
			if motion := b.motions.Get(b.bodyOf(planned)); motion != nil {
				from = motion.Position
			}
			collapses.Send(component.CollapseRequested{Bodies: []int{index}, From: from})
		case levels.Disarm:
			disarm(planned)
		case levels.NoAction:
		}
	}
	return func() {
		for _, phase := range begun.Read() {
			for _, change := range currentLevel(campaign).Phases[phase.Phase].Changes {
				for i := range b.plan.Bodies {
					if planned := &b.plan.Bodies[i]; planned.Name == change.Body && !planned.Ended {
						apply(&change, i)
					}
				}
			}
		}
	}
}

func disarm(planned *component.PlannedBody) {
	planned.Throws = levels.Throw{}
	resetThrow(planned)
}

// retune gives a planned body, and its assembly if that is there, the values of a change.
func (b builder) retune(planned *component.PlannedBody, change *levels.Change) {
	if change.Spin != nil {
		planned.Spin = geom.Radians(*change.Spin)
	}
	if change.Follows != nil {
		planned.Follows = *change.Follows
	}
	if change.Regrow != nil {
		planned.Regrow = *change.Regrow
	}
	if change.Throws != nil {
		planned.Throws = change.Throws.Filled()
		resetThrow(planned)
	}
	planned.Speed = cmp.Or(change.Speed, planned.Speed)
	if assembly := b.assemblies.Get(b.bodyOf(planned)); assembly != nil {
		b.space.World.SetMotor(assembly.Handle, planned.Spin, planned.Speed)
		b.space.World.EndPursuit(assembly.Handle)
	}
	for _, state := range planned.BrickStates {
		if core := b.cores.Get(state.Brick); core != nil && change.Weakness != levels.NoWeakness {
			core.Weakness = change.Weakness
			renewProof(core)
			b.Revision++
		}
	}
}

// wake calls for a dormant body, and for the dormant ones joined to it. GrowBricks puts them up.
func (b builder) wake(index int) {
	planned := &b.plan.Bodies[index]
	if !planned.Dormant || planned.Woken {
		return
	}
	planned.Woken = true
	for _, joint := range b.plan.Joints {
		if joint.B != levels.Table && slices.Contains([]int{joint.A, joint.B}, index) {
			b.wake(joint.A + joint.B - index)
		}
	}
}
