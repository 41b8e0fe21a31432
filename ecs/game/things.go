package game

import (
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics/geom"
)

// things reads the moving and timed entities out for a Frame.
type things struct {
	paddles *ecs.Query3[component.Paddle, component.PaddleState, component.Motion]
	balls   *ecs.Query3[component.Ball, component.Motion, component.Drive]
	hazards *ecs.Query3[component.Hazard, component.Motion, component.Drive]
	pickups *ecs.Query3[component.Pickup, component.Motion, component.Drive]
	shots   *ecs.Query3[component.Shot, component.Motion, component.Drive]
	effects *ecs.Query2[component.Effect, component.Lifetime]

	bodies   *ecs.Store[component.Body]
	idle     *ecs.Store[component.Idle]
	held     *ecs.Store[component.Held]
	stuck    *ecs.Store[component.Stuck]
	harmless *ecs.Store[component.Harmless]
}

func newThings(w *ecs.World) things {
	return things{
		paddles:  ecs.NewQuery3[component.Paddle, component.PaddleState, component.Motion](w),
		balls:    ecs.NewQuery3[component.Ball, component.Motion, component.Drive](w),
		hazards:  ecs.NewQuery3[component.Hazard, component.Motion, component.Drive](w),
		pickups:  ecs.NewQuery3[component.Pickup, component.Motion, component.Drive](w),
		shots:    ecs.NewQuery3[component.Shot, component.Motion, component.Drive](w),
		effects:  ecs.NewQuery2[component.Effect, component.Lifetime](w),
		bodies:   ecs.Components[component.Body](w),
		idle:     ecs.Components[component.Idle](w),
		held:     ecs.Components[component.Held](w),
		stuck:    ecs.Components[component.Stuck](w),
		harmless: ecs.Components[component.Harmless](w),
	}
}

// fillThings shows a ball's speed held to topSpeed, as it will be from the next substep on, whatever kicked it.
func (t *things) fillThings(f *frame.Frame, topSpeed float64) {
	t.paddles.Each(func(_ ecs.Entity, paddle *component.Paddle, p *component.PaddleState, m *component.Motion) {
		f.Paddle = frame.Paddle{
			Position: m.Position, Velocity: p.Recent, Hand: p.Hand,
			Angle: m.Angle, HandAngle: p.Tilt, Length: paddle.Length, Scale: p.Scale, Repels: p.Repels,
		}
	})

	f.Balls, f.Hazards, f.Pickups, f.Shots, f.Effects = f.Balls[:0], f.Hazards[:0], f.Pickups[:0], f.Shots[:0], f.Effects[:0]
	f.Aim, f.Adrift = geom.Vec{}, false
	t.balls.Each(func(e ecs.Entity, b *component.Ball, m *component.Motion, d *component.Drive) {
		held, idle := t.held.Get(e), t.idle.Get(e)
		if held != nil {
			f.Aim = held.Aim
		}
		f.Adrift = f.Adrift || idle.Adrift
		f.Balls = append(f.Balls, frame.Ball{
			ID: b.ID, Position: m.Position, Velocity: m.Velocity.Limit(topSpeed).Scale(d.Pace), Radius: b.Radius,
			Angle: m.Angle, Spin: m.Spin * d.Pace, Pace: d.Pace, Held: held != nil, Stuck: t.stuck.Has(e), Hurried: idle.Hurried,
		})
	})
	t.hazards.Each(func(e ecs.Entity, h *component.Hazard, m *component.Motion, d *component.Drive) {
		f.Hazards = append(f.Hazards, frame.Hazard{
			ID: h.ID, Kind: h.Kind, Position: m.Position, Velocity: m.Velocity.Scale(d.Pace),
			Radius: t.bodies.Get(e).Shape.Radius, Angle: m.Angle, Armed: !t.harmless.Has(e),
		})
	})
	t.pickups.Each(func(_ ecs.Entity, p *component.Pickup, m *component.Motion, d *component.Drive) {
		f.Pickups = append(f.Pickups, frame.Pickup{
			ID: p.ID, Kind: p.Kind, Position: m.Position, Velocity: m.Velocity.Scale(d.Pace), Angle: m.Angle,
		})
	})
	t.shots.Each(func(_ ecs.Entity, s *component.Shot, m *component.Motion, d *component.Drive) {
		f.Shots = append(f.Shots, frame.Shot{ID: s.ID, Position: m.Position, Velocity: m.Velocity.Scale(d.Pace)})
	})
	t.effects.Each(func(_ ecs.Entity, e *component.Effect, life *component.Lifetime) {
		f.Effects = append(f.Effects, frame.Effect{
			Kind: e.Kind, Left: float64(life.Ticks) / frame.TicksPerSecond, Total: float64(e.Ticks) / frame.TicksPerSecond,
		})
	})
}
