package pilot

import (
	"math"

	"carom/ecs/frame"
	"carom/ecs/internal/formula"
	"carom/levels"
	"carom/physics/geom"
)

const (
	// A person looks along lines fanStep degrees apart, up to fanLines of them on each side of straight up.
	fanStep, fanLines = 5, 15
	// tipDegrees is how far from upright the paddle's tip sends a ball.
	tipDegrees = 60
)

// stroke is how a person holds the paddle for a ball.
type stroke struct {
	// share is where the ball lands, from -1 at the left tip to 1 at the right.
	share float64
	// tilt is in radians anticlockwise, and swipe is how fast the paddle slides towards its right tip, in u/s.
	tilt, swipe float64
	// lean is the line on which a tilted stroke is meant to send the ball.
	lean float64
}

// offset returns how far the paddle has to be from where it would take the ball level and in the middle.
func (s stroke) offset(length, radius float64) geom.Vec {
	seat := geom.V(0, frame.PaddleRadius+radius)
	return seat.Add(geom.V(s.share*length/2, 0)).Rotate(s.tilt).Sub(seat)
}

// leaning returns the unit vector that leans some radians anticlockwise from straight up.
func leaning(lean float64) geom.Vec { return geom.Heading(lean).Perp() }

// chooseStroke returns the stroke that is likeliest to send a ball from a place to a brick.
func (p *person) chooseStroke(from geom.Vec, radius float64) stroke {
	const widest = 40 // degrees: any more takes the ball too near the tip
	tip := geom.Radians(tipDegrees)
	wobble := tip * p.placingError / (p.f.Paddle.Length / 2)
	if p.tilts {
		return p.chooseTiltedStroke(from, radius, wobble)
	}
	return stroke{share: -p.survey(from, radius, 0).best(widest, wobble).lean / tip}
}

// fan has the worth of a shot along each line, from right to left.
type fan [2*fanLines + 1]float64

// choice is a line, in radians anticlockwise from straight up, and what a shot along it is likely to be worth.
type choice struct{ lean, worth float64 }

// best returns the best line within some degrees of upright, for shots that stray by some radians.
func (f *fan) best(widest int, wobble float64) choice {
	var weights fan
	for apart := range weights {
		weights[apart] = math.Exp(-math.Pow(geom.Radians(float64(apart*fanStep))/wobble, 2) / 2)
	}
	best := choice{worth: math.Inf(-1)}
	for line := -widest / fanStep; line <= widest/fanStep; line++ {
		var sum, total float64
		for i, worth := range f {
			weight := weights[max(i-fanLines-line, line+fanLines-i)]
			sum, total = sum+weight*worth, total+weight
		}
		if sum/total > best.worth {
			best = choice{geom.Radians(float64(line * fanStep)), sum / total}
		}
	}
	return best
}

// survey looks along each line from a place, for a ball whose rim turns at some speed.
func (p *person) survey(from geom.Vec, radius, rim float64) *fan {
	const noise = 0.05 // so that it does not try the same line for ever where none is good
	var worths fan
	p.sight.take(p.f)
	for i := range worths {
		lean := geom.Radians(float64((i - fanLines) * fanStep))
		worths[i] = p.worth(p.sight.follow(from, leaning(lean), radius, rim)) + noise*p.dice.Float64()
	}
	return &worths
}

// worth is 1 for a brick that a shot would break at once, and less the further off it is.
func (p *person) worth(end lineEnd) float64 {
	const halving, trap = 60, -3 // u; bricks
	switch kind := end.brick.Kind(); {
	case kind.Effect == levels.SendBack:
		return trap
	case kind.BallBreaks() && math.Abs(end.bent) > geom.Radians(formula.LeastCurve):
		return curveWorth * halving / (halving + end.length)
	case kind.BallBreaks():
		return halving / (halving + end.length)
	default:
		return 0
	}
}

// sight is the bricks as they stand at one moment, for following lines with the eye.
type sight struct {
	f     *frame.Frame
	parts []placedBrick
}

// placedBrick is a brick of a body, with the place and heading of its shape.
type placedBrick struct {
	*frame.BodyBrick
	at, heading geom.Vec
	reach       float64
}

func (s *sight) take(f *frame.Frame) {
	s.f, s.parts = f, s.parts[:0]
	for i := range f.BodyBricks {
		brick := &f.BodyBricks[i]
		at, angle := f.Pose(brick)
		s.parts = append(s.parts, placedBrick{brick, at, geom.Heading(angle), brick.Shape.Reach()})
	}
}

// lineEnd is the first brick on a line, if it has one, how far along it is, and the radians that spin has bent it by.
type lineEnd struct {
	brick        levels.Brick
	length, bent float64
}

// follow follows a ball's line, folded at the walls and bent by any spin, to the first brick or the drain.
func (s *sight) follow(at, heading geom.Vec, radius, rim float64) (end lineEnd) {
	const step, longest = 0.7, 70 // u
	ball := &s.f.Physics.Ball
	for ; end.length < longest && at.Y > -halfHeight && end.brick == levels.Empty; end.length += step {
		if rim != 0 {
			seconds := step / ball.ServeSpeed
			turn := formula.Turn(ball, rim) * seconds
			heading, end.bent, rim = heading.Rotate(turn), end.bent+turn, rim/(1+ball.AngularDamping*seconds)
		}
		at = at.Add(heading.Scale(step))
		if wall := halfWidth - radius; math.Abs(at.X) > wall {
			at.X, heading.X = folded(at.X, wall), -heading.X
			if rim != 0 {
				heading, rim = formula.Bitten(ball, heading.Scale(ball.ServeSpeed), geom.V(-math.Copysign(1, at.X), 0), rim)
				heading = heading.Unit()
			}
		}
		if top := halfHeight - radius; at.Y > top {
			at.Y, heading.Y = 2*top-at.Y, -heading.Y
		}
		end.brick = s.brickAt(at, radius)
	}
	return end
}

func (s *sight) brickAt(at geom.Vec, radius float64) levels.Brick {
	for i := range s.parts {
		part := &s.parts[i]
		away, near := at.Sub(part.at), part.reach+radius
		if away.Dot(away) > near*near {
			continue
		}
		if distance, _ := part.Shape.Distance(formula.Unturned(away, part.heading)); distance < radius {
			return part.Kind
		}
	}
	return s.f.BrickAt(levels.CellAt(at)).Kind
}
