// Package plot draws a level and the paths of its balls and bodies as SVG, so that two settings can be compared.
package plot

import (
	"carom/ecs/frame"
	"carom/levels"
	"carom/physics/geom"
)

// Plot gathers the frames of one level. The zero value is ready to use.
type Plot struct {
	// Beside, if set, is another game of the level, whose paths are drawn in grey.
	Beside *Plot

	first, last frame.Frame
	// ended is set once another level has begun.
	started, ended bool
	paths          []*path
	// open has the path that each ball is on.
	open map[frame.ID]*path
	// trails are where bodies went, and trailOf has the index of each one's.
	trails   [][]geom.Vec
	trailOf  map[frame.ID]int
	losses   []geom.Vec
	topSpeed float64
}

// path is an unbroken flight, as the points at which it bends or changes speed.
type path struct {
	points []point
	// tip is where the ball is now, and tick when it was there.
	tip  point
	tick int
}

type point struct {
	at, velocity geom.Vec
}

// Add takes the next frame. It leaves out those from the next start of a level on.
func (p *Plot) Add(f *frame.Frame) {
	if p.ended = p.ended || p.started && f.Level.Ticks < p.last.Level.Ticks; p.ended {
		return
	}
	if !p.started {
		p.first.CopyFrom(f)
		p.started, p.open, p.trailOf = true, map[frame.ID]*path{}, map[frame.ID]int{}
	}
	p.last.CopyFrom(f)
	p.followBodies(f)
	for _, ball := range f.Balls {
		if !ball.Held {
			p.follow(ball, f.Tick)
		}
	}
	for _, event := range f.Events {
		if event.Kind == frame.BallLost {
			p.losses = append(p.losses, geom.V(event.At.X, max(event.At.Y, -levels.FieldHeight/2)))
		}
	}
}

// Watch returns a function that adds each frame, and then hands it to next, if there is one.
func (p *Plot) Watch(next func(*frame.Frame) error) func(*frame.Frame) error {
	return func(f *frame.Frame) error {
		if p.Add(f); next == nil {
			return nil
		}
		return next(f)
	}
}

func (p *Plot) follow(ball frame.Ball, tick int) {
	// A ball that went further in a tick than its speed explains was teleported.
	const slack = 0.5 // u, for a shove from the paddle
	now, flight := point{ball.Position, ball.Velocity}, p.open[ball.ID]
	p.topSpeed = max(p.topSpeed, now.velocity.Len())
	if flight == nil || flight.tick < tick-1 ||
		now.at.Dist(flight.tip.at) > slack+max(now.velocity.Len(), flight.tip.velocity.Len())*frame.TickSeconds {
		flight = &path{points: []point{now}, tip: now}
		p.paths, p.open[ball.ID] = append(p.paths, flight), flight
	}
	if kept := flight.points[len(flight.points)-1]; differ(kept.velocity, now.velocity) {
		if flight.tip != kept && differ(flight.tip.velocity, now.velocity) {
			flight.points = append(flight.points, flight.tip) // a bounce: keep both sides of the corner
		}
		flight.points = append(flight.points, now)
	}
	flight.tip, flight.tick = now, tick
}

// differ reports whether a change of velocity would show: about two degrees, or 4% of the speed.
func differ(a, b geom.Vec) bool { return a.Dist(b) > 0.04*max(a.Len(), 1) }
