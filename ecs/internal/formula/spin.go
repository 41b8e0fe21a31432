package formula

import (
	"carom/configs"
	"carom/physics/geom"
)

// fullSpin is the speed of a ball's rim, in u/s, above which it curves and bites no harder.
const fullSpin = 8

// LeastCurve is the bend, in degrees, that makes a curved shot.
const LeastCurve = 25

// English returns the speed along the paddle that a ball takes from it, which is also what its rim gains anticlockwise.
// Swipe is the paddle's recent speed towards its right tip.
func English(paddle *configs.Paddle, swipe float64) float64 {
	return geom.Clamp(paddle.English*swipe, -paddle.MaxEnglish, paddle.MaxEnglish)
}

// Turn returns the radians a second, anticlockwise, by which a ball's flight bends. Rim is its spin times its radius.
func Turn(ball *configs.Ball, rim float64) float64 {
	return ball.Curve * geom.Clamp(rim/fullSpin, -1, 1)
}

// Curve returns the pull, in u/s², that bends a ball's flight by [Turn].
func Curve(ball *configs.Ball, velocity geom.Vec, rim float64) geom.Vec {
	return velocity.Perp().Scale(Turn(ball, rim))
}

// Bitten returns a bounce off a wall with that normal, turned by the share of the spin that the wall takes, at the
// same speed. It also returns the rim speed that is left.
func Bitten(ball *configs.Ball, velocity, normal geom.Vec, rim float64) (geom.Vec, float64) {
	if ball.Bite == 0 || rim == 0 {
		return velocity, rim
	}
	along := ball.Bite * geom.Clamp(rim, -fullSpin, fullSpin)
	return velocity.Add(normal.Perp().Scale(along)).WithLen(velocity.Len()), rim * (1 - ball.Bite)
}
