package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

// newPlan takes over the layout's bodies, and gives each brick the kind that it plays as.
func newPlan(level *levels.Level, layout *levels.Layout, kinds frame.CustomKinds) component.Plan {
	plan := component.Plan{Joints: layout.Joints, Begun: make([]bool, len(level.Phases))}
	for i, body := range layout.Bodies {
		for len(plan.CoreGroups) < body.CoreGroup {
			plan.CoreGroups = append(plan.CoreGroups, component.CoreGroup{})
		}
		if body.CoreGroup > 0 {
			plan.CoreGroups[body.CoreGroup-1].Bodies = append(plan.CoreGroups[body.CoreGroup-1].Bodies, i)
		}
		plan.Bodies = append(plan.Bodies, component.PlannedBody{PlacedBody: body, BrickStates: make([]component.BrickState, len(body.Bricks))})
		for j := range body.Bricks {
			placed := &body.Bricks[j]
			played := asPlayed(component.Brick{Kind: placed.Kind, Custom: placed.Custom, Reward: placed.Reward, Burnable: placed.Burns}, kinds)
			placed.Kind, placed.Custom, placed.Reward, placed.Burns = played.Kind, played.Custom, played.Reward, played.Burnable
			plan.FullHits += placed.Hits
		}
	}
	return plan
}

// startOf returns where the level places a planned body.
func startOf(planned *component.PlannedBody) component.Motion {
	return component.Motion{Position: planned.Position, Angle: planned.Angle}
}

// bodyOf returns the assembly that has the first of a planned body's remaining bricks, or the zero Entity. Bricks that have
// come loose from a fixed or driven body do not count.
func (b board) bodyOf(planned *component.PlannedBody) ecs.Entity {
	for _, state := range planned.BrickStates {
		if part := b.parts.Get(state.Brick); part != nil && b.loose.Has(part.Assembly) == (planned.Motion == levels.Loose) {
			return part.Assembly
		}
	}
	return ecs.Entity{}
}

// leftOf returns the hits left to the cores of a name, or to all. If the name has none, it counts the breakable bricks,
// and failing those, all. A brick that has yet to wake counts.
func (b builder) leftOf(name string) int {
	const core, breakable, solid = 0, 1, 2
	var left [solid + 1]int
	best := solid
	for i := range b.plan.Bodies {
		planned := &b.plan.Bodies[i]
		for j, state := range planned.BrickStates {
			brick, tier, worth := &planned.Bricks[j], solid, 1
			if name != "" && name != planned.Name && name != brick.Name {
				continue
			}
			if brick.Hits > 0 {
				tier, worth = core, 0
				if standing := b.bricks.Get(state.Brick); standing != nil {
					worth = standing.Hits
				}
			} else if !brick.Kind.Kind().Has(levels.Unbreakable) {
				tier = breakable
			}
			if best = min(best, tier); state.Built == 0 || b.world.Alive(state.Brick) {
				left[tier] += worth
			}
		}
	}
	return left[best]
}
