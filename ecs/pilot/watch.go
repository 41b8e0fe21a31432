package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/pilot/internal/flight"
	"carom/physics/geom"
)

const (
	// mostWatched is how many balls the pilot can keep an eye on.
	mostWatched = 4
	// foresight is how many seconds ahead it follows each.
	foresight = 3
)

// watched is a ball in play, and its flight from the last glance.
type watched struct {
	id   frame.ID
	path flight.Path
}

// watchBalls foresees the flights of the balls nearest to the drain, keeping the one that it has set out to meet.
func (p *auto) watchBalls() {
	p.watched = p.watched[:0]
	for len(p.watched) < mostWatched {
		var next *frame.Ball
		for i := range p.f.Balls {
			ball := &p.f.Balls[i]
			if !ball.Held && !ball.Stuck && p.pathOf(ball.ID) == nil && (next == nil || p.height(ball) < p.height(next)) {
				next = ball
			}
		}
		if next == nil {
			return
		}
		p.watched = p.watched[:len(p.watched)+1]
		slot := &p.watched[len(p.watched)-1]
		slot.id = next.ID
		p.world.Fly(flight.BallOf(*next), foresight, &slot.path)
	}
}

// height is about where a ball will be in half a second.
func (p *auto) height(ball *frame.Ball) float64 {
	if p.meeting.with(ball.ID) {
		return math.Inf(-1)
	}
	return ball.Position.Y + ball.Velocity.Y/2
}

// pathOf returns the flight of a watched ball, or nil.
func (p *auto) pathOf(id frame.ID) *flight.Path {
	for i := range p.watched {
		if p.watched[i].id == id {
			return &p.watched[i].path
		}
	}
	return nil
}

// playable reports whether a ball is falling through a place where the paddle can get under it.
func (p *auto) playable(ball *flight.Ball) bool {
	const slowestFall = 1 // u/s
	under := ball.Position.Sub(geom.V(0, ball.Radius+frame.PaddleRadius))
	return ball.Velocity.Y < -slowestFall && under.Y > floor && p.here.Covers(under)
}

// mostPressing returns the ball to meet next, or nil if none can be met.
func (p *auto) mostPressing() *watched {
	var first *watched
	soonest := math.Inf(1)
	for i := range p.watched {
		if due := p.due(&p.watched[i]); due < soonest {
			first, soonest = &p.watched[i], due
		}
	}
	return first
}

// due puts balls in order, the lowest first: those bound for a trap, then for the drain, then the rest, and each of
// these by their last chance. Where there are traps, spare balls only add to the danger, so the drain may have them.
func (p *auto) due(ball *watched) float64 {
	const rank, nearTie = 100, 0.3 // seconds
	due := p.lastChance(&ball.path)
	switch {
	case math.IsInf(due, 1):
	case ball.path.End == flight.SentBack:
		due -= rank
	case p.board.traps:
		due = -due
	case ball.path.End != flight.Drained:
		due += rank
	}
	if p.meeting.with(ball.id) {
		due -= nearTie
	}
	return due
}

// lastChance returns the seconds until the last moment at which a ball can be met, or infinity if there is none.
func (p *auto) lastChance(path *flight.Path) float64 {
	for i := len(path.Points) - 1; i > 0; i-- {
		if point := &path.Points[i]; p.canMeet(point) {
			return point.Seconds
		}
	}
	return math.Inf(1)
}

// canMeet is a quick guess at whether the paddle could be under a point before the ball gets there.
func (p *auto) canMeet(point *flight.Point) bool {
	return p.playable(&point.Ball) && point.Position.Dist(p.f.Paddle.Hand)-p.f.Paddle.Length/2 < point.Seconds*p.topSpeed()
}
