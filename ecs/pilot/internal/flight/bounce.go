package flight

import (
	"math"

	"carom/configs"
	"carom/levels"
	"carom/physics/geom"
)

const (
	// The trust that is left after a bounce off a face, and off a corner.
	faceTrust, cornerTrust = 0.95, 0.55
	// kickSpeed, in u/s, is what a direction brick or a bumper adds.
	kickSpeed = 14
)

func (f *flight) bounce(t touch) {
	f.Bounced = f.Seconds
	if t.normal.X != 0 && t.normal.Y != 0 {
		f.Trust *= cornerTrust
	} else {
		f.Trust *= faceTrust
	}
	if t.cell == wall {
		f.rebound(&f.Ball, t.normal, f.Physics.Wall)
		f.steepen()
		return
	}

	f.rebound(&f.Ball, t.normal, f.Physics.Brick)
	kind := f.bricks.At(t.cell).Kind()
	if kind.Effect != levels.PushBall {
		f.steepen()
	}
	switch kind.Effect {
	case levels.PushBall:
		if kind.Faces&levels.FaceOf(t.normal) != 0 {
			push := kind.Push.Unit()
			f.Velocity = geom.V(kicked(f.Velocity.X, push.X), kicked(f.Velocity.Y, push.Y)).Limit(f.Physics.Ball.MaxSpeed)
		}
	case levels.ResizeBall:
		f.Radius = kind.Amount
	case levels.SendBack:
		f.path.End = SentBack
	case levels.ClearLevel:
		f.path.End = Won
	case levels.TeleportBall, levels.ScatterBall:
		f.path.End = Diced
	}
	if kind.BallBreaks() {
		f.path.Hits = append(f.path.Hits, Hit{t.cell, kind, f.Seconds, f.Trust})
		f.damage(t.cell)
	}
}

// rebound bounces a ball off a surface at rest. Friction trades sliding for spin, at most until the disc rolls.
func (w *World) rebound(ball *Ball, normal geom.Vec, surface configs.Surface) {
	own, tangent := w.Physics.Ball.Surface, normal.Perp()
	push := max(0, -ball.Velocity.Dot(normal)) * (1 + own.Restitution*surface.Restitution)
	grip := own.Friction * surface.Friction * push
	drag := geom.Clamp((ball.Velocity.Dot(tangent)-ball.Spin*ball.Radius)/3, -grip, grip)
	ball.Velocity = ball.Velocity.Add(normal.Scale(push)).Sub(tangent.Scale(drag))
	ball.Spin += 2 * drag / ball.Radius
}

// steepen keeps a ball the least angle off the horizontal.
func (f *flight) steepen() {
	least, v := geom.Radians(f.Physics.Assist.MinAngle), f.Velocity
	// The angle is more than its sine, so most bounces need no trigonometry.
	if speed := v.Len(); math.Abs(v.Y) < speed*least && math.Abs(v.Y) < speed*math.Sin(least) {
		f.Velocity = geom.V(math.Copysign(math.Cos(least), v.X), math.Copysign(math.Sin(least), v.Y)).Scale(speed)
	}
}

func kicked(speed, push float64) float64 {
	if push == 0 {
		return speed
	}
	return math.Copysign(speed, push) + kickSpeed*push
}
