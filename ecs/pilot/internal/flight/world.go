// Package flight foresees where a ball will go. It is the pilot's own rough picture of the physics, such as a player
// builds up by playing: good for a few bounces, and cheap enough to try a hundred shots before choosing one.
package flight

import (
	"math"

	"carom/configs"
	"carom/ecs/frame"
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

// World is all that bends a ball's flight. A copy is independent of the original.
type World struct {
	Physics *configs.Physics

	bricks   levels.Grid
	gravity  geom.Vec
	magnet   levels.Cell
	magnetic bool
	// shield is the seconds for which the drain stays closed, and pace how fast time runs for balls.
	shield, pace float64
	// rally is the seconds of play on this level, which the speed rises with.
	rally    float64
	revision int
}

// See brings the world up to date. Call it once a tick.
func (w *World) See(f *frame.Frame) {
	if f.BrickRevision != w.revision {
		w.revision = f.BrickRevision
		for cell := range levels.Cells() {
			w.bricks.Set(cell, f.BrickAt(cell).Kind)
		}
	}
	if f.Phase == frame.Playing {
		w.rally += frame.TickSeconds
	}
	w.rally = min(w.rally, float64(f.Level.Ticks)*frame.TickSeconds)
	w.gravity, w.magnet, w.magnetic = f.Gravity, f.Magnet, f.Magnetic
	w.shield, w.pace = 0, 1
	for _, effect := range f.Effects {
		if effect.Kind == frame.Shield {
			w.shield = effect.Left
		}
	}
	if len(f.Balls) > 0 && f.Balls[0].Pace > 0 {
		w.pace = f.Balls[0].Pace
	}
}

// After returns the world as a ball will have left it, some seconds along its path.
func (w *World) After(path *Path, seconds float64) World {
	later := *w
	later.shield -= seconds
	for _, hit := range path.Hits {
		if hit.Seconds <= seconds {
			later.damage(hit.Cell)
		}
	}
	return later
}

// damage takes a hit off a brick, and does what that does to gravity and the magnet.
func (w *World) damage(cell levels.Cell) {
	kind := w.bricks.At(cell).Kind()
	if kind.Effect == levels.Transform {
		w.bricks.Set(cell, levels.Plain)
		return
	}
	w.bricks.Set(cell, kind.Becomes)
	if kind.Effect == levels.SetGravity {
		w.gravity = w.Physics.World.Gravity(geom.V(0, -kind.Amount))
	}
	w.magnetic = w.magnetic && cell != w.magnet
}

func (w *World) pull(at geom.Vec) geom.Vec {
	if w.magnetic {
		return w.gravity.Add(frame.MagnetPull(w.magnet, at))
	}
	return w.gravity
}

// Cruise is the speed of ordinary play.
func (w *World) Cruise() float64 {
	serve := w.Physics.Ball.ServeSpeed
	return serve + min(w.Physics.Assist.SpeedUp*w.rally/60, serve/2)
}

// tempered returns a ball's velocity after drag, the assists and the top speed have had some seconds to act.
func (w *World) tempered(ball *Ball, seconds float64) geom.Vec {
	physics, g, cruise := w.Physics, w.gravity, w.Cruise()
	was := ball.Velocity.Len()
	if was == 0 {
		return ball.Velocity
	}
	speed := was / (1 + physics.Ball.LinearDamping*seconds)
	fall := max(0, math.Abs(g.X)*halfWidth+math.Abs(g.Y)*halfHeight+g.Dot(ball.Position))
	if natural := cruise*cruise + 2*fall; physics.Assist.Settle > 0 && speed*speed > natural {
		speed -= (speed - math.Sqrt(natural)) * min(1, 3*seconds/physics.Assist.Settle)
	}
	if physics.Assist.MinSpeed > 0 && g == (geom.Vec{}) {
		speed = max(speed, physics.Assist.MinSpeed+cruise-physics.Ball.ServeSpeed)
	}
	return ball.Velocity.Scale(min(speed, physics.Ball.MaxSpeed) / was)
}
