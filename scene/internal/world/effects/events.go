package effects

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
	"carom/scene/internal/world/pieces"
)

// handlers says how each event shows. Those left out are plain to see, or belong to the HUD.
var handlers = [...]func(*Effects, frame.Event, *frame.Frame){
	frame.BallServed:     (*Effects).ring,
	frame.WallHit:        (*Effects).rebound,
	frame.PaddleHit:      (*Effects).paddleHit,
	frame.ShieldHit:      (*Effects).shieldHit,
	frame.BallsCollided:  (*Effects).rebound,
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
	frame.HazardBounced:  (*Effects).rebound,
	frame.HazardGone:     (*Effects).ring,
	frame.PickupCaught:   (*Effects).caught,
	frame.ShotFired:      (*Effects).muzzle,
	frame.LifeLost:       (*Effects).lifeLost,
	frame.LifeGained:     (*Effects).lifeGained,
	frame.LevelCleared:   (*Effects).celebrate,
	frame.BodyKnocked:    (*Effects).knocked,
	frame.BodyPotted:     (*Effects).potted,
	frame.BodyDrained:    (*Effects).drained,
	frame.PaddleFreed:    (*Effects).teleported,
	frame.JointSnapped:   (*Effects).snapped,
	frame.BonusEarned:    (*Effects).bonus,
	frame.BreakRaised:    (*Effects).breakRaised,
	frame.BreakEnded:     (*Effects).breakEnded,
	frame.BallHurried:    (*Effects).ring,
	frame.BallCalledBack: (*Effects).teleported,
	frame.BlastWentOff:   (*Effects).blast,
	frame.BrickLoosened:  (*Effects).loosened,
	frame.TractorFlipped: (*Effects).tractorFlipped,
	frame.CoreHit:        (*Effects).coreHit,
	frame.WeaknessHit:    (*Effects).weaknessHit,
	frame.BrickGrew:      (*Effects).brickGrew,
	frame.PhaseBegan:     (*Effects).phaseBegan,
	frame.BodyDropped:    (*Effects).dropped,
	frame.CollapseBegan:  (*Effects).collapseBegan,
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

func (e *Effects) brickOf(event frame.Event) pieces.Brick {
	return pieces.BrickOf(event, e.before, e.look)
}

func (e *Effects) sparks(count int, at, velocity geom.Vec, spread float64, tint colour.Colour) {
	e.spray(count, spread, 0.2, particle{kind: spark, life: 0.38, at: at, velocity: velocity, rise: 0.6 * velocity.Len(), size: 0.1, colour: tint})
}

func (e *Effects) burst(at geom.Vec, size float64, tint colour.Colour) {
	e.add(particle{kind: ripple, life: 0.45, at: at, size: size, colour: tint})
	e.sparks(int(7*size), at, up.Scale(8*size), math.Pi, tint)
}

// say floats words or points up from a place, kept clear of the rails.
func (e *Effects) say(at geom.Vec, p particle) {
	p.kind, p.at = label, geom.V(geom.Clamp(at.X, -17.5, 17.5), geom.Clamp(at.Y, -14, 13.5))
	if p.z = model.BrickHeight; !e.calm() {
		p.velocity, p.rise = up.Scale(3), 6
	}
	e.add(p)
}

func (e *Effects) ring(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ripple, life: 0.4, at: event.At, size: 1.2, colour: art.Ivory})
}

func (e *Effects) rebound(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ember, life: 0.22, at: event.At, size: 1.2, colour: warmth.Alpha(0.5)})
	e.sparks(5, event.At, away(event).Scale(5+0.25*event.Speed), 1.3, warmth)
}

