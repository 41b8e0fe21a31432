package pilot

import (
	"math/rand/v2"

	"carom/configs"
	"carom/ecs/frame"
	"carom/physics/geom"
)

// fastestHand, in u/s, is a quick human's.
const fastestHand = 60

// auto keeps the paddle under the lowest ball.
type auto struct {
	dice   *rand.Rand
	offset float64
}

func newAuto(seed uint64, _ configs.Physics) *auto {
	return &auto{dice: rand.New(rand.NewPCG(seed, 0))}
}

func (p *auto) Steer(f *frame.Frame) frame.Input {
	if f.Phase == frame.Serving || len(f.Balls) == 0 {
		return frame.Input{Actions: frame.Serve}
	}
	lowest := f.Balls[0]
	for _, ball := range f.Balls {
		if ball.Position.Y < lowest.Position.Y {
			lowest = ball
		}
	}
	if lowest.Velocity.Y > 0 {
		p.offset = (p.dice.Float64() - 0.5) * 0.7 * f.Paddle.Length
	}
	move := geom.V(lowest.Position.X+p.offset-f.Paddle.Hand.X, 0)
	return frame.Input{Move: move.Limit(fastestHand * frame.TickSeconds)}
}
