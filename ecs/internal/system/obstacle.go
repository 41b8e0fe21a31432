package system

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics"
)

const (
	// slamSpeed, in u/s, is how fast the paddle must hit something for a slam.
	slamSpeed = 50
	// slamNudge is the share of that speed which every ball gets, up to strongestNudge u/s.
	slamNudge      = 0.015
	strongestNudge = 2
)

// obstacleTouches reads the paddle's solid contacts with walls, and with bricks that are still standing.
// A wall's brick is [levels.Empty].
func obstacleTouches(w *ecs.World) func(visit func(physics.Touch, levels.Brick)) {
	walls := contactsOf[component.Paddle, component.Wall](w)
	bricks := contactsOf[component.Paddle, component.Brick](w)
	board := newBoard(w)
	return func(visit func(physics.Touch, levels.Brick)) {
		for _, contact := range walls.Read() {
			visit(contact.Touch, levels.Empty)
		}
		for _, contact := range bricks.Read() {
			if contact.Solid && w.Alive(contact.B) {
				visit(contact.Touch, board.kindOf(contact.B).Brick)
			}
		}
	}
}

// blockedTravel returns how far the hand has gone on into something that stopped the paddle.
func blockedTravel(paddle thePaddle, touch physics.Touch) float64 {
	return max(0, paddle.motion().Position.Sub(paddle.state().Hand).Dot(touch.Normal))
}

// DiscardBlockedTravel forgets the hand's travel into walls and bricks, so that the paddle leaves them the moment
// the hand turns back.
func DiscardBlockedTravel(w *ecs.World) ecs.System {
	eachTouch := obstacleTouches(w)
	paddle := findPaddle(w)
	discard := func(touch physics.Touch, _ levels.Brick) {
		state := paddle.state()
		state.Hand = state.Hand.Add(touch.Normal.Scale(blockedTravel(paddle, touch)))
	}
	return func() { eachTouch(discard) }
}

// SlamPaddle nudges every ball when the paddle hits a wall or a brick hard.
func SlamPaddle(w *ecs.World) ecs.System {
	eachTouch := obstacleTouches(w)
	events := ecs.NewWriter[frame.Event](w)
	balls := newBalls(w)
	var hardest physics.Touch
	var struck levels.Brick
	keepHardest := func(touch physics.Touch, brick levels.Brick) {
		if touch.Began && touch.Speed > hardest.Speed {
			hardest, struck = touch, brick
		}
	}
	return func() {
		hardest = physics.Touch{}
		eachTouch(keepHardest)
		if hardest.Speed < slamSpeed {
			return
		}
		nudge := hardest.Normal.Scale(-min(slamNudge*hardest.Speed, strongestNudge))
		balls.inPlay.Each(func(_ ecs.Entity, _ *component.Ball, motion *component.Motion) {
			motion.Velocity = motion.Velocity.Add(nudge)
		})
		slam := touchEvent(frame.PaddleSlammed, hardest)
		slam.Brick = struck
		events.Send(slam)
	}
}
