package system

import (
	"math"

	"carom/configs"
	"carom/ecs"
	"carom/ecs/frame"
	"carom/ecs/internal/component"
	"carom/physics/geom"
)

// tempo works out how fast balls should be going, from the config, the time played and gravity.
type tempo struct {
	config *configs.Physics
	clock  *component.Clock
	pull   *component.Gravity
}

func newTempo(w *ecs.World) tempo {
	return tempo{ecs.Resource[configs.Physics](w), ecs.Resource[component.Clock](w), ecs.Resource[component.Gravity](w)}
}

func (t tempo) gravity() geom.Vec { return t.config.World.Gravity(t.pull.Pull) }

// gained is the speed that the level has added so far.
func (t tempo) gained() float64 {
	minutes := float64(t.clock.RallyTicks) * frame.TickSeconds / 60
	return min(t.config.Assist.SpeedUp*minutes, t.config.Ball.ServeSpeed/2)
}

// cruise is the speed of ordinary play.
func (t tempo) cruise() float64 { return t.config.Ball.ServeSpeed + t.gained() }

// minSpeed is zero under gravity, where a ball has to slow down as it climbs.
func (t tempo) minSpeed() float64 {
	if t.config.Assist.MinSpeed == 0 || t.gravity() != (geom.Vec{}) {
		return 0
	}
	return t.config.Assist.MinSpeed + t.gained()
}

// natural is the speed that a cruising ball would have at a place, after falling there from the far side of the field.
func (t tempo) natural(at geom.Vec) float64 {
	g := t.gravity()
	work := math.Abs(g.X)*halfWidth + math.Abs(g.Y)*halfHeight + g.Dot(at)
	return math.Sqrt(t.cruise()*t.cruise() + 2*max(0, work))
}

// SpeedUpBalls adds the level's slow rise in speed to each ball that is not already faster.
func SpeedUpBalls(w *ecs.World) ecs.System {
	balls, tempo := newBalls(w), newTempo(w)
	return func() {
		gain := tempo.config.Assist.SpeedUp * frame.TickSeconds / 60
		if gain == 0 {
			return
		}
		cruise := tempo.cruise()
		balls.inPlay.Each(func(_ ecs.Entity, _ *component.Ball, motion *component.Motion) {
			if speed := motion.Velocity.Len(); speed < cruise {
				motion.Velocity = motion.Velocity.WithLen(min(speed+gain, cruise))
			}
		})
	}
}

// SettleBalls lets speed that a kick or a swing added die away.
func SettleBalls(w *ecs.World) ecs.System {
	balls, tempo := newBalls(w), newTempo(w)
	return func() {
		if tempo.config.Assist.Settle == 0 {
			return
		}
		const timeConstants = 3 // leave 5% of the excess
		share := min(1, timeConstants*frame.TickSeconds/tempo.config.Assist.Settle)
		balls.inPlay.Each(func(_ ecs.Entity, _ *component.Ball, motion *component.Motion) {
			if speed, natural := motion.Velocity.Len(), tempo.natural(motion.Position); speed > natural {
				motion.Velocity = motion.Velocity.Scale(1 - share*(speed-natural)/speed)
			}
		})
	}
}
