package system

import (
	"carom/ecs"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

// FollowTargets tells the motor of each body that follows where the paddle, or the ball nearest to it, is.
func FollowTargets(w *ecs.World) ecs.System {
	b, balls, paddle := newBuilder(w), newBalls(w), findPaddle(w)
	return func() {
		for i := range b.plan.Bodies {
			planned := &b.plan.Bodies[i]
			if planned.Follows == levels.FollowsNothing {
				continue
			}
			body := b.bodyOf(planned)
			if !w.Alive(body) {
				continue
			}
			target := paddle.motion().Position
			if planned.Follows == levels.FollowsBall {
				target = nearestBall(balls, b.motions.Get(body).Position, target)
			}
			b.space.World.Pursue(b.assemblies.Get(body).Handle, target)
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
