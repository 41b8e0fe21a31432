package effects

import (
	"math"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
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
	frame.ShotFired:      (*Effects).shotFired,
	frame.LifeLost:       (*Effects).lifeLost,
	frame.LifeGained:     (*Effects).lifeGained,
	frame.LevelCleared:   (*Effects).levelCleared,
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
	up          = geom.V(0, 1)
	sparkColour = colour.Hex(0xffd98c)
)

// directionOf returns the direction in which a contact throws things.
func directionOf(event frame.Event) geom.Vec {
	if event.Direction == (geom.Vec{}) {
		return up
	}
	return event.Direction.Unit()
}

func (e *Effects) ring(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ripple, life: 0.4, at: event.At, size: 1.2, colour: art.Ivory})
}

func (e *Effects) rebound(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ember, life: 0.22, at: event.At, size: 1.2, colour: sparkColour.Alpha(0.5)})
	e.sparks(5, event.At, directionOf(event).Scale(5+0.25*event.Speed), 1.3, sparkColour)
}

func (e *Effects) paddleHit(event frame.Event, f *frame.Frame) {
	e.rebound(event, f)
	if !e.reducedMotion() {
		e.squash = spring{e.now, geom.V(geom.Clamp(event.Speed/20, 0.4, 1), 0)}
	}
}

func (e *Effects) fire(event frame.Event, _ *frame.Frame) {
	e.spray(5, 1.2, 0.8, particle{kind: ember, life: 0.6, at: event.At, velocity: up.Scale(3), z: model.BrickHeight, rise: 10, size: 1.1, colour: colour.Hex(0xff5a14).Alpha(0.75)})
	e.spray(3, 0.9, 0.5, particle{kind: ember, life: 0.45, at: event.At, velocity: up.Scale(2), z: model.BrickHeight, rise: 7, size: 0.65, colour: colour.Hex(0xffd24a)})
	e.sparks(4, event.At, up.Scale(12), 1, art.Fire)
}

func (e *Effects) kicked(event frame.Event, _ *frame.Frame) {
	e.sparks(10, event.At, directionOf(event).Scale(20), 0.25, art.Ivory)
}

func (e *Effects) teleported(event frame.Event, _ *frame.Frame) {
	const steps = 14
	tint := art.BrickStyle(levels.Teleport, colour.White, e.look.Access).Body.Mix(colour.White, 0.35)
	e.add(particle{kind: ripple, life: 0.35, at: event.At, size: -2, colour: tint})
	e.burst(event.At.Add(event.Direction), 2, tint)
	for step := range steps { // a dotted way leads the eye to where the ball went
		along := float64(step) / steps
		e.add(particle{kind: ember, born: 0.08 * along, life: 0.4, at: event.At.Add(event.Direction.Scale(along)), size: 0.5, colour: tint})
	}
}

func (e *Effects) slammed(event frame.Event, f *frame.Frame) {
	e.rebound(event, f)
	e.shake(directionOf(event).Scale(-0.22))
}

func (e *Effects) hazardReleased(event frame.Event, _ *frame.Frame) {
	e.add(particle{kind: ripple, life: 0.6, at: event.At, size: -2.6, colour: art.Danger(e.look.Access)})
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
	e.addLabel(f.Paddle.Position.Add(up.Scale(2)), particle{life: 1.6, size: 18, words: "Extra life", colour: art.Brass.Mix(colour.White, 0.3)})
}

func (e *Effects) levelCleared(frame.Event, *frame.Frame) {
	for i := range 7 {
		at, delay := geom.V(float64(i*5%7-3)*5, e.between(-4, 10)), 0.07*float64(i)
		tint := art.PickupBadge(levels.MultiBall+levels.Pickup(i%6), e.look.Access).Colour
		e.spray(22, math.Pi, 0.3, particle{kind: spark, born: delay, life: 0.8, at: at, velocity: up.Scale(18), z: 3, rise: 14, size: 0.14, colour: tint})
	}
}
