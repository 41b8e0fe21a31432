package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
	"carom/physics"
	"carom/physics/geom"
)

const (
	maxBalls = 64
	// smallestRadius, in u, is what the length of a substep is set for. A smaller ball could get inside a brick.
	smallestRadius = 0.3
	// splitAngle is how far each of two new balls turns from the one they came from.
	splitAngle = 30 // degrees
)

// balls makes balls and puts them in play.
type balls struct {
	spawner
	room   room
	config *configs.Physics
	store  *ecs.Store[component.Ball]
	held   *ecs.Store[component.Held]
	all    *ecs.Query2[component.Ball, component.Motion]
	inPlay *ecs.Query2[component.Ball, component.Motion]
}

func newBalls(w *ecs.World) balls {
	return balls{
		newSpawner(w), newRoom(w), ecs.Resource[configs.Physics](w),
		ecs.Components[component.Ball](w), ecs.Components[component.Held](w),
		ecs.NewQuery2[component.Ball, component.Motion](w),
		ecs.NewQuery2[component.Ball, component.Motion](w, ecs.With[component.Body]()),
	}
}

// add makes a ball that is not in play yet. DriveBalls sets its speed limits.
func (b balls) add(motion component.Motion, radius float64) ecs.Entity {
	e, id := b.spawn(motion, 0)
	ecs.Components[component.Growth](b.world).Add(e, component.Growth{Radius: radius / b.scale()})
	ecs.Components[component.Idle](b.world).Add(e, component.Idle{})
	ecs.Components[component.Approach](b.world).Add(e, component.Approach{})
	ecs.Components[component.Stroke](b.world).Add(e, component.Stroke{})
	b.store.Add(e, component.Ball{ID: id, Radius: radius})
	return e
}

// scale returns what the config multiplies the size of every ball by.
func (b balls) scale() float64 { return b.config.Ball.Radius / frame.BallRadius }

// launch puts a ball in play, at the nearest free place. Call it outside queries, so that the next search sees it.
func (b balls) launch(e ecs.Entity, velocity geom.Vec) {
	motion, radius := b.motions.Get(e), b.store.Get(e).Radius
	motion.Position, _ = b.room.nearest(ballShape(radius), motion.Position)
	motion.Velocity = velocity
	b.embody(e, physics.Ball, radius)
}

// requestPair asks for two more balls that leave in a Y.
func requestPair(requests *ecs.Writer[component.BallRequested], from component.Motion, radius float64) {
	const apart = 2.2 // radii: each starts on its own side, so that the three do not collide
	for _, side := range [...]float64{1, -1} {
		turned := component.Motion{
			Position: from.Position.Add(from.Velocity.Perp().WithLen(side * apart * radius)),
			Velocity: from.Velocity.Rotate(side * geom.Radians(splitAngle)),
		}
		requests.Send(component.BallRequested{Motion: turned, Radius: radius})
	}
}

// AddBalls makes the balls that bricks, pickups and plugins ask for, up to the limit, while the player has the paddle.
func AddBalls(w *ecs.World) ecs.System {
	requests := ecs.NewReader[component.BallRequested](w)
	events := ecs.NewWriter[frame.Event](w)
	balls, play := newBalls(w), ecs.Resource[component.Play](w)
	return func() {
		for _, request := range requests.Read() {
			if balls.all.Count() >= maxBalls || !play.Phase.InControl() {
				return
			}
			if motion := request.Motion; request.Radius <= 0 || !geom.Finite(request.Radius+motion.Position.Len()+motion.Velocity.Len()) {
				continue
			}
			if place, ok := balls.room.nearby(ballShape(request.Radius), request.Motion.Position); ok {
				balls.launch(balls.add(component.Motion{Position: place}, request.Radius), request.Motion.Velocity)
				events.Send(frame.Event{Kind: frame.BallAdded, At: place})
			}
		}
	}
}

// GrowBalls brings each ball to the size it is meant to have. Growth waits for room.
func GrowBalls(w *ecs.World) ecs.System {
	inPlay := ecs.NewQuery3[component.Ball, component.Body, component.Motion](w)
	waiting := ecs.NewQuery3[component.Ball, component.Held, component.Motion](w)
	balls, growths := newBalls(w), ecs.Components[component.Growth](w)
	return func() {
		waiting.Each(func(_ ecs.Entity, ball *component.Ball, held *component.Held, motion *component.Motion) {
			if wanted := balls.config.Ball.Radius; wanted < ball.Radius || wanted > ball.Radius && balls.room.fits(ballShape(wanted), motion.Position) {
				ball.Radius, held.AimedFor = wanted, component.Sightline{}
			}
		})
		inPlay.Each(func(e ecs.Entity, ball *component.Ball, body *component.Body, motion *component.Motion) {
			wanted := max(smallestRadius, growths.Get(e).Radius*balls.scale())
			if wanted < ball.Radius || wanted > ball.Radius && balls.room.canGrow(body, motion, ballShape(wanted)) {
				ball.Radius, body.Shape.Radius = wanted, wanted
			}
		})
	}
}

// DriveBalls sets what pulls each ball, its mass, its speed limits, and how fast time runs for it.
func DriveBalls(w *ecs.World) ecs.System {
	driven := ecs.NewQuery3[component.Ball, component.Motion, component.Drive](w)
	idles, approaches := ecs.Components[component.Idle](w), ecs.Components[component.Approach](w)
	config := ecs.Resource[configs.Physics](w)
	magnet := ecs.Resource[component.Magnet](w)
	effects := ecs.Resource[component.Effects](w)
	tempo := newTempo(w)
	return func() {
		gravity, minSpeed := tempo.now().Gravity, tempo.now().MinSpeed()
		pace := paceUnder(effects, frame.SlowMo) * paceUnder(effects, frame.Slowed) * under(effects, frame.Overdrive, overdrivePace)
		mass := config.Ball.Mass * under(effects, frame.HeavyBall, formula.HeavyMass)
		driven.Each(func(e ecs.Entity, ball *component.Ball, motion *component.Motion, drive *component.Drive) {
			approaches.Get(e).Velocity = motion.Velocity
			drive.Drive, drive.Pace = physics.Drive{Pull: gravity, MinSpeed: minSpeed, MaxSpeed: config.Ball.MaxSpeed, Mass: mass}, pace
			if idles.Get(e).Hurried {
				drive.Pace = hurriedPace
			}
			if config.Ball.Curve > 0 {
				drive.Pull = drive.Pull.Add(formula.Curve(&config.Ball, motion.Velocity, motion.Spin*ball.Radius))
			}
			if magnet.Active {
				drive.Pull = drive.Pull.Add(frame.MagnetPullFrom(magnet.At, motion.Position))
			}
		})
	}
}

// AnnounceBounces tells the world outside of the bounces that no other rule reports.
func AnnounceBounces(w *ecs.World) ecs.System {
	return inTurn(
		announce[component.Wall](w, frame.WallHit),
		announce[component.Paddle](w, frame.PaddleHit),
		announce[component.Shield](w, frame.ShieldHit),
		announce[component.Ball](w, frame.BallsCollided),
		announce[component.Hazard](w, frame.BallsCollided),
	)
}

func announce[Struck any](w *ecs.World, kind frame.EventKind) ecs.System {
	contacts := contactsOf[component.Ball, Struck](w)
	events := ecs.NewWriter[frame.Event](w)
	return func() {
		for _, contact := range contacts.Read() {
			if contact.Began {
				events.Send(touchEvent(kind, contact.Touch))
			}
		}
	}
}
