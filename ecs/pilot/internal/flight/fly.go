package flight

import (
	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/physics/geom"
)

// stepSeconds is the flight between two points of a path. Bounces within it are exact.
const stepSeconds = 1.0 / 30

// Fly fills a path with up to some seconds of a ball's flight. The paddle, hazards and other balls are left out.
func (w *World) Fly(ball Ball, seconds float64, path *Path) {
	f := flight{World: *w, Point: Point{Ball: ball, Trust: 1}, path: path, shoved: noPart}
	path.Points, path.Hits, path.End, path.Bounces = append(path.Points[:0], f.Point), path.Hits[:0], Flying, 0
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
	// shoved is the part that the ball last pushed out of its way.
	shoved int
}

// before reports whether the ball has yet to reach a time, in seconds after the frame.
func (f *flight) before(seconds float64) bool { return f.elapsed+f.Seconds < seconds }

// pull returns the ball's acceleration at a place.
func (f *flight) pull(at geom.Vec) geom.Vec {
	pull := f.tempo.Gravity
	if f.Physics.Ball.Curve > 0 {
		pull = pull.Add(formula.Curve(&f.Physics.Ball, f.Velocity, f.Spin*f.Radius))
	}
	if f.magnetic {
		pull = pull.Add(frame.MagnetPullFrom(f.magnet, at))
	}
	if f.before(f.drawn) {
		pull = pull.Add(f.tractor.OnBall(at, f.Velocity))
	}
	return pull
}

func (f *flight) mass() float64 {
	if f.before(f.heavy) {
		return f.Physics.Ball.Mass * formula.HeavyMass
	}
	return f.Physics.Ball.Mass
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
		touch := f.firstTouch(travel, left)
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
