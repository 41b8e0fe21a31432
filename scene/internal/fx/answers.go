package fx

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
)

// answers says how each event shows. Those left out are plain to see, or belong to the HUD.
var answers = [...]func(*Effects, frame.Event, *frame.Frame){
	frame.BallServed:     (*Effects).ring,
	frame.WallHit:        (*Effects).bounce,
	frame.PaddleHit:      (*Effects).paddleHit,
	frame.ShieldHit:      (*Effects).shieldHit,
	frame.BallsCollided:  (*Effects).bounce,
	frame.BallStuck:      (*Effects).ring,
	frame.BrickHit:       (*Effects).brickHit,
	frame.BrickDestroyed: (*Effects).brickDestroyed,
	frame.BrickIgnited:   (*Effects).fire,
	frame.BrickBorn:      (*Effects).brickBorn,
	frame.BrickDied:      (*Effects).brickDied,
	frame.BallKicked:     (*Effects).kicked,
	frame.BallTeleported: (*Effects).teleported,
	frame.BallAdded:      (*Effects).ring,
	frame.BallRemoved:    (*Effects).ring,
	frame.BallNudged:     (*Effects).ring,
	frame.BallReturned:   (*Effects).ring,
	frame.PaddleSlammed:  (*Effects).slammed,
	frame.MagnetWoken:    (*Effects).ring,
	frame.HazardReleased: (*Effects).hazardReleased,
	frame.HazardBounced:  (*Effects).bounce,
	frame.HazardGone:     (*Effects).ring,
	frame.PickupCaught:   (*Effects).caught,
	frame.ShotFired:      (*Effects).muzzle,
	frame.LifeLost:       (*Effects).lifeLost,
	frame.LifeGained:     (*Effects).lifeGained,
	frame.LevelCleared:   (*Effects).celebrate,
}

var (
	up     = geom.V(0, 1)
	warmth = colour.Hex(0xffd98c)
)

// away returns the direction in which a contact throws things.
func away(event frame.Event) geom.Vec {
	if event.Direction == (geom.Vec{}) {
		return up
	}
	return event.Direction.Unit()
}

func (e *Effects) brickLook(event frame.Event) art.Look {
	row := min(max(levels.CellAt(event.At).Row, 0), levels.Rows-1)
	return art.BrickLook(event.Brick, e.look.Plain[row], e.look.Access)
}

func (e *Effects) sparks(count int, at, velocity geom.Vec, spread float64, tint colour.Colour) {
	e.spray(count, spread, 0.2, particle{kind: spark, life: 0.38, at: at, velocity: velocity, size: 0.1, colour: tint})
}

func (e *Effects) burst(at geom.Vec, size float64, tint colour.Colour) {
	e.add(particle{kind: ripple, life: 0.45, at: at, size: size, colour: tint})
	e.sparks(int(7*size), at, up.Scale(8*size), math.Pi, tint)
}

// say floats words or points up from a place, kept clear of the rails.
func (e *Effects) say(at geom.Vec, p particle) {
	p.kind, p.at = label, geom.V(geom.Clamp(at.X, -17.5, 17.5), geom.Clamp(at.Y, -14, 13.5))
	if !e.calm() {
		p.velocity = up.Scale(5)
	}
	e.add(p)
}

func (e *Effects) ring(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ripple, life: 0.4, at: event.At, size: 1.2, colour: art.Ivory})
}

func (e *Effects) bounce(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ember, life: 0.22, at: event.At, size: 1.2, colour: warmth.Alpha(0.5)})
	e.sparks(5, event.At, away(event).Scale(5+0.25*event.Speed), 1.3, warmth)
}

func (e *Effects) paddleHit(event frame.Event, f *frame.Frame) {
	e.bounce(event, f)
	if !e.calm() {
		e.squash = spring{e.now, geom.V(geom.Clamp(event.Speed/20, 0.4, 1), 0)}
	}
}

func (e *Effects) shieldHit(event frame.Event, _ *frame.Frame) {
	e.burst(event.At, 1.4, art.EffectBadge(frame.Shield, e.look.Access).Colour)
}

func (e *Effects) pay(event frame.Event) {
	if event.Points > 0 {
		size := 14.0
		if event.Points >= 100 {
			size = 18
		}
		e.say(event.At, particle{life: 0.75, size: size, points: event.Points, colour: art.Ivory})
	}
}

func (e *Effects) brickHit(event frame.Event, _ *frame.Frame) {
	strength := 0.75
	if e.calm() {
		strength = 0.3
	}
	centre := levels.CellAt(event.At).Centre()
	struck := centre.Add(geom.V(away(event).X*levels.CellWidth/2, away(event).Y*levels.CellHeight/2))
	e.add(particle{kind: flash, life: 0.26, at: centre, colour: colour.White.Alpha(strength)})
	e.sparks(6, struck, away(event).Scale(10), 1.4, warmth)
	if event.Brick.Kind().BallBreaks() {
		e.spray(4, 1.2, 0.2, particle{kind: chip, life: 0.5, at: struck, velocity: away(event).Scale(6), size: 0.2, colour: e.brickLook(event).Body})
	}
	e.pay(event)
}

