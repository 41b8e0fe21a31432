package flight

import (
	"carom/levels"
	"carom/physics/geom"
)

// stepSeconds is the flight between two points of a path. Bounces within it are exact.
const stepSeconds = 1.0 / 30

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
	Cell           levels.Cell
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

// Fly fills a path with up to some seconds of a ball's flight. The paddle, hazards and other balls are left out.
func (w *World) Fly(ball Ball, seconds float64, path *Path) {
	f := flight{World: *w, Point: Point{Ball: ball, Trust: 1}, path: path}
	path.Points, path.Hits, path.End = append(path.Points[:0], f.Point), path.Hits[:0], Flying
	for f.Seconds < seconds && path.End == Flying {
		f.step()
		path.Points = append(path.Points, f.Point)
	}
}

// flight is a ball on its way, with a world of its own to break.
type flight struct {
	World
	Point
	path *Path
}

func (f *flight) step() {
	f.Seconds += stepSeconds / f.pace
	f.Velocity = f.tempered(&f.Ball, stepSeconds)
	f.Spin /= 1 + f.Physics.Ball.AngularDamping*stepSeconds
	const mostBounces = 3 // a ball that needs more is lying still
	left := stepSeconds
	for range mostBounces {
		pull := f.pull(f.Position.Add(f.Velocity.Scale(left / 2)))
		travel := f.Velocity.Add(pull.Scale(left / 2)).Scale(left)
		touch := f.firstTouch(travel)
		f.Position = f.Position.Add(travel.Scale(touch.share))
		f.Velocity = f.Velocity.Add(pull.Scale(left * touch.share))
		if touch.share == 1 {
			break
		}
		left *= 1 - touch.share
		f.bounce(touch)
	}
	if f.Position.Y < -halfHeight && f.path.End == Flying {
		f.path.End = Drained
	}
}
