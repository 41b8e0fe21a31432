package pilot

import (
	"carom/ecs/pilot/internal/flight"
	"carom/levels"
	"carom/physics/geom"
)

// Shots are scored in bricks: one hit, now and for certain, is worth 1.
const (
	winWorth  = 40
	drainCost = 12
	trapCost  = 60
	// nearWorth is for getting right up to a brick, which guides the ball through a maze when no shot hits any.
	nearWorth = 0.5
	// shotSeconds is how far a shot is followed.
	shotSeconds = 2.6
	// A ball that is back at the paddle within crampedSeconds leaves no time to aim again or to stand aside.
	crampedSeconds = 0.4
	// safeSeconds is for how long a ball must be playable on its way to an ill end, for that end to be no worry.
	safeSeconds = 0.3
)

// soon weighs what happens some seconds from now against the same at once.
func soon(seconds float64) float64 { return 1 / (1 + seconds*seconds/4 + seconds/4) }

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
		return 2
	case kind.Counts():
		return 1
	default:
		return 0
	}
}

// judge scores a ball that sets off after a delay, with the paddle at a spot.
func (p *auto) judge(world *flight.World, ball flight.Ball, spot geom.Vec, delay float64) float64 {
	path := &p.trial
	world.Fly(ball, shotSeconds, path)
	nearest, chance, speed := uint8(unreachable), 0.0, p.topSpeed()
	reach, cramped := p.room.Reach(0), false
	for i := 1; i < len(path.Points); i++ {
		point := &path.Points[i]
		if len(path.Hits) == 0 {
			nearest = min(nearest, p.board.remotenessOf(levels.CellAt(point.Position)))
		}
		if point.Bounced > 0 && point.Seconds < crampedSeconds && crosses(point.Position.Sub(spot), point.Position.Sub(spot), reach, 1) {
			cramped = true
		}
		if chance < safeSeconds && p.playable(&point.Ball) && point.Position.Dist(spot) < (point.Seconds-reactionSeconds)*speed*0.7 {
			chance += path.Points[1].Seconds
		}
	}
	score := gains(path, path.Last().Seconds, delay)
	if len(path.Hits) == 0 {
		score += nearWorth * soon(delay) / (2 + float64(nearest))
	} else {
		score += nearWorth * soon(delay) / 2
	}
	if cramped {
		score = score/4 - 0.5
	}
	risk := max(0, 1-chance/safeSeconds)
	switch path.End {
	case flight.Drained:
		score -= drainCost * risk
	case flight.SentBack:
		score -= trapCost * max(risk, 0.02)
	}
	return score
}
