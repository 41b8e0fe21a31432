package effects

import (
	"math"

	"carom/ecs/frame"
	"carom/physics/geom"
	"carom/scene/internal/world/art"
	"carom/scene/internal/world/colour"
	"carom/scene/internal/world/model"
)

var paleGold = art.Brass.Mix(colour.Hex(0xfff6a8), 0.65)

// bonusWords lead up to a bonus's points.
var bonusWords = func() (words [math.MaxUint8 + 1]string) {
	for bonus := range words {
		words[bonus] = frame.Bonus(bonus).Title() + " +"
	}
	return words
}()

// bonus calls a bonus out. One that comes just after another of its kind, as cannons do in a rack, adds to that one's points.
func (e *Effects) bonus(event frame.Event, _ *frame.Frame) {
	const mergeSeconds, near = 0.6, 10.0 // seconds, u
	p := particle{life: 1.4, size: 17, words: bonusWords[event.Bonus], points: event.Points, colour: paleGold}
	e.add(particle{kind: ripple, life: 0.5, at: event.At, size: 2, colour: art.Brass})
	for i := range e.particles {
		if was := &e.particles[i]; was.words == p.words && e.now-was.born < mergeSeconds && was.at.Dist(event.At) < near {
			was.points, was.life = was.points+p.points, e.now-was.born+p.life
			return
		}
	}
	e.callOut(event.At, p)
}

// overPaddle moves a break's labels, whose events are at the paddle, clear of it.
var overPaddle = up.Scale(4.5)

// breakRaised says what the break is now worth, in place of what it was.
func (e *Effects) breakRaised(event frame.Event, _ *frame.Frame) {
	const words = "Break ×"
	for i := range e.particles {
		if e.particles[i].words == words {
			e.particles[i].life = 0
		}
	}
	e.burst(event.At, 2.2, art.Brass)
	e.callOut(event.At.Add(overPaddle), particle{life: 1.3, size: 24, words: words, points: event.Count, colour: paleGold})
}

func (e *Effects) breakEnded(event frame.Event, _ *frame.Frame) {
	if event.Count >= art.NotableBreak {
		e.callOut(event.At.Add(overPaddle), particle{life: 1.4, size: 15, words: "Break ends at ", points: event.Count, colour: art.Ivory.Shade(0.85)})
	}
}

// callOut adds a label under a place, where the brick's own points are not, and clear of other words.
func (e *Effects) callOut(at geom.Vec, p particle) {
	const line, halfWidth, tries = 1.6, 7.0, 6
	at = geom.V(geom.Clamp(at.X, -16, 16), geom.Clamp(at.Y-2, -13, 12))
	step := math.Copysign(line, -at.Y) // towards the middle, where there is room
	taken := func() bool {
		for i := range e.particles {
			if other := &e.particles[i]; other.words != "" && e.now-other.born < other.life &&
				math.Abs(other.at.X-at.X) < halfWidth && math.Abs(other.at.Y-at.Y) < 0.9*line {
				return true
			}
		}
		return false
	}
	for try := 0; try < tries && taken(); try++ {
		at.Y += step
	}
	e.addLabel(at, p)
}

// labelOpacity returns how solid a label may be: it thins out while a ball passes under it.
func (e *Effects) labelOpacity(p *particle, at model.Vec3) float64 {
	const faintest, lean, letter = 0.2, 0.3, 0.016 // lean is how far up the field a unit of height shows
	seen, halfWidth := at.Flat().Add(up.Scale(lean*float64(at.Z))), letter*p.size*float64(len(p.words)+3)
	clearance := 1.0
	for i := range e.tracks {
		ball := &e.tracks[i].ball
		clearance = min(clearance, max(math.Abs(ball.Position.X-seen.X)-halfWidth, math.Abs(ball.Position.Y-seen.Y)-0.5)-ball.Radius)
	}
	return faintest + (1-faintest)*max(clearance, 0)
}

func (e *Effects) showPoints(event frame.Event) {
	if event.Points > 0 {
		size := 14.0
		if event.Points >= 100 {
			size = 18
		}
		e.addLabel(event.At, particle{life: 0.75, size: size, points: event.Points, colour: art.Ivory})
	}
}

// addLabel floats words or points up from a place, kept clear of the rails.
func (e *Effects) addLabel(at geom.Vec, p particle) {
	p.kind, p.at = label, geom.V(geom.Clamp(at.X, -17.5, 17.5), geom.Clamp(at.Y, -14, 13.5))
	if p.z = model.BrickHeight; !e.reducedMotion() {
		p.velocity, p.rise = up.Scale(3), 6
	}
	e.add(p)
}
