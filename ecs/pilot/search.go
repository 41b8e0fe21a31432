package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
)

const (
	// How many shots the pilot tries: for a tentative meeting, and, for each unit of patience, for one
	// that it decides on.
	fewShots, manyShots = 8, 40
	// switchCost is the score by which a new meeting must beat the one that the hand is already making for.
	switchCost = 0.3
)

var hopeless = math.Inf(-1)

// searchMeetings tries strokes at points along a ball's flight, and takes the best. The dice choose which to try, so
// that a shot which came to nothing is not played for ever.
func (p *auto) searchMeetings(ball *watched) {
	path := &ball.path
	var buffer [128]*flight.Point
	points := buffer[:0]
	for i := 1; i < len(path.Points) && len(points) < cap(points); i++ {
		if point := &path.Points[i]; p.canMeet(point) {
			points = append(points, point)
		}
	}
	intent := tentative
	if points[0].Seconds < decideSeconds {
		intent = decided
	}

	best, bestScore := meeting{}, hopeless
	consider := func(m meeting, score float64) {
		if score > bestScore {
			best, bestScore = m, score
		}
	}
	if m := p.meeting; m.planned() {
		m.intent = intent
		consider(m, p.score(&m, path)+switchCost*p.board.patience())
	}
	if passable(path) {
		consider(meeting{intent: passing, ball: ball.id, at: *path.Last()}, p.gains(path, path.Last().Seconds, 0))
	}
	// Many tries fail at once, where the paddle does not fit. Those cost little, and are not counted in full.
	shots := p.effort(intent, path)
	for tries := 6 * shots; shots > 0 && tries > 0; tries-- {
		early := p.dice.Float64()
		m := meeting{intent: intent, ball: ball.id, at: *points[int(early*early*float64(len(points)))]}
		m.stroke = p.anyStroke(m.at.Ball)
		if score := p.score(&m, path); score != hopeless {
			consider(m, score)
			shots--
		}
	}
	best.judged, best.time = best.at.Position, p.now()+best.at.Seconds
	p.meeting = best
}

// passable reports whether a ball's flight ends in a brick that is worth letting it go on to.
func passable(path *flight.Path) bool { return path.End == flight.Won || path.End == flight.Diced }

// pinned reports whether a ball only rattles against something, as under fierce gravity. No meeting with it holds, so
// the pilot would search at every glance, and to no purpose.
func (p *auto) pinned(path *flight.Path) bool {
	const bouncesASecond, stalled = 8, 2 // seconds
	return len(path.Hits) == 0 && p.board.stalled > stalled && float64(path.Bounces) > bouncesASecond*foresight
}

func (p *auto) effort(intent intent, path *flight.Path) int {
	switch {
	case p.pinned(path):
		return 1
	case intent == tentative:
		return fewShots
	case p.board.traps:
		return 2 * manyShots
	case len(p.f.Balls) > 1:
		return manyShots / 2
	default:
		return int(manyShots * p.board.patience())
	}
}

// anyStroke rolls a stroke. Most are level where the place that a ball lands on aims it, and tilted where it does not.
func (p *auto) anyStroke(ball flight.Ball) flight.Stroke {
	const steepest = 0.6 // radians
	flat := 1 - 2*frame.PaddleRadius/p.f.Paddle.Length
	stroke := flight.Stroke{Share: p.between(-flat, flat), Swing: p.world.SwingFor(ball)}
	if levelShare := 0.1 + 0.7*p.world.Physics.Assist.Steer; p.dice.Float64() > levelShare {
		stroke.Share, stroke.Tilt = 0.7*stroke.Share, p.between(-steepest, steepest)
	}
	return stroke
}
