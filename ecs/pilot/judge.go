package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
	"carom/levels"
	"carom/physics/geom"
)

// Shots are scored in bricks: one hit, now and for certain, is worth 1.
const (
	winWorth  = 40
	lifeWorth = 2
	fireWorth = 2
	coreWorth = 3
	// spareWorth is for a brick that need not go, but may be in the way.
	spareWorth = 0.3
	// splitWorth is for a brick that adds balls where there are traps: it has to go, but is best left until last.
	splitWorth = 0.2
	// nearWorth is for getting right up to a brick, which guides the ball through a maze when no shot hits any.
	nearWorth = 0.5
	drainCost = 12
	trapCost  = 60
	// crampedCost is for a ball that is back at the paddle at once, leaving no time to aim again or to stand aside.
	crampedCost = 1

	// shotSeconds is how far a shot is followed, for each unit of patience.
	shotSeconds = 2.6
)

// judgeWithErrors scores a shot. Where there are traps, it must also be safe when played a little badly.
func (p *auto) judgeWithErrors(world *flight.World, ball flight.Ball, spot geom.Vec, delay float64) float64 {
	const slip = 0.02 // radians
	score := p.judge(world, ball, spot, delay)
	if !p.board.traps || score < 0 {
		return score
	}
	for _, turn := range [...]float64{-slip, slip} {
		astray := ball
		astray.Velocity = ball.Velocity.Rotate(turn)
		score += p.judge(world, astray, spot, delay)
	}
	return score / 3
}

// judge scores a ball that sets off after a delay, with the paddle at a spot.
func (p *auto) judge(world *flight.World, ball flight.Ball, spot geom.Vec, delay float64) float64 {
	path := &p.trial
	world.Fly(ball, shotSeconds*p.board.patience(), path)
	score := p.gains(path, path.Last().Seconds, delay) + nearWorth*p.nearness(path, delay)
	if p.cramped(path, spot) {
		score = score/4 - crampedCost
	}
	switch path.End {
	case flight.Drained:
		score -= drainCost * p.helplessness(path, spot)
	case flight.SentBack:
		const unease = 0.02 // even if the ball could be stopped
		score -= trapCost * max(unease, p.helplessness(path, spot))
	}
	return score
}

// soon weighs a gain some seconds from now. As the pilot's patience grows, any gain counts for more, and its delay
// for less.
func (p *auto) soon(seconds float64) float64 {
	patience := p.board.patience()
	seconds /= patience
	return patience / (1 + seconds*(1+seconds)/4)
}

// gains returns the worth of the bricks that a ball hits in its first seconds. Its flight begins after a delay.
func (p *auto) gains(path *flight.Path, seconds, delay float64) float64 {
	total := 0.0
	for _, hit := range path.Hits {
		if hit.Seconds <= seconds {
			total += p.worth(hit) * hit.Trust * p.soon(delay+hit.Seconds)
		}
	}
	return total
}

func (p *auto) worth(hit flight.Hit) float64 {
	switch kind := hit.Kind; {
	case hit.Part >= 0 && p.f.BodyBricks[hit.Part].Core.Hits > 0:
		return coreWorth
	case hit.Part >= 0 && p.f.BodyBricks[hit.Part].Spare && kind.Has(levels.Ordinary):
		return spareWorth
	case kind.Effect == levels.ClearLevel:
		return winWorth
	case kind.Effect == levels.GiveLife:
		return lifeWorth
	case kind.Effect == levels.SplitBall && p.board.traps:
		return splitWorth
	case kind.Becomes == levels.Empty && p.struck(hit).Burnable:
		return fireWorth
	case kind.Counts():
		return 1
	default:
		return 0
	}
}

func (p *auto) struck(hit flight.Hit) frame.Brick {
	if hit.Part >= 0 {
		return p.f.BodyBricks[hit.Part].Brick
	}
	return p.f.BrickAt(hit.Cell)
}

// nearness is 1 for a flight that hits a brick at once, and less the later it does or the further it stays from any.
func (p *auto) nearness(path *flight.Path, delay float64) float64 {
	const halved = 6 // cells
	if len(path.Hits) > 0 {
		return p.soon(delay + path.Hits[0].Seconds)
	}
	nearest, seconds := uint8(unreachable), 0.0
	for i := range path.Points {
		if cells := p.board.remotenessOf(levels.CellAt(path.Points[i].Position)); cells < nearest {
			nearest, seconds = cells, path.Points[i].Seconds
		}
	}
	const again = 1 // second: about how long it takes to try again from there
	return p.soon(delay+seconds+again) * halved / (halved + float64(nearest))
}

// cramped reports whether a ball bounces straight back to where the paddle hit it.
func (p *auto) cramped(path *flight.Path, spot geom.Vec) bool {
	const seconds, margin = 0.4, 1.2
	for i := 1; i < len(path.Points) && path.Points[i].Seconds < seconds; i++ {
		point := &path.Points[i]
		if away := point.Position.Sub(spot); point.Bounced > 0 && crosses(away, away, p.room.Reach(0), margin) {
			return true
		}
	}
	return false
}

// helplessness is 0 if a paddle that starts from a spot has ample time to stop a ball, and 1 if it has none.
// It allows for having to overtake the ball.
func (p *auto) helplessness(path *flight.Path, spot geom.Vec) float64 {
	const ample, stride = 0.35, 2 // seconds for which the ball can be met; and every how many points to look
	p.there.From(&p.room, spot)
	chance := 0.0
	for i := len(path.Points) - 1; i > 0 && chance < ample; i -= stride {
		point := &path.Points[i]
		if p.playable(&point.Ball) && reactionSeconds+p.travelSeconds(p.distanceUnder(&point.Ball)+wayRound) < point.Seconds {
			chance += stride * path.Points[1].Seconds
		}
	}
	return max(0, 1-chance/ample)
}

// distanceUnder returns how far the paddle has to go from there to have its middle or an end under a ball.
func (p *auto) distanceUnder(ball *flight.Ball) float64 {
	for _, share := range [...]float64{0, -0.8, 0.8} {
		if spot := (flight.Stroke{Share: share}).Spot(*ball, p.f.Paddle.Length); p.room.Fits(spot, 0) {
			return p.there.Distance(spot)
		}
	}
	return math.Inf(1)
}
