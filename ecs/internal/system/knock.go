package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
)

// TrackSenders notes what last touched each loose body. The later touch passes on to the loose bodies that it touches
// or is joined to, so a chain of blows belongs to the ball or the paddle that began it.
func TrackSenders(w *ecs.World) ecs.System {
	balls := contactsOf[component.Ball, component.Brick](w)
	paddles := contactsOf[component.Paddle, component.Brick](w)
	bricks := contactsOf[component.Brick, component.Brick](w)
	joints := ecs.NewQuery1[component.Joint](w)
	clock := ecs.Resource[component.Clock](w)
	r := newRigging(w)
	send := func(brick ecs.Entity, by component.Sender) {
		if loose := r.loose.Get(r.assemblyOf(brick)); loose != nil {
			loose.Sent = component.Sent{By: by, Tick: clock.Ticks}
		}
	}
	share := func(first, second ecs.Entity) {
		switch a, b := r.loose.Get(first), r.loose.Get(second); {
		case a == nil || b == nil:
		case a.Sent.Tick > b.Sent.Tick:
			b.Sent = a.Sent
		default:
			a.Sent = b.Sent
		}
	}
	return func() {
		for _, contact := range balls.Read() {
			send(contact.B, component.SentByBall)
		}
		for _, contact := range paddles.Read() {
			if contact.Solid {
				send(contact.B, component.SentByPaddle)
			}
		}
		joints.Each(func(_ ecs.Entity, joint *component.Joint) { share(joint.A, joint.B) })
		for _, contact := range bricks.Read() {
			share(r.assemblyOf(contact.A), r.assemblyOf(contact.B))
		}
	}
}

// earns reports whether what a loose body does now counts: not if the paddle shoved it, nor once the level has ended.
func earns(loose *component.Loose, play *component.Play) bool {
	return loose.Sent.By != component.SentByPaddle && play.Outcome == frame.Undecided
}

// trickBy returns a bonus if a ball sent the body.
func trickBy(loose *component.Loose, bonus frame.Bonus) frame.Bonus {
	if loose.Sent.By != component.SentByBall {
		return frame.NoBonus
	}
	return bonus
}

// StrikeWithBodies deals a blow to both bricks where a loose body strikes hard. It spares those that shots spare.
func StrikeWithBodies(w *ecs.World) ecs.System {
	contacts := contactsOf[component.Brick, component.Brick](w)
	struck := ecs.NewWriter[component.BrickStruck](w)
	events := ecs.NewWriter[frame.Event](w)
	rules, effects := ecs.Resource[configs.Rules](w), ecs.Resource[component.Effects](w)
	play := ecs.Resource[component.Play](w)
	board := newBoard(w)
	obstacle := func(brick ecs.Entity) bool {
		return board.kindOf(brick).Has(levels.Unbreakable) && !board.loose.Has(board.assemblyOf(brick))
	}
	return func() {
		for _, contact := range contacts.Read() {
			if hard := rules.Bodies.KnockSpeed; !contact.Began || hard == 0 || contact.Speed <= hard*paceUnder(effects, frame.SlowMo) {
				continue
			}
			striker := board.assemblyOf(contact.A)
			if !board.loose.Has(striker) {
				striker = board.assemblyOf(contact.B)
			}
			loose := board.loose.Get(striker)
			if loose == nil {
				continue
			}
			knock := touchEvent(frame.BodyKnocked, contact.Touch)
			knock.ID = board.assemblies.Get(striker).ID
			events.Send(knock)
			trick := trickBy(loose, frame.Cannon)
			if obstacle(contact.A) || obstacle(contact.B) {
				trick = frame.NoBonus
			}
			for _, brick := range [...]ecs.Entity{contact.B, contact.A} {
				if earns(loose, play) && !board.kindOf(brick).Has(levels.ShotProof|levels.Unbreakable) {
					struck.Send(component.BrickStruck{Brick: brick, Touch: contact.Touch, Trick: trick, Knock: true})
					trick = frame.NoBonus
				}
				contact.Normal = contact.Normal.Scale(-1) // it points away from the brick that is struck
			}
		}
	}
}
