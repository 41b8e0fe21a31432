package system

import (
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics/geom"
)

const (
	// After stalemateSeconds of play without a blow, the table is looked at about every second. The bricks are given
	// up after stalemateLooks in a row that find none of them within reach.
	stalemateSeconds = 10
	stalemateLooks   = 20
	// lookTicks is off a whole second, so as not to keep time with a motor.
	lookTicks = 127
)

// GiveUpBricks takes away the needed bricks, for no points, when bodies have long kept them all out of reach.
func GiveUpBricks(w *ecs.World) ecs.System {
	events := ecs.NewWriter[frame.Event](w)
	stalemate, beacon := ecs.Resource[component.Stalemate](w), ecs.Resource[component.Beacon](w)
	board, balls, paddle := newBoard(w), newBalls(w), findPaddle(w)
	return func() {
		if len(board.Parts) == 0 || beacon.Waited < ticks(stalemateSeconds) {
			*stalemate = component.Stalemate{}
			return
		}
		if beacon.Waited < stalemate.NextLook {
			return
		}
		starts := []geom.Vec{paddle.motion().Position}
		balls.all.Each(func(_ ecs.Entity, _ *component.Ball, motion *component.Motion) {
			starts = append(starts, motion.Position)
		})
		needed := board.needed()
		if anyWithinReach(board, balls.config, slices.Concat(needed, board.armour()), starts) {
			*stalemate = component.Stalemate{NextLook: beacon.Waited + ticks(stalemateSeconds)}
			return
		}
		stalemate.NextLook = beacon.Waited + lookTicks
		if stalemate.Looks++; stalemate.Looks < stalemateLooks {
			return
		}
		*stalemate = component.Stalemate{}
		for _, e := range needed {
			brick := board.snapshot(e)
			events.Send(frame.Event{Kind: frame.BrickDied, At: brick.Middle, Brick: brick.Kind, ID: brick.ID})
			w.Despawn(e)
		}
	}
}

// armour returns the spare bricks that balls break, which may lie over the needed ones or set off a phase.
func (b board) armour() []ecs.Entity {
	return slices.DeleteFunc(slices.Clone(b.Parts), func(e ecs.Entity) bool {
		return !b.bricks.Get(e).Spare || b.bricks.Get(e).Regrown || !b.kindOf(e).BallBreaks()
	})
}

// anyWithinReach reports whether a ball from one of the starts could touch one of the bricks that balls break, or
// the paddle, from the first start, one of the others.
func anyWithinReach(board board, config *configs.Physics, bricks []ecs.Entity, starts []geom.Vec) bool {
	floor := lattice{radius: config.Ball.Radius}
	for e := range board.all {
		if brick := board.snapshot(e); !brick.Regrown || !brick.Kind.Kind().BallBreaks() {
			floor.block(brick)
		}
	}
	rolled := floor.flood(starts, 0)
	swept := floor.flood(starts[:1], config.Paddle.Length/2-floor.radius)
	return slices.ContainsFunc(bricks, func(e ecs.Entity) bool {
		if brick := board.snapshot(e); brick.Kind.Kind().BallBreaks() {
			return rolled.touches(brick)
		}
		return swept.touches(board.snapshot(e))
	})
}
