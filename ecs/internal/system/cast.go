package system

import (
	"carom/ecs"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

func newCast(level *levels.Level, layout *levels.Layout) component.Cast {
	cast := component.Cast{Joints: layout.Joints, Begun: make([]bool, len(level.Phases))}
	for i, body := range layout.Bodies {
		for len(cast.Creatures) < body.CoreGroup {
			cast.Creatures = append(cast.Creatures, component.Creature{})
		}
		if body.CoreGroup > 0 {
			cast.Creatures[body.CoreGroup-1].Roles = append(cast.Creatures[body.CoreGroup-1].Roles, i)
		}
		cast.Roles = append(cast.Roles, component.Role{PlacedBody: body, Slots: make([]component.Slot, len(body.Bricks))})
		for _, brick := range body.Bricks {
			cast.FullHits += brick.Hits
		}
	}
	return cast
}

// startOf returns where the level places a role's body.
func startOf(role *component.Role) component.Motion {
	return component.Motion{Position: role.Position, Angle: role.Angle}
}

// bodyOf returns the assembly that has the first of a role's remaining bricks, or the zero Entity. Bricks that have
// come loose from a fixed or driven body do not count.
func (b board) bodyOf(role *component.Role) ecs.Entity {
	for _, slot := range role.Slots {
		if part := b.parts.Get(slot.Brick); part != nil && b.loose.Has(part.Assembly) == (role.Motion == levels.Loose) {
			return part.Assembly
		}
	}
	return ecs.Entity{}
}

// hitsIn returns those that the core in a slot has left, or 0.
func (b board) hitsIn(slot component.Slot) int {
	if brick := b.bricks.Get(slot.Brick); brick != nil {
		return brick.Hits
	}
	return 0
}

// FollowQuarries tells the motor of each body that follows where the paddle, or the ball nearest to it, is.
func FollowQuarries(w *ecs.World) ecs.System {
	b, balls, paddle := newBuilder(w), newBalls(w), findPaddle(w)
	return func() {
		for i := range b.cast.Roles {
			role := &b.cast.Roles[i]
			if role.Follows == levels.FollowsNothing {
				continue
			}
			body := b.bodyOf(role)
			if !w.Alive(body) {
				continue
			}
			quarry := paddle.motion().Position
			if role.Follows == levels.FollowsBall {
				quarry = nearestBall(balls, b.motions.Get(body).Position, quarry)
			}
			b.space.World.Pursue(b.assemblies.Get(body).Handle, quarry)
		}
	}
}

// nearestBall returns where the ball nearest to a place is, or the other place if there is no ball.
func nearestBall(balls balls, to, otherwise geom.Vec) geom.Vec {
	nearest, found := otherwise, false
	balls.all.Each(func(_ ecs.Entity, _ *component.Ball, motion *component.Motion) {
		if !found || motion.Position.Dist(to) < nearest.Dist(to) {
			nearest, found = motion.Position, true
		}
	})
	return nearest
}