func (e *Effects) brickDestroyed(event frame.Event, _ *frame.Frame) {
	look, kind := e.brickLook(event), event.Brick.Kind()
	e.add(particle{kind: ghost, life: 0.17, at: event.At, colour: look.Body})
	e.add(particle{kind: ember, life: 0.3, at: event.At, size: 2.1, colour: look.Body.Alpha(0.45)})
	e.spray(12, math.Pi, 0.8, particle{kind: chip, life: 0.7, at: event.At, velocity: up.Scale(8), size: 0.32, colour: look.Body})
	e.sparks(6, event.At, up.Scale(13), math.Pi, warmth)
	e.shake(away(event).Scale(-0.07))
	if kind.Effect != levels.NoEffect && kind.Effect != levels.PushBall { // say what it did
		tint := look.Body.Mix(colour.White, 0.55)
		if kind.Family == levels.HazardFamily {
			tint = art.Danger(e.look.Access)
		}
		e.add(particle{kind: ripple, life: 0.5, at: event.At, size: 2.4, colour: tint})
		if kind.Effect != levels.GiveLife {
			e.say(event.At.Sub(up), particle{life: 1.3, size: 15, words: kind.Name, colour: tint})
		}
	}
	if kind.Effect == levels.Explode {
		e.fire(event, nil)
		e.burst(event.At, 3.2, art.Fire)
		e.shake(away(event).Scale(0.25))
	}
	e.pay(event)
}

func (e *Effects) fire(event frame.Event, _ *frame.Frame) {
	e.spray(5, 1.2, 0.8, particle{kind: ember, life: 0.6, at: event.At, velocity: up.Scale(6), size: 1.1, colour: colour.Hex(0xff5a14).Alpha(0.75)})
	e.spray(3, 0.9, 0.5, particle{kind: ember, life: 0.45, at: event.At, velocity: up.Scale(4), size: 0.65, colour: colour.Hex(0xffd24a)})
	e.sparks(4, event.At, up.Scale(12), 1, art.Fire)
}

func (e *Effects) brickBorn(event frame.Event, _ *frame.Frame) {
	if !e.calm() {
		e.add(particle{kind: flash, life: 0.3, at: event.At, colour: colour.White.Alpha(0.35)})
	}
}

func (e *Effects) brickDied(event frame.Event, _ *frame.Frame) {
	if !e.calm() {
		e.add(particle{kind: ghost, life: 0.22, at: event.At, colour: e.brickLook(event).Body.Alpha(0.5)})
	}
}

func (e *Effects) kicked(event frame.Event, _ *frame.Frame) {
	e.sparks(10, event.At, away(event).Scale(20), 0.25, art.Ivory)
}

func (e *Effects) teleported(event frame.Event, _ *frame.Frame) {
	const steps = 14
	tint := e.brickLook(frame.Event{Brick: levels.Teleport}).Body.Mix(colour.White, 0.35)
	e.add(particle{kind: ripple, life: 0.35, at: event.At, size: -2, colour: tint})
	e.burst(event.At.Add(event.Direction), 2, tint)
	for step := range steps { // a dotted way leads the eye to where the ball went
		along := float64(step) / steps
		e.add(particle{kind: ember, born: 0.08 * along, life: 0.4, at: event.At.Add(event.Direction.Scale(along)), size: 0.5, colour: tint})
	}
}

func (e *Effects) slammed(event frame.Event, f *frame.Frame) {
	e.bounce(event, f)
	e.shake(away(event).Scale(-0.22))
}

func (e *Effects) hazardReleased(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ripple, life: 0.6, at: event.At, size: -2.6, colour: art.Danger(e.look.Access)})
}

func (e *Effects) caught(event frame.Event, _ *frame.Frame) {
	badge := art.PickupBadge(event.Pickup, e.look.Access)
	e.burst(event.At, 2, badge.Colour)
	e.say(event.At.Add(up), particle{life: 1.1, size: 18, words: badge.Label, colour: badge.Colour.Mix(colour.White, 0.4)})
}

func (e *Effects) muzzle(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ember, life: 0.15, at: event.At, size: 1, colour: art.EffectBadge(frame.Laser, e.look.Access).Colour})
}

func (e *Effects) lifeLost(event frame.Event, f *frame.Frame) {
	at, danger := f.Paddle.Position, art.Danger(e.look.Access)
	e.burst(at, 3.5, danger)
	e.spray(14, math.Pi, 1.2, particle{kind: chip, life: 0.9, at: at, velocity: up.Scale(10), size: 0.25, colour: art.Ivory})
	if event.Cause == frame.HazardContact || event.Cause == frame.DeadlyBrick {
		e.add(particle{kind: ember, life: 0.5, at: at, size: 4, colour: danger})
	}
	e.shake(up.Scale(-0.3))
}

func (e *Effects) lifeGained(_ frame.Event, f *frame.Frame) {
	e.burst(f.Paddle.Position, 2.5, art.Brass)
	e.say(f.Paddle.Position.Add(up.Scale(2)), particle{life: 1.6, size: 18, words: "Extra life", colour: art.Brass.Mix(colour.White, 0.3)})
}

func (e *Effects) celebrate(frame.Event, *frame.Frame) {
	for i := range 7 {
		at, delay := geom.V(float64(i*5%7-3)*5, e.between(-4, 10)), 0.07*float64(i)
		tint := art.PickupBadge(levels.MultiBall+levels.Pickup(i%6), e.look.Access).Colour
		e.spray(22, math.Pi, 0.3, particle{kind: spark, born: delay, life: 0.8, at: at, velocity: up.Scale(18), size: 0.14, colour: tint})
	}
}
