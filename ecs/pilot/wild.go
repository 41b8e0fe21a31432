package pilot

import (
	"math/rand/v2"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// wild is the worst hand that a game could meet. Its moods each last up to a second.
type wild struct {
	dice *rand.Rand
	mood mood
	left int
	// heading is the way it shoves a ball, and spin how fast it turns the wheel.
	heading geom.Vec
	spin    float64
}

type mood uint8

const (
	jumping  mood = iota // to anywhere on the field
	shaking              // a little every tick
	crushing             // a ball against whatever lies behind it
	moods
)

func newWild(seed uint64) *wild { return &wild{dice: rand.New(rand.NewPCG(seed, 0))} }

func (p *wild) Steer(f *frame.Frame) frame.Input {
	var input frame.Input
	if p.left--; p.left <= 0 {
		p.mood, p.left = mood(p.dice.IntN(int(moods))), p.dice.IntN(frame.TicksPerSecond)
		p.heading, p.spin = geom.V(p.signed(), p.signed()+0.5).Unit(), p.signed()*0.1
		input.Actions = frame.Serve
		if p.dice.IntN(4) == 0 {
			input.Actions |= frame.LevelPaddle
		}
	}
	input.Tilt = p.spin
	switch {
	case p.mood == crushing && len(f.Balls) > 0:
		input.Move = p.behindOrThrough(f).Sub(f.Paddle.Hand)
	case p.mood == shaking:
		input.Move = geom.V(p.signed(), p.signed()).Scale(2)
	case p.dice.IntN(12) == 0:
		input.Move = geom.V(p.signed()*levels.FieldWidth/2, p.signed()*levels.FieldHeight/2).Sub(f.Paddle.Hand)
	}
	return input
}

// behindOrThrough returns a place behind the first ball, or, once the paddle is there, one far beyond it.
func (p *wild) behindOrThrough(f *frame.Frame) geom.Vec {
	ball := f.Balls[0].Position
	if ball.Dist(f.Paddle.Position) < 2 && ball.Sub(f.Paddle.Position).Dot(p.heading) > 0 {
		return ball.Add(p.heading.Scale(10))
	}
	return ball.Sub(p.heading)
}

func (p *wild) signed() float64 { return 2*p.dice.Float64() - 1 }