func (e *Effects) paddleHit(event frame.Event, f *frame.Frame) {
	e.rebound(event, f)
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

// struckAt returns where a brick was struck: by the nearest ball if one touches it, and else on the side of the blow.
func struckAt(brick *pieces.Brick, event frame.Event, balls []frame.Ball) geom.Vec {
	const touching = 0.4 // a ball has flown on for part of a tick
	for i := range balls {
		if point := brick.Nearest(balls[i].Position); point.Dist(balls[i].Position) < balls[i].Radius+touching {
			return point
		}
	}
	return brick.Nearest(event.At.Add(away(event)))
}

func (e *Effects) brickHit(event frame.Event, f *frame.Frame) {
	brick := e.brickOf(event)
	point := struckAt(&brick, event, f.Balls)
	e.change(struck, brick, away(event).Scale(-1))
	e.sparks(6, point, away(event).Scale(10), 1.4, warmth)
	if event.Brick.Kind().BallBreaks() {
		e.spray(4, 1.2, 0.2, particle{kind: shard, life: 0.7, at: point, velocity: away(event).Scale(5), rise: 9, size: 0.24, colour: brick.Style(e.look).Body})
	}
	e.pay(event)
}

func (e *Effects) brickDestroyed(event frame.Event, f *frame.Frame) {
	brick := e.brickOf(event)
	look, kind := brick.Style(e.look), event.Brick.Kind()
	switch {
	case e.wasPotted(event.ID, f): // and sinks whole
	case e.calm():
		e.change(died, brick, geom.Vec{})
	default:
		e.shatter(&brick, event.Direction.WithLen(-2.5), look.Body)
	}
	e.add(particle{kind: ember, life: 0.3, at: event.At, size: 2.1, colour: look.Body.Alpha(0.45)})
	e.sparks(6, event.At, up.Scale(13), math.Pi, warmth)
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
	e.spray(5, 1.2, 0.8, particle{kind: ember, life: 0.6, at: event.At, velocity: up.Scale(3), z: model.BrickHeight, rise: 10, size: 1.1, colour: colour.Hex(0xff5a14).Alpha(0.75)})
	e.spray(3, 0.9, 0.5, particle{kind: ember, life: 0.45, at: event.At, velocity: up.Scale(2), z: model.BrickHeight, rise: 7, size: 0.65, colour: colour.Hex(0xffd24a)})
	e.sparks(4, event.At, up.Scale(12), 1, art.Fire)
}

func (e *Effects) brickBorn(event frame.Event, _ *frame.Frame) {
	if !e.calm() {
		e.change(born, e.brickOf(event), geom.Vec{})
	}
}

func (e *Effects) brickDied(event frame.Event, _ *frame.Frame) {
	if !e.calm() {
		e.change(died, e.brickOf(event), geom.Vec{})
	}
}

func (e *Effects) kicked(event frame.Event, _ *frame.Frame) {
	e.sparks(10, event.At, away(event).Scale(20), 0.25, art.Ivory)
}

func (e *Effects) teleported(event frame.Event, _ *frame.Frame) {
	const steps = 14
	tint := art.BrickLook(levels.Teleport, colour.White, e.look.Access).Body.Mix(colour.White, 0.35)
	e.add(particle{kind: ripple, life: 0.35, at: event.At, size: -2, colour: tint})
	e.burst(event.At.Add(event.Direction), 2, tint)
	for step := range steps { // a dotted way leads the eye to where the ball went
		along := float64(step) / steps
		e.add(particle{kind: ember, born: 0.08 * along, life: 0.4, at: event.At.Add(event.Direction.Scale(along)), size: 0.5, colour: tint})
	}
}

func (e *Effects) slammed(event frame.Event, f *frame.Frame) {
	e.rebound(event, f)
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
	e.spray(14, math.Pi, 1.2, particle{kind: shard, life: 1, at: at, velocity: up.Scale(8), rise: 12, size: 0.3, colour: art.Maple})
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
		e.spray(22, math.Pi, 0.3, particle{kind: spark, born: delay, life: 0.8, at: at, velocity: up.Scale(18), z: 3, rise: 14, size: 0.14, colour: tint})
	}
}
