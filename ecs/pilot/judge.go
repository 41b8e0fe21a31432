package pilot

import (
	"carom/ecs/pilot/internal/flight"
	"carom/levels"
	"carom/physics/geom"
)

// Shots are scored in bricks: one hit, now and for certain, is worth 1.
const (
	winWorth  = 40
	lifeWorth = 2
	// nearWorth is for getting right up to a brick, which guides the ball through a maze when no shot hits any.
	nearWorth = 0.25
	drainCost = 12
	trapCost  = 60
	// crampedCost is for a ball that is back at the paddle at once, leaving no time to aim again or to stand aside.
	crampedCost = 1

	// shotSeconds is how far a shot is followed.
	shotSeconds = 2.6
)

// judgeWarily scores a shot. Where there are traps, it must also be safe when played a little badly.
func (p *auto) judgeWarily(world *flight.World, ball flight.Ball, spot geom.Vec, delay float64) float64 {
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
	world.Fly(ball, shotSeconds, path)
	score := gains(path, path.Last().Seconds, delay) + nearWorth*soon(delay)*p.nearness(path)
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

// soon weighs what happens some seconds from now against the same at once. Less than half is left after two.
func soon(seconds float64) float64 { return 1 / (1 + seconds*(1+seconds)/4) }

// gains returns the worth of the bricks that a ball hits in its first seconds. Its flight begins after a delay.
func gains(path *flight.Path, seconds, delay float64) float64 {
	total := 0.0
	for _, hit := range path.Hits {
		if hit.Seconds <= seconds {
			total += worth(hit.Kind) * hit.Trust * soon(delay+hit.Seconds)
		}
	}
	return total
}

func worth(kind *levels.Kind) float64 {
	switch {
	case kind.Effect == levels.ClearLevel:
		return winWorth
	case kind.Effect == levels.GiveLife:
		return lifeWorth
	case kind.Counts():
		return 1
	default:
		return 0
	}
}

// nearness is 1 for a flight that hits a brick, and less the more cells it stays away from any.
func (p *auto) nearness(path *flight.Path) float64 {
	if len(path.Hits) > 0 {
		return 1
	}
	nearest := uint8(unreachable)
	for i := range path.Points {
		nearest = min(nearest, p.board.remotenessOf(levels.CellAt(path.Points[i].Position)))
	}
	return 2 / (2 + float64(nearest))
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
func (p *auto) helplessness(path *flight.Path, spot geom.Vec) float64 {
	const (
		ample   = 0.3 // seconds for which the ball is playable
		winding = 0.7 // of the top speed, as the crow flies
	)
	chance, speed := 0.0, winding*p.topSpeed()
	for i := 1; i < len(path.Points) && chance < ample; i++ {
		point := &path.Points[i]
		if p.playable(&point.Ball) && point.Position.Dist(spot) < (point.Seconds-reactionSeconds)*speed {
			chance += path.Points[1].Seconds
		}
	}
	return max(0, 1-chance/ample)
}
