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
		for i, phase := range currentLevel(campaign).Phases {
			if !b.cast.Begun[i] && b.Left > 0 && b.leftOf(phase.When) <= phase.Hits {
				b.cast.Begun[i], b.cast.Title = true, phase.Title
				begun.Send(component.PhaseBegun{Phase: i})
				events.Send(frame.Event{Kind: frame.PhaseBegan, Count: i + 1})
			}
		}
	}
}

// leftOf returns the hits left to the cores of a name, or to all. If the name has none, it counts the breakable bricks,
// and failing those, all. A brick that has yet to wake counts.
func (b builder) leftOf(name string) int {
	const core, breakable, solid = 0, 1, 2
	var left [solid + 1]int
	best := solid
	for i := range b.cast.Roles {
		role := &b.cast.Roles[i]
		for j, slot := range role.Slots {
			brick, sort, worth := &role.Bricks[j], solid, 1
			if name != "" && name != role.Name && name != brick.Name {
				continue
			}
			if brick.Hits > 0 {
				sort, worth = core, b.hitsIn(slot)
			} else if !brick.Kind.Kind().Has(levels.Unbreakable) {
				sort = breakable
			}
			if best = min(best, sort); slot.Built == 0 || b.world.Alive(slot.Brick) {
				left[sort] += worth
			}
		}
	}
	return left[best]
}

// ChangeBodies makes the changes of each phase that has begun.
func ChangeBodies(w *ecs.World) ecs.System {
	begun := ecs.NewReader[component.PhaseBegun](w)
	drops := ecs.NewWriter[component.DropRequested](w)
	collapses := ecs.NewWriter[component.CollapseRequested](w)
	campaign := ecs.Resource[component.Campaign](w)
	b := newBuilder(w)
	apply := func(change *levels.Change, index int) {
		role := &b.cast.Roles[index]
		b.retune(role, change)
		switch change.Does {
		case levels.Wake:
			b.wake(index)
		case levels.Drop:
			drops.Send(component.DropRequested{Role: index})
		case levels.Collapse:
			from := role.Position
			if motion := b.motions.Get(b.bodyOf(role)); motion != nil {
				from = motion.Position
			}
			collapses.Send(component.CollapseRequested{Roles: []int{index}, From: from})
		case levels.Disarm:
			disarm(role)
		case levels.NoAction:
		}
	}
	return func() {
		for _, phase := range begun.Read() {
			for _, change := range currentLevel(campaign).Phases[phase.Phase].Changes {
				for i := range b.cast.Roles {
					if role := &b.cast.Roles[i]; role.Name == change.Body && !role.Ended {
						apply(&change, i)
					}
				}
			}
		}
	}
}

func disarm(role *component.Role) {
	role.Throws = levels.Throw{}
	rest(role)
}

// retune gives a role, and its body if that is there, the values of a change.
func (b builder) retune(role *component.Role, change *levels.Change) {
	if change.Spin != nil {
		role.Spin = geom.Radians(*change.Spin)
	}
	if change.Follows != nil {
		role.Follows = *change.Follows
	}
	if change.Regrow != nil {
		role.Regrow = *change.Regrow
	}
	if change.Throws != nil {
		role.Throws = change.Throws.Filled()
		rest(role)
	}
	role.Speed = cmp.Or(change.Speed, role.Speed)
	if assembly := b.assemblies.Get(b.bodyOf(role)); assembly != nil {
		b.space.World.SetMotor(assembly.Handle, role.Spin, role.Speed)
		b.space.World.EndPursuit(assembly.Handle)
	}
	for _, slot := range role.Slots {
		if core := b.cores.Get(slot.Brick); core != nil && change.Weakness != levels.NoWeakness {
			core.Weakness = change.Weakness
			renewProof(core)
			b.Revision++
		}
	}
}

// wake calls for a dormant body, and for the dormant ones joined to it. GrowBricks puts them up.
func (b builder) wake(index int) {
	role := &b.cast.Roles[index]
	if !role.Dormant || role.Woken {
		return
	}
	role.Woken = true
	for _, joint := range b.cast.Joints {
		if joint.B != levels.Table && slices.Contains([]int{joint.A, joint.B}, index) {
			b.wake(joint.A + joint.B - index)
		}
	}
}
