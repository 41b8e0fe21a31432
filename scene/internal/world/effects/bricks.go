package effects

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/pieces"
)

// change is something that has just happened to one brick.
type change struct {
	kind  changeKind
	start float64
	brick pieces.Brick
	// push is the way that it was struck, or how far it goes as it sinks.
	push geom.Vec
}

type changeKind uint8

const (
	struck changeKind = iota + 1 // it flashes and rocks
	born                         // it grows
	died                         // it has gone, and shrinks away
	sunk                         // it has gone, and falls into a pocket or the pit
)

// changeSeconds is how long each shows.
const changeSeconds = 0.32

// mostChanges is enough for a generation of Life in which every cell changes.
const mostChanges = levels.Rows * levels.Columns

func (e *Effects) change(kind changeKind, brick pieces.Brick, push geom.Vec) {
	if len(e.changes) < mostChanges {
		e.changes = append(e.changes, change{kind, e.now - frame.TickSeconds, brick, push})
	}
}

// forgetChanges drops those that have played out, which are the first.
func (e *Effects) forgetChanges() {
	over := 0
	for over < len(e.changes) && e.now-e.changes[over].start > changeSeconds+frame.TickSeconds {
		over++
	}
	e.changes = e.changes[:copy(e.changes, e.changes[over:])]
}

// Animate makes bricks flash, rock and grow as they do at a time, and appends those that are shrinking away.
func (e *Effects) Animate(bricks []pieces.Brick, now float64) []pieces.Brick {
	standing := len(bricks)
	for i := range e.changes {
		c := &e.changes[i]
		left := geom.Clamp(1-(now-c.start)/changeSeconds, 0, 1)
		if c.kind == died || c.kind == sunk {
			bricks = append(bricks, c.brick)
			c.show(&bricks[len(bricks)-1], left, e.reducedMotion())
			continue
		}
		for j := range standing {
			if b := &bricks[j]; b.Is(&c.brick) {
				c.show(b, left, e.reducedMotion())
				break
			}
		}
	}
	return bricks
}

func (c *change) show(b *pieces.Brick, left float64, reducedMotion bool) {
	switch {
	case c.kind == born:
		b.Shrink = left * left
	case c.kind == died, c.kind == sunk && reducedMotion:
		b.Shrink = 1 - left*left
	case c.kind == sunk:
		done := 1 - left
		b.At, b.Tip = b.At.Add(c.push.Scale(1-left*left)), c.push.WithLen(0.8*done)
		b.Lift, b.Shrink = -1.8*done*done, max(0.55*done, 1-8*left)
	case !b.Kind.Kind().BallBreaks(): // it may be as large as a wall, and stands firm
		b.Flash = 0.25 * left
	case reducedMotion:
		b.Flash = 0.4 * left
	default:
		b.Flash, b.Tip = 0.8*left, c.push.Scale(0.2*left*math.Sin(9*(1-left)))
	}
}

// DropInSeconds is the time by which all the bricks of a new level stand.
const DropInSeconds = 0.9

// DropIn lifts the bricks that have yet to land, some seconds after their level began. They come in a wave from the far end.
func DropIn(bricks []pieces.Brick, seconds float64) {
	const fall, height = 0.38, 7.0
	if seconds >= DropInSeconds {
		return
	}
	for i := range bricks {
		b := &bricks[i]
		wave := geom.Clamp((levels.FieldHeight/2-b.Middle().Y+0.3*math.Abs(b.Middle().X))/(levels.FieldHeight+6), 0, 1)
		done := geom.Clamp((seconds-wave*(DropInSeconds-fall))/fall, 0, 1)
		b.Lift, b.Shrink = height*(1-done*done), max(0, 1-3*done)
		b.Tip = geom.Heading(b.At.X + 2*b.At.Y).Scale(0.7 * (1 - done))
	}
}

func (e *Effects) brickOf(event frame.Event) pieces.Brick {
	return pieces.BrickOf(event, e.before, e.look)
}

// struckAt returns where a brick was struck: by the nearest ball if one touches it, and else on the side of the blow.
func struckAt(brick *pieces.Brick, event frame.Event, balls []frame.Ball) geom.Vec {
	const touching = 0.4 // a ball has flown on for part of a tick
	for i := range balls {
		if point := brick.Nearest(balls[i].Position); point.Dist(balls[i].Position) < balls[i].Radius+touching {
			return point
		}
	}
	return brick.Nearest(event.At.Add(directionOf(event)))
}

func (e *Effects) brickHit(event frame.Event, f *frame.Frame) {
	brick := e.brickOf(event)
	point := struckAt(&brick, event, f.Balls)
	e.change(struck, brick, directionOf(event).Scale(-1))
	e.sparks(6, point, directionOf(event).Scale(10), 1.4, sparkColour)
	if event.Brick.Kind().BallBreaks() {
		e.spray(4, 1.2, 0.2, particle{kind: shard, life: 0.7, at: point, velocity: directionOf(event).Scale(5), rise: 9, size: 0.24, colour: brick.Style(e.look).Body})
	}
	e.showPoints(event)
}

func (e *Effects) brickDestroyed(event frame.Event, f *frame.Frame) {
	brick := e.brickOf(event)
	style, kind := brick.Style(e.look), event.Brick.Kind()
	switch {
	case e.wasPotted(event.ID, f): // and sinks whole
	case e.reducedMotion():
		e.change(died, brick, geom.Vec{})
	default:
		e.shatter(&brick, event.Direction.WithLen(-2.5), style.Body)
	}
	e.add(particle{kind: ember, life: 0.3, at: event.At, size: 2.1, colour: style.Body.Alpha(0.45)})
	e.sparks(6, event.At, up.Scale(13), math.Pi, sparkColour)
	if kind.Effect != levels.NoEffect && kind.Effect != levels.PushBall { // addLabel what it did
		tint := style.Body.Mix(colour.White, 0.55)
		if kind.Family == levels.HazardFamily {
			tint = art.Danger(e.look.Access)
		}
		e.add(particle{kind: ripple, life: 0.5, at: event.At, size: 2.4, colour: tint})
		if kind.Effect != levels.GiveLife {
			e.addLabel(event.At.Sub(up), particle{life: 1.3, size: 15, words: kind.Name, colour: tint})
		}
	}
	if kind.Effect == levels.Explode {
		e.fire(event, nil)
		e.burst(event.At, 3.2, art.Fire)
		e.shake(directionOf(event).Scale(0.25))
	}
	e.showPoints(event)
}

func (e *Effects) brickBorn(event frame.Event, _ *frame.Frame) {
	if !e.reducedMotion() {
		e.change(born, e.brickOf(event), geom.Vec{})
	}
}

func (e *Effects) brickDied(event frame.Event, _ *frame.Frame) {
	if !e.reducedMotion() {
		e.change(died, e.brickOf(event), geom.Vec{})
	}
}
