package system

import (
	"math"

	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics/geom"
)

const (
	stickSeconds = 2
	// stickGap, in u, keeps a stuck ball just clear of the paddle, so that it is free when it leaves.
	stickGap = 0.06
	// stickMargin, in u, is as far as the paddle can speed up by in a tick, so a ball is let go while it has room.
	stickMargin = 0.3
)

// stuckBalls finds those that ride the paddle. They have no body, so whatever puts up a brick asks here as well as in
// the physics world.
type stuckBalls struct {
	query *ecs.Query2[component.Ball, component.Motion]
}

func newStuckBalls(w *ecs.World) stuckBalls {
	return stuckBalls{ecs.NewQuery2[component.Ball, component.Motion](w, ecs.With[component.Stuck]())}
}

// within reports whether one is less than a gap from a brick. Distance gives that from a place to the brick's edge.
func (s stuckBalls) within(gap float64, distance func(geom.Vec) float64) (found bool) {
	s.query.Each(func(_ ecs.Entity, ball *component.Ball, motion *component.Motion) {
		found = found || distance(motion.Position) < gap+ball.Radius
	})
	return found
}

// seatOn returns where a stuck ball rides, an offset from the paddle's centre.
func seatOn(paddle thePaddle, offset, radius float64) geom.Vec {
	along, reach := paddle.along(), paddle.length()/2-frame.PaddleRadius
	return paddle.motion().Position.
		Add(along.Scale(geom.Clamp(offset, -reach, reach))).
		Add(along.Perp().Scale(frame.PaddleRadius + radius + stickGap))
}

// wayOff returns the free place nearest to a stuck ball's seat that is not under the paddle.
func wayOff(paddle thePaddle, room room, seat geom.Vec, radius float64) geom.Vec {
	along, length := paddle.along(), paddle.length()
	place, _ := searchAround(seat, length, func(place geom.Vec) bool {
		offset := place.Sub(paddle.motion().Position)
		under := along.Cross(offset) < 0 && math.Abs(along.Dot(offset)) < length/2
		return !under && room.fits(ballShape(radius), place)
	})
	return place
}

// StickBalls takes a ball that lands on a sticky paddle's top out of play. One with no room to ride stays in play.
func StickBalls(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	bodies := ecs.Components[component.Body](w)
	effects := ecs.Resource[component.Effects](w)
	stuck, tempo, paddle, room := newTimed[component.Stuck](w), newTempo(w), findPaddle(w), newRoom(w)
	return onPaddleBounce(w, func(bounce paddleBounce) {
		if !bounce.onTop || !running(effects, frame.StickyPaddle) {
			return
		}
		if radius := bounce.ball.Radius; room.touches(ballShape(radius+stickMargin), seatOn(paddle, bounce.offset, radius), solids) {
			return
		}
		speed := max(bounce.motion.Velocity.Len(), tempo.now().Cruise())
		*bounce.motion = component.Motion{Position: bounce.motion.Position, Angle: bounce.motion.Angle}
		events.Send(frame.Event{Kind: frame.BallStuck, At: bounce.motion.Position})
		bodies.Remove(bounce.entity)
		stuck.addFor(bounce.entity, component.Stuck{Offset: bounce.offset, Speed: speed}, stickSeconds)
	})
}

// CarryStuckBalls moves stuck balls with the paddle. A ball leaves along the paddle's normal at a click, when its time
// is up, or when it is about to be carried into a brick or a wall.
func CarryStuckBalls(w *ecs.World) ecs.System {
	expired := ecs.NewReader[component.Expired[component.Stuck]](w)
	events := ecs.NewWriter[frame.Event](w)
	riding := ecs.NewQuery3[component.Stuck, component.Ball, component.Motion](w)
	input := ecs.Resource[frame.Input](w)
	stuck, balls, paddle := newTimed[component.Stuck](w), newBalls(w), findPaddle(w)
	var leaving []component.Expired[component.Stuck]
	return func() {
		leaving = append(leaving[:0], expired.Read()...)
		riding.Each(func(e ecs.Entity, seat *component.Stuck, ball *component.Ball, motion *component.Motion) {
			motion.Position = seatOn(paddle, seat.Offset, ball.Radius)
			next := motion.Position.Add(paddle.motion().Velocity.Scale(frame.TickSeconds))
			blocked := w.Alive(balls.room.firstInLine(motion.Position, next, ball.Radius+stickMargin, solids))
			if blocked || input.Actions.Has(frame.Serve) {
				leaving = append(leaving, component.Expired[component.Stuck]{Entity: e, Was: *seat})
			}
		})
		for _, rider := range leaving {
			if w.Alive(rider.Entity) {
				normal := paddle.along().Perp()
				stuck.cancel(rider.Entity)
				motion := balls.motions.Get(rider.Entity)
				motion.Position = wayOff(paddle, balls.room, motion.Position, balls.store.Get(rider.Entity).Radius)
				balls.launch(rider.Entity, normal.Scale(rider.Was.Speed))
				events.Send(frame.Event{Kind: frame.BallServed, At: balls.motions.Get(rider.Entity).Position, Direction: normal})
			}
		}
	}
}
