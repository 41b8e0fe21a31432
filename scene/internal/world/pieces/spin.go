package pieces

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

// SpinOf returns how strongly a ball's spin shows, from -1, clockwise, to 1.
func SpinOf(ball *frame.Ball) float64 {
	const faintest, fullest = 1.0, 6.0 // the speed of its surface, in u/s
	return math.Copysign(geom.Clamp((math.Abs(ball.Spin)*ball.Radius-faintest)/(fullest-faintest), 0, 1), ball.Spin)
}

// SpinColour tells the two ways apart, also without red and green: blue bends a flight to its left, and orange to its right.
func SpinColour(spin float64) colour.Colour {
	if spin > 0 {
		return colour.Hex(0x4fc8ff)
	}
	return colour.Hex(0xff9a3c)
}

// swirl draws two curved streaks that chase each other round a spinning ball, longer the harder it spins.
func (t *Table) swirl(ball *frame.Ball, centre model.Vec3) {
	const steps, gearing = 4, 0.6 // at its true rate a hard spin would strobe
	spin := SpinOf(ball)
	if spin == 0 || ball.Held || ball.Stuck {
		return
	}
	tint, head := SpinColour(spin).Alpha(min(1, 3*math.Abs(spin))), gearing*ball.Angle
	if t.Look.Access.ReducedMotion {
		head = 0
	}
	sweep := math.Copysign(1+1.4*math.Abs(spin), spin)
	for _, start := range [...]float64{head, head + math.Pi} {
		point := func(left float64) model.Vec3 {
			return centre.Add(model.Over(geom.Heading(start-sweep*(1-left)).Scale(ball.Radius+0.28), 0))
		}
		for step := range steps {
			from, to := float64(step)/steps, float64(step+1)/steps
			t.Streak(point(from), point(to), 0.06+0.12*to, 0, tint.Alpha(from), tint.Alpha(to))
		}
	}
}
