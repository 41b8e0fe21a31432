package flight

import (
	"carom/configs"
	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

// The trust that is left after a bounce off a face, off a corner or a curve, and off a loose body.
const faceTrust, cornerTrust, looseTrust = 0.95, 0.55, 0.5

func (f *flight) bounce(t touch) {
	f.Bounced = f.Seconds
	f.path.Bounces++
	sure := f.Trust
	if f.Trust *= f.trustAfter(t); t.part == noPart { // a corner of the grid may as well be missed
		sure = f.Trust
	}
	least, kind, angle := f.Physics.Assist.MinAngle, f.kindAt(t.cell, t.part), 0.0
	switch {
	case f.before(f.heavy) && kind.Has(levels.Ordinary) && kind.Becomes == levels.Empty: // it ploughs through
	case t.part != noPart:
		if angle = f.reboundOffBody(t); kind.Effect != levels.PushBall {
			f.Velocity = formula.SteepenedOff(f.bodies.parts[t.part].shape.Kind, f.Velocity, t.normal, least)
		}
	case t.cell == wall:
		f.rebound(&f.Ball, t.normal, f.Physics.Wall)
		bitten, rim := formula.Bitten(&f.Physics.Ball, f.Velocity, t.normal, f.Spin*f.Radius)
		f.Velocity, f.Spin = formula.Steepened(bitten, t.normal, least), rim/f.Radius
	default:
		if f.rebound(&f.Ball, t.normal, f.Physics.Brick); kind.Effect != levels.PushBall {
			f.Velocity = formula.Steepened(f.Velocity, t.normal, least)
		}
	}
	switch kind.Effect {
	case levels.PushBall:
		kicked, _ := formula.Kicked(f.Velocity, t.normal, kind, angle)
		f.Velocity = kicked.Limit(f.Physics.Ball.MaxSpeed)
	case levels.ResizeBall:
		f.Radius = kind.Amount * f.Physics.Ball.Radius / frame.BallRadius
	case levels.SendBack:
		f.path.End = SentBack
	case levels.ClearLevel:
		f.path.End = Won
	case levels.TeleportBall, levels.ScatterBall:
		f.path.End = Diced
	}
	if kind.BallBreaks() {
		f.path.Hits = append(f.path.Hits, Hit{t.cell, t.part, kind, f.Seconds, sure})
		f.damage(t.cell, t.part)
	}
}

func (f *flight) trustAfter(t touch) float64 {
	if t.part == noPart {
		if t.normal.X != 0 && t.normal.Y != 0 {
			return cornerTrust
		}
		return faceTrust
	}
	switch p := &f.bodies.parts[t.part]; {
	case f.bodies.all[p.body].Motion == levels.Loose:
		return looseTrust
	case f.bodies.all[p.body].Motion == levels.Driven || p.shape.Kind == levels.CircleShape:
		return cornerTrust
	}
	return faceTrust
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
