package pilot

import (
	"cmp"

	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// worthFiring reports whether a shot from either tip of the paddle would break something.
func (p *auto) worthFiring() bool {
	if !p.f.Active(frame.Laser) || p.serve.planned {
		return false
	}
	paddle := &p.f.Paddle
	along := geom.Heading(paddle.Angle)
	tip := along.Scale(paddle.Length/2 - frame.PaddleRadius)
	return p.inSights(paddle.Position.Add(tip), along.Perp()) || p.inSights(paddle.Position.Sub(tip), along.Perp())
}

// inSights reports whether the first brick along a line is one that shots break.
func (p *auto) inSights(from, heading geom.Vec) bool {
	for at := from; levels.CellAt(at).Inside(); at = at.Add(heading) {
		const graze = 0.3 // u, so that no thin brick lies between two steps
		if brick := cmp.Or(p.f.BrickAt(levels.CellAt(at)).Kind, p.world.PartAt(at, graze)); brick != levels.Empty {
			return !brick.Kind().Has(levels.ShotProof | levels.Unbreakable)
		}
	}
	return false
}

// offerTargets offers the places, level with the paddle, from which one of its tips would hit a brick.
func (e *errands) offerTargets() {
	paddle := &e.f.Paddle
	for column := range levels.Columns {
		muzzle := geom.V(levels.Cell{Column: column}.Centre().X, paddle.Hand.Y)
		if e.inSights(muzzle, geom.V(0, 1)) {
			tip := geom.V(paddle.Length/2-frame.PaddleRadius, 0)
			e.offer(muzzle.Add(tip), 0)
			e.offer(muzzle.Sub(tip), 0)
		}
	}
}
