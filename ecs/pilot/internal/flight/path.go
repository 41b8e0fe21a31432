package flight

import (
	"carom/levels"
	"carom/physics/geom"
)

// End is why a path stops.
type End uint8

// The ends.
const (
	Flying   End = iota // nobody asked for more
	Drained             // down the drain
	SentBack            // into a level-down brick
	Won                 // into a level-up brick
	Diced               // into a brick that sends the ball where the dice say
)

// Path is a foreseen flight. Its memory is reused when it is filled again.
type Path struct {
	// Points are evenly spaced in time, and begin with the present.
	Points []Point
	// Hits are the blows to bricks that balls can break.
	Hits []Hit
	End  End
	// Bounces counts them all.
	Bounces int
}

// Point is a ball at some time from now.
type Point struct {
	Ball
	Seconds float64
	// Trust falls from 1 with each bounce, and fastest at corners, where a small error grows large.
	Trust float64
	// Bounced is when it last bounced, or 0.
	Bounced float64
}

// Hit is a blow to a brick.
type Hit struct {
	// Part is an index in the frame's BodyBricks, or negative for the brick in Cell.
	Cell           levels.Cell
	Part           int
	Kind           *levels.Kind
	Seconds, Trust float64
}

// Last returns the path's last point.
func (p *Path) Last() *Point { return &p.Points[len(p.Points)-1] }

// At returns where the ball is at a time, or where the path stops.
func (p *Path) At(seconds float64) geom.Vec {
	last := p.Last()
	if seconds >= last.Seconds {
		return last.Position
	}
	steps := seconds / p.Points[1].Seconds
	i := min(int(steps), len(p.Points)-2)
	return p.Points[i].Position.Lerp(p.Points[i+1].Position, steps-float64(i))
}

// Lowest returns the least height of the ball in its first seconds.
func (p *Path) Lowest(seconds float64) float64 {
	lowest := p.Points[0].Position.Y
	for i := 1; i < len(p.Points) && p.Points[i].Seconds <= seconds; i++ {
		lowest = min(lowest, p.Points[i].Position.Y)
	}
	return lowest
}

// FallThrough returns the first point, between two times, at which the ball falls through a height.
func (p *Path) FallThrough(height, earliest, latest float64) (Point, bool) {
	for i := 1; i < len(p.Points) && p.Points[i-1].Seconds <= latest; i++ {
		before, after := &p.Points[i-1], &p.Points[i]
		if after.Seconds < earliest || before.Position.Y < height || after.Position.Y >= height {
			continue
		}
		at, share := *before, (before.Position.Y-height)/(before.Position.Y-after.Position.Y)
		at.Position = geom.V(before.Position.Lerp(after.Position, share).X, height)
		at.Seconds += share * (after.Seconds - before.Seconds)
		if after.Bounced == before.Bounced {
			at.Velocity = before.Velocity.Lerp(after.Velocity, share)
		}
		return at, true
	}
	return Point{}, false
}
