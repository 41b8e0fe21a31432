package system

import (
	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/ecs/internal/formula"
)

// tempo gathers what decides how fast balls should be going: the config, the time played and gravity.
type tempo struct {
	config  *configs.Physics
	clock   *component.Clock
	gravity *component.Gravity
}

func newTempo(w *ecs.World) tempo {
	return tempo{ecs.Resource[configs.Physics](w), ecs.Resource[component.Clock](w), ecs.Resource[component.Gravity](w)}
}

func (t tempo) now() formula.Tempo {
	return formula.Tempo{Config: t.config, Gravity: GravityInForce(t.config, t.gravity), RallyTicks: t.clock.RallyTicks}
}

// SpeedUpBalls adds the level's slow rise in speed to each ball that is not already faster.
func SpeedUpBalls(w *ecs.World) ecs.System {
	balls, tempo := newBalls(w), newTempo(w)
	return func() {
		now := tempo.now()
		balls.inPlay.Each(func(_ ecs.Entity, _ *component.Ball, motion *component.Motion) {
			motion.Velocity = now.SpedUp(motion.Velocity, frame.TickSeconds)
		})
	}
}

// SettleBalls lets speed that a kick or a swing added die away.
func SettleBalls(w *ecs.World) ecs.System {
	balls, tempo := newBalls(w), newTempo(w)
	return func() {
		now := tempo.now()
		balls.inPlay.Each(func(_ ecs.Entity, _ *component.Ball, motion *component.Motion) {
			motion.Velocity = now.Settled(motion.Velocity, motion.Position, frame.TickSeconds)
		})
	}
}
