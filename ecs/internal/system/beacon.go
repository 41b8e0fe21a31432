package system

import (
	"math"
	"slices"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

const (
	beaconBricks = 3
	// beaconPatience is how many times the rescue time must pass without progress.
	beaconPatience = 1.5
	// beaconTurn, in rad/s, is how fast a ball curves towards a lit brick.
	beaconTurn = 2
)

// LightBeacon lights up the last few bricks when no brick has been damaged for a while. They stay lit.
func LightBeacon(w *ecs.World) ecs.System {
	damaged := ecs.NewReader[component.BrickDamaged](w)
	destroyed := ecs.NewReader[component.BrickDestroyed](w)
	events := ecs.NewWriter[frame.Event](w)
	config, rules := ecs.Resource[configs.Physics](w), ecs.Resource[configs.Rules](w)
	beacon, board, play := ecs.Resource[component.Beacon](w), ecs.Resource[component.Board](w), ecs.Resource[component.Play](w)
	return func() {
		if len(damaged.Read())+len(destroyed.Read()) > 0 {
			beacon.Waited = 0
		} else if play.Phase == frame.Playing {
			beacon.Waited++
		}
		beacon.Most = max(beacon.Most, board.Left)
		few, wait := beaconBricks, beaconPatience*config.Assist.RescueSeconds
		if help := rules.Ending; help.HelpShare > 0 {
			few, wait = max(few, int(help.HelpShare*float64(beacon.Most))), help.HelpSeconds
		} else if wait == 0 {
			few = 0
		}
		switch {
		case board.Left > few || board.Left == 0:
			beacon.Lit = false
		case !beacon.Lit && beacon.Waited >= ticks(wait):
			beacon.Lit = true
			events.Send(frame.Event{Kind: frame.BeaconLit})
		}
	}
}

// CurveToBeacon bends each ball towards the nearest lit brick ahead of it that it can break, is in clear sight, and
// is not beside a level-down brick.
func CurveToBeacon(w *ecs.World) ecs.System {
	beacon := ecs.Resource[component.Beacon](w)
	balls, board := newBalls(w), newBoard(w)
	return func() {
		if !beacon.Lit {
			return
		}
		if beacon.Revision != board.Revision {
			beacon.Revision, beacon.Targets = board.Revision, beaconTargets(board, beacon.Targets[:0])
		}
		balls.inPlay.Each(func(_ ecs.Entity, ball *component.Ball, motion *component.Motion) {
			nearest, turn := math.Inf(1), 0.0
			for _, target := range beacon.Targets {
				middle := board.snapshot(target).Middle
				towards := middle.Sub(motion.Position)
				ahead := motion.Velocity.Dot(towards)
				if ahead > 0 && towards.Len() < nearest &&
					balls.room.firstInLine(motion.Position, middle, ball.Radius, anyBrick) == target {
					nearest, turn = towards.Len(), math.Atan2(motion.Velocity.Cross(towards), ahead)
				}
			}
			const step = beaconTurn * frame.TickSeconds
			motion.Velocity = motion.Velocity.Rotate(geom.Clamp(turn, -step, step))
		})
	}
}

func beaconTargets(board board, targets []ecs.Entity) []ecs.Entity {
	sendsBack := func(e ecs.Entity) bool { return board.kindOf(e).Brick == levels.LevelDown }
	for e, kind := range board.all {
		var beside [8]ecs.Entity
		if owed(board.bricks.Get(e)) > 0 && kind.BallBreaks() && !slices.ContainsFunc(board.neighbours(beside[:0], board.snapshot(e)), sendsBack) {
			targets = append(targets, e)
		}
	}
	return targets
}
