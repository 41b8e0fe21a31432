// Package flight foresees where a ball will go. It is the pilot's own rough picture of the physics, such as a player
// builds up by playing: good for a few bounces, and cheap enough to try a hundred shots before choosing one.
package flight

import (
	"slices"

	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

const (
	halfWidth  = levels.FieldWidth / 2
	halfHeight = levels.FieldHeight / 2
)

// Ball is a ball in flight, as it would move without slow motion.
type Ball struct {
	Position, Velocity geom.Vec
	Spin, Radius       float64
}

// BallOf returns a frame's ball.
func BallOf(seen frame.Ball) Ball {
	return Ball{seen.Position, seen.Velocity.Scale(1 / seen.Pace), seen.Spin / seen.Pace, seen.Radius}
}

// World is all that bends a ball's flight. A copy is independent of the original, until that sees another frame.
type World struct {
	// Physics is the config in force.
	Physics *configs.Physics

	tempo  formula.Tempo
	bricks levels.Grid
	bodies *bodies
	// parts has the kind of each brick of a body.
	parts [maxParts]levels.Brick
	// The magnet, if it is magnetic, pulls from a place. It is the brick in a cell, or a part.
	magnetic   bool
	magnet     geom.Vec
	magnetCell levels.Cell
	magnetPart int
	// tractor is the paddle, taken to stay where it is.
	tractor formula.Tractor
	// These are the seconds after the frame for which the drain is closed, balls are heavy, and the tractor runs.
	shielded, heavy, drawn float64
	// pace is how fast time runs for balls.
	pace float64
	// elapsed is the seconds since the frame that it saw.
	elapsed  float64
	revision int
}

// NewWorld returns a world that has seen nothing yet. It takes the physics for frames that do not show any.
func NewWorld(physics configs.Physics) World { return World{Physics: &physics, bodies: &bodies{}} }

// See brings the world up to date, but for where the bodies are. Call it once a tick.
func (w *World) See(f *frame.Frame) {
	if f.Physics.Ball.MaxSpeed > 0 {
		*w.Physics = f.Physics
	}
	if f.BrickRevision != w.revision || len(f.Bodies) != len(w.bodies.all) || len(f.BodyBricks) != len(w.bodies.parts) {
		w.revision = f.BrickRevision
		for cell := range levels.Cells() {
			w.bricks.Set(cell, f.BrickAt(cell).Kind)
		}
		w.bodies.study(f)
		for i := range w.bodies.parts {
			if w.parts[i] = f.BodyBricks[i].Kind; f.BodyBricks[i].Core.Hits > 1 {
				w.parts[i] = standInForCore
			}
		}
		w.SeeBodies(f)
	}
	w.tempo = formula.Tempo{Config: w.Physics, Gravity: f.Gravity, RallyTicks: f.Level.RallyTicks}
	if f.Phase == frame.Playing {
		w.tempo.RallyTicks++ // for the tick that is about to be played
	}
	if w.magnetic = f.Magnetic; w.magnetic {
		w.magnet, w.magnetCell = f.MagnetPlace(), f.Magnet
		if w.magnetPart = slices.IndexFunc(f.BodyBricks, func(b frame.BodyBrick) bool { return b.ID == f.MagnetBrick }); w.magnetPart != noPart {
			w.magnetCell = wall
		}
	}
	w.tractor = formula.Tractor{At: f.Paddle.Position, Repels: f.Paddle.Repels}
	w.shielded, w.heavy, w.drawn, w.pace = 0, 0, 0, 1
	for _, effect := range f.Effects {
		switch effect.Kind {
		case frame.Shield:
			w.shielded = effect.Left
		case frame.HeavyBall:
			w.heavy = effect.Left
		case frame.Tractor:
			w.drawn = effect.Left
		default:
		}
	}
	if len(f.Balls) > 0 && f.Balls[0].Pace > 0 {
		w.pace = f.Balls[0].Pace
	}
}

// standInForCore is the brick with the most hits, which like a core outlasts a shot.
const standInForCore levels.Brick = 13

// SeeBodies notes where the bodies are in the frame last seen. Call it before foreseeing anything.
func (w *World) SeeBodies(f *frame.Frame) {
	if len(f.Bodies) > 0 {
		w.bodies.follow(f)
	}
}

// After returns the world as a ball will have left it, some seconds along its path.
func (w *World) After(path *Path, seconds float64) World {
	later := w.Later(seconds)
	for _, hit := range path.Hits {
		if hit.Seconds <= seconds {
			later.damage(hit.Cell, hit.Part)
		}
	}
	return later
}

// Later returns the world as it will be after some seconds in which only the bodies move.
func (w *World) Later(seconds float64) World {
	later := *w
	later.elapsed += seconds
	return later
}

func (w *World) kindAt(cell levels.Cell, part int) *levels.Kind {
	if part != noPart {
		return w.parts[part].Kind()
	}
	return w.bricks.At(cell).Kind()
}

// damage takes a hit off a brick, and does what that does to gravity and the magnet.
func (w *World) damage(cell levels.Cell, part int) {
	kind := w.kindAt(cell, part)
	becomes := kind.Becomes
	if kind.Effect == levels.Transform {
		becomes = levels.Plain
	}
	if w.bricks.Set(cell, becomes); part != noPart {
		w.parts[part] = becomes
	}
	if kind.Effect == levels.SetGravity {
		w.tempo.Gravity = w.Physics.World.Gravity(geom.V(0, -kind.Amount))
	}
	w.magnetic = w.magnetic && (cell != w.magnetCell || part != w.magnetPart)
}

// Cruise is the speed of ordinary play.
func (w *World) Cruise() float64 { return w.tempo.Cruise() }

// tempered returns a ball's velocity after drag, the assists and the top speed have had some seconds to act.
func (w *World) tempered(ball *Ball, seconds float64) geom.Vec {
	v := w.tempo.Settled(ball.Velocity.Scale(1/(1+w.Physics.Ball.LinearDamping*seconds)), ball.Position, seconds)
	if least := w.tempo.MinSpeed(); within(v, least) {
		v = v.WithLen(least)
	}
	return v.Limit(w.Physics.Ball.MaxSpeed)
}
