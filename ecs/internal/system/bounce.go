package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

// Chipmunk has already bounced the ball when these systems run. They only bend the result.

// topFace is the least share of the paddle's normal in a contact's, for the ball to have landed on its top.
const topFace = 0.2

// paddleBounce is a ball that has just landed on the paddle.
type paddleBounce struct {
	entity ecs.Entity
	ball   *component.Ball
	motion *component.Motion
	// along points to the paddle's right tip, and offset is how far that way from its centre the ball landed.
	along  geom.Vec
	offset float64
	onTop  bool
}

// onPaddleBounce returns a system that calls rule for each ball that has just landed on the paddle.
func onPaddleBounce(w *ecs.World, rule func(paddleBounce)) ecs.System {
	contacts := contactsOf[component.Ball, component.Paddle](w)
	balls, paddle := newBalls(w), findPaddle(w)
	return func() {
		for _, contact := range contacts.Read() {
			if !contact.Began || !balls.bodies.Has(contact.A) {
				continue
			}
			along := paddle.along()
			rule(paddleBounce{
				entity: contact.A, ball: balls.store.Get(contact.A), motion: balls.motions.Get(contact.A), along: along,
				offset: contact.Point.Sub(paddle.motion().Position).Dot(along),
				onTop:  contact.Normal.Dot(along.Perp()) > topFace,
			})
		}
	}
}

// BounceOffPaddle gives a ball some of the paddle's recent sideways motion, as speed and as spin. One that lands on top
// also leaves wider the further out it lands, and fast enough to cruise and to reach the top row.
func BounceOffPaddle(w *ecs.World) ecs.System {
	paddle, tempo := findPaddle(w), newTempo(w)
	return onPaddleBounce(w, func(bounce paddleBounce) {
		motion, along := bounce.motion, bounce.along
		english := formula.English(&tempo.config.Paddle, paddle.state().Recent.Dot(along))
		if !bounce.onTop {
			motion.Velocity = motion.Velocity.Add(along.Scale(english))
			motion.Spin -= english / bounce.ball.Radius
			return
		}
		share := 2 * bounce.offset / paddle.length()
		motion.Velocity = tempo.now().OffPaddle(motion.Velocity, motion.Position, along, along.Angle(), share, english)
		motion.Spin += english / bounce.ball.Radius
	})
}

// BiteCushions turns some of a ball's spin into speed along the wall that it has met.
func BiteCushions(w *ecs.World) ecs.System {
	walls := contactsOf[component.Ball, component.Wall](w)
	config, balls := ecs.Resource[configs.Physics](w), newBalls(w)
	return func() {
		for _, contact := range walls.Read() {
			if contact.Began && config.Ball.Bite > 0 {
				motion, radius := balls.motions.Get(contact.A), balls.store.Get(contact.A).Radius
				velocity, rim := formula.Bitten(&config.Ball, motion.Velocity, contact.Normal, motion.Spin*radius)
				motion.Velocity, motion.Spin = velocity, rim/radius
			}
		}
	}
}

// KeepOffHorizontal steepens a plain bounce off a wall or a brick that would leave the ball running level.
func KeepOffHorizontal(w *ecs.World) ecs.System {
	walls := contactsOf[component.Ball, component.Wall](w)
	bricks := contactsOf[component.Ball, component.Brick](w)
	config, board := ecs.Resource[configs.Physics](w), newBoard(w)
	return func() {
		for _, contact := range walls.Read() {
			if motion := board.motions.Get(contact.A); contact.Began {
				motion.Velocity = formula.Steepened(motion.Velocity, contact.Normal, config.Assist.MinAngle)
			}
		}
		for _, contact := range bricks.Read() {
			motion, part := board.motions.Get(contact.A), board.parts.Get(contact.B)
			switch kind := board.kindOf(contact.B); {
			case !contact.Began || kind.Effect == levels.PushBall || kind.Effect == levels.TeleportBall:
			case part != nil:
				motion.Velocity = formula.SteepenedOff(part.Shape.Kind, motion.Velocity, contact.Normal, config.Assist.MinAngle)
			default:
				motion.Velocity = formula.Steepened(motion.Velocity, contact.Normal, config.Assist.MinAngle)
			}
		}
	}
}
