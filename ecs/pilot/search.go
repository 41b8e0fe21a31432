package pilot

import (
	"math"

	"carom/ecs/pilot/internal/flight"
	"carom/physics/geom"
)

const (
	// How many shots the pilot tries for a meeting that it pencils in, for one that it decides on, and for one when
	// it has broken nothing for stallSeconds.
	fewShots, someShots, manyShots = 6, 40, 160
	stallSeconds                   = 4
	// loyalty is the score by which a new meeting must beat the one that the hand is already making for.
	loyalty = 0.15
)

var hopeless = math.Inf(-1)

// searchMeetings tries strokes at points along a ball's flight, and takes the best. The dice choose which to try, so
// that a shot which came to nothing is not played for ever.
func (p *auto) searchMeetings(ball *watched) {
	var buffer [128]*flight.Point
	points := buffer[:0]
	for i := 1; i < len(ball.path.Points) && len(points) < cap(points); i++ {
		if point := &ball.path.Points[i]; p.playable(&point.Ball) && p.inTime(point) {
			points = append(points, point)
		}
	}

	best, bestScore := p.meeting, hopeless
	if best.planned {
		bestScore = p.score(&best, &ball.path) + loyalty
	}
	decided := points[0].Seconds < decideSeconds
	shots := p.effort(decided)
	// Many tries fail at once, where the paddle does not fit. Those cost little, and are not counted in full.
	for tries := 6 * shots; shots > 0 && tries > 0; tries-- {
		early := p.dice.Float64()
		m := meeting{ball: ball.id, at: *points[int(early*early*float64(len(points)))]}
		m.stroke = p.anyStroke(m.at.Ball)
		score := p.score(&m, &ball.path)
		if score > bestScore {
			best, bestScore = m, score
		}
		if score != hopeless {
			shots--
		}
	}
	best.planned, best.decided = bestScore != hopeless, decided
	best.judged, best.time = best.at.Position, p.now()+best.at.Seconds
	p.meeting = best
}

func (p *auto) effort(decided bool) int {
	switch {
	case !decided:
		return fewShots
	case len(p.f.Balls) > 1:
		return someShots / 3
	case p.board.traps || p.now()-p.board.progressed > stallSeconds:
		return manyShots
	default:
		return someShots
	}
}

// anyStroke rolls a stroke. Most are level where the place that a ball lands on aims it, and tilted where it does not.
func (p *auto) anyStroke(ball flight.Ball) flight.Stroke {
	const steepest = 0.6 // radians
	flat := 1 - 0.6/p.f.Paddle.Length
	stroke := flight.Stroke{Share: p.between(-flat, flat), Swing: p.world.SwingFor(ball)}
	if p.dice.Float64() > 0.7*p.world.Physics.Assist.Steer+0.1 {
		stroke.Share, stroke.Tilt = 0.7*stroke.Share, p.between(-steepest, steepest)
	}
	return stroke
}

// score weighs what a meeting gains against what may go wrong with it.
func (p *auto) score(m *meeting, path *flight.Path) float64 {
	const glancing = 0.15 // the least share of a ball's speed that must be into the paddle
	spot, stroke, seconds := p.spotOf(m), m.stroke, m.at.Seconds
	windUp := spot.Sub(stroke.Normal().Scale(stroke.Swing * swingSeconds))
	if !p.room.Clear(spot, spot, stroke.Tilt) || !p.room.Clear(spot, windUp, stroke.Tilt) ||
		-m.at.Velocity.Unit().Dot(stroke.Normal()) < glancing {
		return hopeless
	}
	distance := p.here.Distance(spot)
	if math.IsInf(distance, 1) {
		return hopeless
	}

	world := p.world.After(path, seconds)
	score := gains(path, seconds, 0) + p.judgeStroke(&world, m, spot)

	free := max(p.travelSeconds(distance), p.lastCrossing(path, m, spot)+0.15)
	if late := free + p.settleSeconds() - seconds; late > 0 {
		score -= 8*late + 200*max(0, late-p.settleSeconds())
	}
	if m.at.Bounced > 0 {
		score -= 2 * max(0, 0.25-(seconds-m.at.Bounced)) * (2 - m.at.Trust)
	}
	if p.haunted(spot, stroke.Tilt, seconds) {
		score -= drainCost
	}
	if p.wantsTime() {
		score += 0.5 * min(seconds, 1.5)
	}
	score -= 0.15*max(0, floor+2-spot.Y) + 0.04*max(0, spot.Y+8)
	return score - 0.004*distance - 0.1*math.Abs(stroke.Tilt) - 0.1*stroke.Share*stroke.Share
}

// judgeStroke scores the shot. Where there are traps, it must also be safe when played a little badly.
func (p *auto) judgeStroke(world *flight.World, m *meeting, spot geom.Vec) float64 {
	ball := world.Strike(m.at.Ball, m.stroke)
	return p.judgeWarily(world, ball, spot, m.at.Seconds)
}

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

// lastCrossing returns when the ball is last in the way of a paddle waiting at a spot, before it comes down to it.
func (p *auto) lastCrossing(path *flight.Path, m *meeting, spot geom.Vec) float64 {
	reach := p.room.Reach(m.stroke.Tilt)
	last, approach := math.Inf(-1), m.at.Seconds-approachSeconds(m)
	for i := 0; i < len(path.Points) && path.Points[i].Seconds < approach; i++ {
		point := &path.Points[i]
		if away := point.Position.Sub(spot); math.Abs(away.X) < reach.X+point.Radius && math.Abs(away.Y) < reach.Y+point.Radius {
			last = point.Seconds
		}
	}
	return last
}

// approachSeconds is how long the ball takes over the last of its fall, when it is meant to be close to the paddle.
func approachSeconds(m *meeting) float64 {
	return min(0.6, (0.8+3*math.Abs(m.stroke.Tilt))/max(1, -m.at.Velocity.Y)+0.04)
}
