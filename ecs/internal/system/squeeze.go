package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics"
	"carom/physics/geom"
)

// Bodies can close on what fixed bricks never could, with any weight behind them. These systems get it out of the way.

const (
	// sunkShare is how much of its radius a ball or the paddle may be pressed into a brick or a wall.
	sunkShare = 0.8
	// A paddle is pinned once the hand has pushed for pinnedTicks and it has not got pinnedReach u away.
	pinnedTicks = frame.TicksPerSecond / 2
	pinnedReach = 0.3
	// homingSpeed, in u/s, is how fast a held ball that was pushed aside rolls back.
	homingSpeed = 8
)

// SqueezeOutBalls pops a ball or a merkaba that is being crushed, or was teleported into a body, out to the nearest free place.
func SqueezeOutBalls(w *ecs.World) ecs.System {
	flying := ecs.NewQuery2[component.Body, component.Motion](w, ecs.With[component.Drive]())
	events := ecs.NewWriter[frame.Event](w)
	roster, room := ecs.Resource[component.Roster](w), newRoom(w)
	return func() {
		if len(roster.Parts) == 0 {
			return
		}
		flying.Each(func(_ ecs.Entity, body *component.Body, motion *component.Motion) {
			if body.Shape.Kind.Sensor() {
				return
			}
			crushed := room.space.World.Sunk(body.Handle) > sunkShare*body.Shape.Radius
			if !crushed && (motion.Position == body.SeenMotion.Position || !room.touches(body.Shape, motion.Position, solids)) {
				return
			}
			from := motion.Position
			motion.Position, _ = room.ignoring(body.Handle).nearest(body.Shape, from)
			if crushed && body.Shape.Kind == physics.Ball {
				events.Send(frame.Event{Kind: frame.BallNudged, At: motion.Position, Direction: motion.Position.Sub(from).Unit()})
			}
		})
	}
}

// FreePaddle moves the paddle to the nearest free place when a body is crushing it, or holds it fast against something
// else while the hand pushes.
func FreePaddle(w *ecs.World) ecs.System {
	walls := contactsOf[component.Paddle, component.Wall](w)
	bricks := contactsOf[component.Paddle, component.Brick](w)
	events := ecs.NewWriter[frame.Event](w)
	paddle, board, room := findPaddle(w), newBoard(w), newRoom(w)
	return func() {
		onWalls, onBricks := walls.Read(), bricks.Read()
		opposed := func(normal geom.Vec) (found bool) {
			const facing = -0.5
			for _, contact := range onWalls {
				found = found || contact.Normal.Dot(normal) < facing
			}
			for _, contact := range onBricks {
				found = found || contact.Solid && contact.Normal.Dot(normal) < facing
			}
			return found
		}
		body, state, motion := board.bodies.Get(paddle.entity()), paddle.state(), paddle.motion()
		var pressed, pushing bool
		for _, contact := range onBricks {
			if contact.Solid && board.movable(contact.B) {
				pressed = true
				pushing = pushing || opposed(contact.Normal) && blockedTravel(paddle, contact.Touch) > frame.InputStep
			}
		}
		if motion.Position.Dist(state.PinnedAt) > pinnedReach {
			state.Pinned, state.PinnedAt = 0, motion.Position
		}
		if pushing {
			state.Pinned++
		}
		if body == nil || state.Pinned < pinnedTicks && (!pressed || room.space.World.Sunk(body.Handle) <= sunkShare*frame.PaddleRadius) {
			return
		}
		// A thicker paddle is looked for, so that the place is not in the same cleft.
		shape, roomy := body.Shape, body.Shape
		roomy.Radius *= 2
		place, _ := room.ignoring(body.Handle).nearest(roomy, motion.Position)
		events.Send(frame.Event{Kind: frame.PaddleFreed, At: motion.Position, Direction: place.Sub(motion.Position)})
		*motion = component.Motion{Position: place}
		state.Hand, state.Was, state.Pinned = place, place, 0
		board.bodies.Add(paddle.entity(), component.Body{Shape: shape})
	}
}

// DodgeWithHeldBall has the held ball, which has no body to stop one with, give way to bodies and roll back afterwards.
func DodgeWithHeldBall(w *ecs.World) ecs.System {
	held := ecs.NewQuery3[component.Held, component.Ball, component.Motion](w)
	roster, room := ecs.Resource[component.Roster](w), newRoom(w)
	return func() {
		if len(roster.Parts) == 0 {
			return
		}
		held.Each(func(_ ecs.Entity, held *component.Held, ball *component.Ball, motion *component.Motion) {
			shape := ballShape(ball.Radius)
			nearer := motion.Position.Add(held.Home.Sub(motion.Position).Limit(homingSpeed * frame.TickSeconds))
			switch {
			case !room.touches(shape, nearer, solids):
				motion.Position = nearer
			case room.touches(shape, motion.Position, solids):
				motion.Position, _ = room.nearest(shape, motion.Position)
			}
		})
	}
}
