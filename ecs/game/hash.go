package game

import (
	"math"

	"carom/ecs"
	"carom/ecs/internal/component"
	"carom/levels"
	"carom/physics/geom"
)

// Hash returns a digest of the dice and of what a player sees: the clock, phase, score, lives, gravity, bricks, effects
// and everything that moves. A level's name, number and looks are no part of it. Recordings hold it, so what it covers
// cannot grow; gametest.FullHash covers the rest of the state.
func (g *Game) Hash() uint64 {
	f := &g.hashed
	g.view.fill(f)
	dice := ecs.Resource[component.Seed](g.world).Source // a copy, so that the next roll is only peeked at

	d := digest(fnvOffset)
	d.add(dice.Uint64())
	d.addInts(f.Tick, int(f.Phase), f.Score, f.Multiplier, f.Lives)
	d.addMotion(f.Gravity, f.Aim)
	for cell := range levels.Cells() {
		brick := f.BrickAt(cell)
		d.addInts(int(brick.Kind), int(brick.Reward), bit(brick.Burnable), bit(brick.Burning))
	}
	d.addMotion(f.Paddle.Position, f.Paddle.Hand, f.Paddle.Angle, f.Paddle.HandAngle, f.Paddle.Length)
	for _, ball := range f.Balls {
		d.addMotion(ball.Position, ball.Velocity, ball.Radius, ball.Spin)
	}
	for _, hazard := range f.Hazards {
		d.addMotion(hazard.Position, hazard.Velocity, float64(hazard.Kind))
	}
	for _, pickup := range f.Pickups {
		d.addMotion(pickup.Position, pickup.Velocity, float64(pickup.Kind))
	}
	for _, shot := range f.Shots {
		d.addMotion(shot.Position, shot.Velocity)
	}
	for _, effect := range f.Effects {
		d.addInts(int(effect.Kind))
		d.add(math.Float64bits(effect.Left))
	}
	for i := range f.Bodies {
		body := &f.Bodies[i]
		d.addMotion(body.Position, body.Velocity, body.Angle, body.Spin)
	}
	for i := range f.BodyBricks {
		brick := &f.BodyBricks[i]
		d.addInts(int(brick.ID), int(brick.Body), int(brick.Kind), int(brick.Reward), bit(brick.Burnable), bit(brick.Burning))
		if brick.Core.Hits > 0 {
			d.addInts(brick.Core.Hits)
		}
	}
	for _, joint := range f.Joints {
		d.addInts(int(joint.ID))
	}
	return uint64(d)
}

// digest is FNV-1a, taken a word at a time, with the high bits folded down so that they too reach every other.
type digest uint64

const fnvOffset, fnvPrime = 14695981039346656037, 1099511628211

func (d *digest) add(word uint64) {
	*d = (*d ^ digest(word)) * fnvPrime
	*d ^= *d >> 32
}

func (d *digest) addInts(values ...int) {
	for _, value := range values {
		d.add(uint64(value))
	}
}

func (d *digest) addMotion(position, velocity geom.Vec, more ...float64) {
	for _, values := range [...][]float64{more, {position.X, position.Y, velocity.X, velocity.Y}} {
		for _, value := range values {
			d.add(math.Float64bits(value))
		}
	}
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
