// Package formula is the rules' arithmetic, as pure functions. The systems play by them and the autopilot foresees by
// them, so the two cannot disagree. Velocities are as they would be without slow motion.
package formula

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

// Tempo says how fast balls should be going at one moment.
type Tempo struct {
	Config *configs.Physics
	// Gravity is the pull on balls, in u/s², as a frame shows it.
	Gravity geom.Vec
	// RallyTicks counts the ticks of this level with a ball in play.
	RallyTicks int
}

// gained is the speed that the level has added so far.
func (t Tempo) gained() float64 {
	minutes := float64(t.RallyTicks) * frame.TickSeconds / 60
	return min(t.Config.Assist.SpeedUp*minutes, t.Config.Ball.ServeSpeed/2)
}

// Cruise is the speed of ordinary play.
func (t Tempo) Cruise() float64 { return t.Config.Ball.ServeSpeed + t.gained() }

// MinSpeed is zero under gravity, where a ball has to slow down as it climbs.
func (t Tempo) MinSpeed() float64 {
	if t.Config.Assist.MinSpeed == 0 || t.Gravity != (geom.Vec{}) {
		return 0
	}
	return t.Config.Assist.MinSpeed + t.gained()
}

// naturalSpeed is the speed that a cruising ball would have at a place, after falling there from the far side of the field.
func (t Tempo) naturalSpeed(at geom.Vec) float64 {
	g := t.Gravity
	work := math.Abs(g.X)*halfWidth + math.Abs(g.Y)*halfHeight + g.Dot(at)
	return math.Sqrt(t.Cruise()*t.Cruise() + 2*max(0, work))
}

// SpedUp returns a velocity with some seconds of the level's slow rise in speed, unless it is already faster.
func (t Tempo) SpedUp(velocity geom.Vec, seconds float64) geom.Vec {
	gain, speed := t.Config.Assist.SpeedUp*seconds/60, velocity.Len()
	if gain == 0 || speed >= t.Cruise() {
		return velocity
	}
	return velocity.WithLen(min(speed+gain, t.Cruise()))
}

// Settled returns a velocity after some seconds in which the speed that a kick or a swing added has been dying away.
func (t Tempo) Settled(velocity, at geom.Vec, seconds float64) geom.Vec {
	const timeConstants = 3 // leave 5% of the excess
	speed, natural := velocity.Len(), t.naturalSpeed(at)
	if t.Config.Assist.Settle == 0 || speed <= natural {
		return velocity
	}
	share := min(1, timeConstants*seconds/t.Config.Assist.Settle)
	return velocity.Scale(1 - share*(speed-natural)/speed)
}

// Lifted returns a bounce off the paddle's top made strong enough: to cruise again, and to reach the top row against
// gravity. A ball at rest leaves along the paddle's normal.
func (t Tempo) Lifted(velocity, at, normal geom.Vec) geom.Vec {
	config := t.Config
	heading := velocity.Unit()
	if heading == (geom.Vec{}) {
		heading = normal
	}
	speed := velocity.Len()
	if config.Assist.MinSpeed > 0 {
		// A dull ball or paddle still shows.
		speed = max(speed, t.Cruise()*min(1, config.Ball.Restitution*config.Paddle.Restitution))
	}
	if g := -t.Gravity.Y; g > 0 && heading.Y > 0 {
		// A ball sent wider than this falls short, rather than leaving at twice the speed.
		const widestLifted = 0.8
		climb := config.Assist.ReachTop * max(0, halfHeight-at.Y)
		speed = max(speed, math.Sqrt(2*g*climb)/max(heading.Y, widestLifted))
	}
	return heading.Scale(min(speed, config.Ball.MaxSpeed))
}
